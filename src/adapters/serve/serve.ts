import { inspect } from 'node:util';
import { isRuleError, orThrow, parseJson, type RuleError } from '../../core/index.js';
import { decodeText } from '../../core/text.js';
import { read, refuse, refused } from '../input.js';
import { splitLines } from './lines.js';
import { OPERATIONS } from './operations.js';
import { idCodec, requestCodec, type Request } from './requests.js';
import { Session, type Library } from './session.js';

function textOf(line: Uint8Array | null, maxBytes: number): string {
  if (line === null) {
    const message = `The line is longer than the limit of ${maxBytes} bytes.`;
    return orThrow(refuse('too-large', message, { maxBytes }));
  }
  const text = decodeText(line);
  return text._tag === 'Right' ? text.right : orThrow(refuse('invalid-json', text.left.message));
}

function errorOf(thrown: unknown): RuleError {
  if (isRuleError(thrown)) {
    const { code, message, rule, details } = thrown;
    return { code, message, rule, details };
  }
  const cause = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : inspect(thrown);
  return refused('internal-error', `The request failed. ${cause}`);
}

/** JSON that is one line for every reader, some of which also break at these characters. */
function lineOf(reply: object): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(reply).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}

/** The reply to a line, or `null` if it is blank. */
async function answer(
  session: Session,
  line: Uint8Array | null,
  maxBytes: number,
): Promise<string | null> {
  let id: unknown = null;
  try {
    const text = textOf(line, maxBytes);
    if (text.trim() === '') return null;
    const json = orThrow(parseJson(text, maxBytes));
    const given = (Object(json) as { id?: unknown }).id;
    if (idCodec.is(given)) id = given;
    const request = read(requestCodec, json, 'request');
    const operation = OPERATIONS[request.op] as (session: Session, request: Request) => object;
    // Only a bot may have to be waited for, and asking one changes no game.
    if (request.op === 'bot') {
      return lineOf({ id, ok: true, ...(await Promise.resolve(operation(session, request))) });
    }
    return session.transact(() => lineOf({ id, ok: true, ...operation(session, request) }));
  } catch (thrown) {
    const error = errorOf(thrown);
    try {
      return lineOf({ id, ok: false, error });
    } catch (unwritable) {
      // A user's ruleset may have put something that is not JSON in its refusal.
      return lineOf({ id, ok: false, error: errorOf(unwritable) });
    }
  }
}

/**
 * Answers each line of the input with one line, in order. Input is read only as replies are taken,
 * so a slow reader holds up the writer, and nothing piles up in between.
 */
export async function* serve(
  input: AsyncIterable<Uint8Array>,
  library: Library,
  maxLineBytes: number,
): AsyncGenerator<string> {
  const session = new Session(library);
  for await (const line of splitLines(input, maxLineBytes)) {
    const reply = await answer(session, line, maxLineBytes);
    if (reply !== null) yield reply;
  }
}
