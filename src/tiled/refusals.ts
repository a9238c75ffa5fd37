import { isLeft } from 'fp-ts/lib/Either.js';
import { decode, type Codec } from '../core/codec/codec.js';
import { failure, throwRefusal } from '../core/errors.js';

/** Why a map is not read. An `unsupported-map` is sound, and the message says what to change in Tiled. */
export type TiledErrorCode = 'invalid-map' | 'unsupported-map' | 'invalid-options' | 'too-large';

/** Refuses a file that Tiled would not have written. */
export function refuseInvalid(problem: string): never {
  const message = `Invalid Tiled file: ${problem}`;
  return throwRefusal({ code: 'invalid-map', message, details: { problem } });
}

/** Refuses a map for the value of one of its properties in Tiled. */
export function refuseUnsupported(property: string, value: string, message: string): never {
  return throwRefusal({ code: 'unsupported-map', message, details: { property, value } });
}

/** Gives a function that counts something, and refuses the map once there is more than `most`. */
export function allowance(most: number, what: string): (count: number) => void {
  let total = 0;
  return (count) => {
    total += count;
    if (total <= most) return;
    throwRefusal(failure('too-large', `The map has more than ${most} ${what}.`, { most }));
  };
}

/** Decodes a part of a file, which `where` names. */
export function decoded<A>(codec: Codec<A>, input: unknown, where: string): A {
  const result = decode(codec, input, 'invalid-options');
  if (!isLeft(result)) return result.right;
  const { path, problem } = result.left.details as { path: string; problem: string };
  return refuseInvalid(`in ${where}${path && `, at ${path}`}: ${problem}`);
}
