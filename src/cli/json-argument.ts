import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuseFile } from '../analysis/files.js';
import { orThrow } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

/** Reads one byte past a limit at most, which is enough to refuse a file of any size. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error: unknown) =>
    refuseFile('read', path, error),
  );
}

/** An argument that is either JSON itself, or the path of a file of it. A refusal is thrown. */
export async function jsonArgument(argument: string): Promise<unknown> {
  const isInline = /^\s*[[{]/.test(argument);
  return orThrow(parseJson(isInline ? argument : await readBytes(argument, LIMITS.optionsBytes)));
}
