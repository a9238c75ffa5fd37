import { isLeft } from 'fp-ts/lib/Either.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuseFile } from '../analysis/files.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { orThrow, throwRefusal } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

/** Reads one byte past a limit at most, which is enough to refuse a file of any size. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error: unknown) =>
    refuseFile('read', path, error),
  );
}

/** What a JSON file holds. A refusal is thrown, with the file's name. */
export async function readJson<A>(
  path: string,
  codec: c.Codec<A>,
  code: 'invalid-options' | 'invalid-experiment',
): Promise<A> {
  const json = parseJson(await readBytes(path, LIMITS.optionsBytes));
  const value = isLeft(json) ? json : decode(codec, json.right, code);
  if (value._tag === 'Right') return value.right;
  return throwRefusal({ ...value.left, message: `${path}: ${value.left.message}` });
}

/** The options in a JSON file. A refusal is thrown, with the file's name. */
export function readOptions(path: string): Promise<object> {
  return readJson(path, c.jsonObject, 'invalid-options');
}

/** An argument that is either JSON itself, or the path of a file of it. A refusal is thrown. */
export async function jsonArgument(argument: string): Promise<unknown> {
  const isInline = /^\s*[[{]/.test(argument);
  return orThrow(parseJson(isInline ? argument : await readBytes(argument, LIMITS.optionsBytes)));
}
