import { isLeft } from 'fp-ts/lib/Either.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuseFile } from '../analysis/files.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { throwRefusal } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

/** What a JSON file holds. A refusal is thrown, with the file's name. */
export async function readJson<A>(
  path: string,
  codec: c.Codec<A>,
  code: 'invalid-options' | 'invalid-experiment',
): Promise<A> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: LIMITS.optionsBytes })).catch(
    (error: unknown) => refuseFile('read', path, error),
  );
  const json = parseJson(bytes);
  const value = isLeft(json) ? json : decode(codec, json.right, code);
  if (value._tag === 'Right') return value.right;
  return throwRefusal({ ...value.left, message: `${path}: ${value.left.message}` });
}

/** The options in a JSON file. A refusal is thrown, with the file's name. */
export function readOptions(path: string): Promise<object> {
  return readJson(path, c.jsonObject, 'invalid-options');
}
