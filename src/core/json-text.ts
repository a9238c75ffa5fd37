import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { codePointNote } from './codec/characters.js';
import { shown } from './codec/codec.js';
import { catchRefusal, failure, throwRefusal, type RuleError } from './errors.js';
import { LIMITS } from './limits.js';
import { decodeText } from './text.js';

type TextError = RuleError<'invalid-json' | 'too-large'>;

/** The parser's name for an error, in words. A stray symbol is shown, since it may be invisible. */
function causeOf(code: ParseErrorCode, token: string): string {
  const error = printParseErrorCode(code);
  if (error !== 'InvalidSymbol') return error.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const note = codePointNote(token);
  return `invalid symbol ${shown(token)}${note && `: ${note.slice(0, -1)}`}`;
}

/** Finds what `JSON.parse` would report without a line, or would pass over in silence. */
function inspect(text: string, nesting: number): Either<TextError, string> {
  const open: Set<string>[] = [];
  const stop = (problem: string, line: number, column: number): never => {
    const details = { line: line + 1, column: column + 1, problem };
    const message = `Invalid JSON at line ${details.line}, column ${details.column}: ${problem}.`;
    return throwRefusal(failure('invalid-json', message, details));
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push(new Set()) <= nesting) return;
    stop(`nested more than ${nesting} deep`, line, column);
  };
  const leave = (): void => void open.pop();

  return catchRefusal(() => {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onObjectProperty(key, _offset, _length, line, column) {
          if (open.at(-1)?.has(key)) stop(`"${key}" is given twice`, line, column);
          open.at(-1)?.add(key);
        },
        onError(code, offset, length, line, column) {
          const isClosing = text[offset] === '}' || text[offset] === ']';
          const isCutShort = offset + length >= text.length && open.length > 0 && !isClosing;
          if (isCutShort) stop('the text ends too soon', line, column);
          stop(causeOf(code, text.slice(offset, offset + length)), line, column);
        },
      },
      { disallowComments: true },
    );
    return text;
  });
}

/** The refusal of input that is longer than `maxBytes`. */
export function tooLarge(maxBytes: number): RuleError<'too-large'> {
  const message = `The input is larger than the limit of ${maxBytes / 1024 / 1024} MB.`;
  return failure('too-large', message, { maxBytes });
}

function parse(
  input: string | Uint8Array,
  maxBytes: number,
  nesting: number,
): Either<RuleError<'invalid-json' | 'too-large'>, unknown> {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    return left(failure('invalid-json', 'Invalid JSON: expected text or bytes.'));
  }
  if (input.length > maxBytes) return left(tooLarge(maxBytes));
  const text = typeof input === 'string' ? right(input) : decodeText(input);
  if (isLeft(text)) return left(failure('invalid-json', text.left.message));
  const checked = inspect(text.right.replace(/^\uFEFF/, '').trimEnd(), nesting);
  if (isLeft(checked)) return checked;
  try {
    return right(JSON.parse(checked.right));
  } catch (error) {
    return left(failure('invalid-json', `Invalid JSON: ${(error as Error).message}.`));
  }
}

/**
 * Parses JSON from text or bytes. Bytes are UTF-8, or UTF-16 with a byte-order mark, and any others
 * are refused. A syntax error or a repeated key is refused with its line.
 */
export function parseJson(
  input: string | Uint8Array,
  maxBytes: number = LIMITS.optionsBytes,
): Either<RuleError<'invalid-json' | 'too-large'>, unknown> {
  return parse(input, maxBytes, LIMITS.nesting);
}

/** `parseJson` with the limits of a save. */
export const parseSave = (input: string | Uint8Array) =>
  parse(input, LIMITS.saveBytes, LIMITS.saveNesting);
