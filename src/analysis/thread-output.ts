/**
 * Has this thread hand over what it prints at once. Node holds back each line until the one before
 * has been read, which a thread in the middle of a game never hears, and so loses them if it is
 * stopped. Gives a way to wait until all has been read.
 */
export function printWithoutDelay(): () => Promise<unknown> {
  const read: Promise<unknown>[] = [];
  for (const [index, stream] of [process.stdout, process.stderr].entries()) {
    const send = stream._writev?.bind(stream);
    stream._writev = (chunks, done) => {
      read[index] = new Promise((resolve) => send?.(chunks, resolve));
      done();
    };
  }
  return () => Promise.all(read);
}
