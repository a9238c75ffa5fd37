import { isObject } from '../core/json.js';
import type { Random } from '../core/random.js';
import type { BaseAction, BaseState, Ruleset } from '../core/ruleset.js';
import { accepted, ensureSame, newSeed, type Moment } from './expectations.js';

/** A playout of this length is compared. */
const ACTIONS_AHEAD = 20;

function rekeyed(value: unknown, order: (keys: string[]) => string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => rekeyed(item, order));
  if (!isObject(value)) return value;
  const keys = order(Object.keys(value));
  return Object.fromEntries(keys.map((key) => [key, rekeyed(value[key], order)]));
}

/** An equal JSON value, whose keys are all reversed or all shuffled. */
export function reordered<T>(value: T, random: Random): T {
  const isReversed = random.below(2) === 0;
  return rekeyed(value, (keys) => (isReversed ? keys.reverse() : random.shuffled(keys))) as T;
}

/** All that a ruleset says of a decision, when each of its inputs goes through `pass`. */
function answersOf(
  ruleset: Ruleset,
  [given, taken]: readonly [BaseState, BaseAction],
  seed: number,
  pass: <T>(value: T) => T,
): Record<string, unknown> {
  const [state, action] = [pass(given), pass(taken)];
  const step = accepted(ruleset.step(state, action), 'A listed action');
  const events = pass(step.events);
  const view = pass(ruleset.view(state, action.player));
  return {
    legalActions: ruleset.toAct(state).map((player) => ruleset.legalActions(state, player)),
    step,
    playout: ruleset.playout(state, seed, ACTIONS_AHEAD),
    view,
    viewEvents: ruleset.viewEvents(events, action.player),
    determinize: ruleset.determinize(view, seed),
    preview: ruleset.preview(view, action),
    describe: [action, ...events].map((item) => ruleset.describe(item)),
    metrics: ruleset.metrics(state),
  };
}

/** The order of keys, which a database may change, has no effect on any answer. */
export function checkKeyOrder({ ruleset, state, action, random }: Moment): void {
  const seed = newSeed(random);
  const usual = answersOf(ruleset, [state, action], seed, (value) => value);
  const other = answersOf(ruleset, [state, action], seed, (value) => reordered(value, random));
  for (const member in usual) {
    const complaint = `What \`${member}\` gives depends on the order of an object's keys.`;
    ensureSame(other[member], usual[member], `${complaint} Sort them, or use a list.`);
  }
}
