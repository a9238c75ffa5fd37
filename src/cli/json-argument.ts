import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { failure, orThrow, throwRefusal } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch(({ message }: Error) =>
    throwRefusal(failure('invalid-options', `Cannot read ${path}: ${message}.`)),
  );
}

/** An argument that is either JSON itself, or the path of a file of it. A refusal is thrown. */
export async function readJson(argument: string): Promise<unknown> {
  const isInline = /^\s*[[{]/.test(argument);
  return orThrow(parseJson(isInline ? argument : await readBytes(argument, LIMITS.optionsBytes)));
}
