import { constants } from 'node:os';

/** A launcher such as npx passes on the signal that the terminal has sent already. */
const ECHO_MILLISECONDS = 1000;

/** Turns Ctrl-C or a polite kill into a signal, and sets the exit code. Another ends the process. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = Infinity;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      if (performance.now() - first > ECHO_MILLISECONDS) process.exit();
      first = Math.min(first, performance.now());
      controller.abort();
    });
  }
  return controller.signal;
}
