const NEWLINE = 0x0a;

/**
 * Splits bytes into lines. A line above `maxBytes` gives `null` as soon as it is known to be, and
 * the rest of it is passed over, so no more than that is ever held.
 */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  maxBytes: number,
): AsyncGenerator<Uint8Array | null> {
  let parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const hadRoom = size <= maxBytes;
      size += end - start;
      if (size <= maxBytes) {
        parts.push(chunk.subarray(start, end));
        if (newline >= 0) yield Buffer.concat(parts);
      } else if (hadRoom) {
        parts = [];
        yield null;
      }
      if (newline >= 0) [parts, size] = [[], 0];
      start = end + 1;
    }
  }
  if (parts.length > 0) yield Buffer.concat(parts);
}
