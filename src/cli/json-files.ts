import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { refuseFile } from '../analysis/files.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { overlayOptions } from '../core/codec/patch.js';
import { orThrow, throwRefusal, type RuleError } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import { LIMITS } from '../core/limits.js';

/** Reads one byte past a limit at most, which is enough to refuse a file of any size. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit })).catch((error: unknown) =>
    refuseFile('read', path, error),
  );
}

/** What was read from a file. A refusal is thrown, with the file's name. */
export function ofFile<A>(path: string, result: Either<RuleError, A>): A {
  if (!isLeft(result)) return result.right;
  return throwRefusal({ ...result.left, message: `${path}: ${result.left.message}` });
}

/** What a JSON file holds. A refusal is thrown, with the file's name. */
export async function readJson<A>(
  path: string,
  codec: c.Codec<A>,
  code: 'invalid-options' | 'invalid-experiment',
): Promise<A> {
  const json = parseJson(await readBytes(path, LIMITS.optionsBytes));
  return ofFile(path, decode(codec, ofFile(path, json), code));
}

/** A file's name may begin with a bracket too. */
const isInline = (argument: string): boolean =>
  /^\s*[[{]/.test(argument) && !/\.json$/i.test(argument);

/** An argument that is either JSON itself, or the path of a file of it. A refusal is thrown. */
export async function jsonArgument(argument: string): Promise<unknown> {
  if (isInline(argument)) return orThrow(parseJson(argument));
  return ofFile(argument, parseJson(await readBytes(argument, LIMITS.optionsBytes)));
}

/** The options in some such arguments, each laid over those before. A refusal is thrown. */
export async function readOptions(sources: readonly string[] = []): Promise<object> {
  let options = {};
  for (const source of sources) {
    const layer = decode(c.jsonObject, await jsonArgument(source), 'invalid-options');
    options = overlayOptions(options, isInline(source) ? orThrow(layer) : ofFile(source, layer));
  }
  return options;
}
