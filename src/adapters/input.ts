import { codec as c, orThrow, overlayOptions, type Either } from '../core/index.js';
import type { Decoder, JsonObject, RuleError, Ruleset, Shape } from '../core/index.js';

/** The refusal that an adapter gives by itself, where no rulebook is behind it. */
export function refused(code: string, message: string, details: JsonObject = {}): RuleError {
  return { code, message, details };
}

/** The same as a `Left`. */
export function refuse(...error: Parameters<typeof refused>): Either<RuleError, never> {
  return { _tag: 'Left', left: refused(...error) };
}

/** Decodes a `what` from outside. A refusal is thrown, with the code `invalid-${what}`. */
export function read<A>(codec: Decoder<A>, input: unknown, what: string, base = ''): A {
  const decoded = c.decode(codec, input, 'invalid-options', base);
  if (decoded._tag === 'Right') return decoded.right;
  const { message, details } = decoded.left;
  const reworded = message.replace('options', what.replaceAll('-', ' '));
  return orThrow(refuse(`invalid-${what}`, reworded, details));
}

/** How someone asks for a game: a scenario, by default the first, and options to lay over it. */
export const choiceFields = { scenario: c.optional(c.text), options: c.optional(c.jsonObject) };

/** The options that a choice comes to. `what` is as for `read`. A refusal is thrown. */
export function chosenOptions(
  { scenarios }: Ruleset,
  { scenario, options = {} }: Shape<typeof choiceFields>,
  what: string,
): unknown {
  const names = Object.keys(scenarios);
  const name = read(c.oneOf('scenario', names), scenario ?? names[0], what, '/scenario');
  return overlayOptions<unknown>(scenarios[name]?.options, options);
}
