import { writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { refuseFile } from '../analysis/files.js';

const output: Writable = process.stdout;
const STANDARD_OUTPUT = 1;

const written = (stream: Writable, text: string): Promise<void> =>
  new Promise((resolve, reject) =>
    stream.write(text, (error) => (error ? reject(error) : resolve())),
  );

/** Keeps standard output for `print`. What a user's code prints, on any thread, goes to standard error. */
export function reserveStandardOutput(): void {
  Object.defineProperty(process, 'stdout', { get: () => process.stderr });
  syncBuiltinESMExports();
  // `print` learns of a failure from its own write, and one of standard error can be told to nobody.
  for (const stream of [output, process.stderr]) stream.on('error', () => undefined);
  // A thread waits until its output is read, so that must go on when there is nowhere to put it.
  process.stderr.on('unpipe', (thread: Readable) => thread.resume());
}

/**
 * Writes all of some text to standard output, and says whether the reader is still there: `head`
 * may have gone. Any other failure is thrown as a refusal.
 */
export async function print(text: string): Promise<boolean> {
  try {
    // Node's stream for a file writes once, and does not notice if the disk took only a part.
    if (output instanceof Socket) await written(output, text);
    else writeFileSync(STANDARD_OUTPUT, text);
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE' || code === 'ECONNRESET') return false;
    return refuseFile('write', 'to standard output', error);
  }
}

/** Ends the process once standard error is flushed, whatever timers a user's code has left open. */
export async function exit(): Promise<never> {
  while (process.stderr.writableLength > 0) {
    await written(process.stderr, '').catch(() => process.exit());
  }
  return process.exit();
}
