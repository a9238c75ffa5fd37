import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { left, right, type Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from './errors.js';

const NOT_TEXT = {
  code: 'invalid-text',
  message: 'The text is not UTF-8: save it as UTF-8.',
} as const;

/**
 * The text of some bytes, which are UTF-8 unless a byte-order mark says UTF-16. The mark is dropped.
 * Anything else is refused, since a guess would give other letters without a word.
 */
export function decodeText(bytes: Uint8Array): Either<RuleError<'invalid-text'>, string> {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    // UTF-32, and UTF-16 without a mark, can pass for text that is full of zeros.
    return text.includes('\0') ? left(NOT_TEXT) : right(text);
  } catch {
    return left(NOT_TEXT);
  }
}
