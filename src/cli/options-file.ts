import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { failure, throwRefusal, type RuleError } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads one byte past the limit at most, which is enough to refuse a file of any size. */
async function readCapped(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.optionsBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return throwRefusal(
      failure('invalid-options', `Cannot read ${path}: ${REASONS[code] ?? message}.`),
    );
  }
}

/** The options in a JSON file. A refusal is thrown, with the file's name. */
export async function readOptions(path: string): Promise<object> {
  const json = parseJson(await readCapped(path));
  const options: Either<RuleError, object> = isLeft(json)
    ? json
    : decode(c.jsonObject, json.right, 'invalid-options');
  if (isLeft(options)) {
    throwRefusal({ ...options.left, message: `${path}: ${options.left.message}` });
  }
  return options.right;
}
