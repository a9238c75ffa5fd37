import { isRight } from 'fp-ts/lib/Either.js';
import { matchName } from '../../core/codec/names.js';
import { overlayOptions } from '../../core/codec/patch.js';
import { canonicalJson, type Json } from '../../core/json.js';
import { keysOf } from '../../core/provenance.js';
import type { BaseState, Ruleset } from '../../core/ruleset.js';
import { withValues } from '../conditions.js';
import { memberOf, valueAt } from '../members.js';

/*
 * Today's value of an option may be a default that nothing states. But `setup` resolves every default
 * into the state, so it shows in how the starts with and without a value differ.
 */

/** What an option is today. */
export interface Today {
  /** `undefined` if neither the options nor the state tell. */
  readonly value: Json | undefined;
  /** Those of the listed values that would change the game. */
  readonly others: readonly Json[];
}

/** A ruleset of a user's may roll in its set-up, and then one seed could make two values look alike. */
const SEEDS = Array.from({ length: 32 }, (_, seed) => seed);

/** Whole numbers up to this are tried as a default that the state does not hold as it is. */
const LARGEST_GUESS = 100;

/** The state at the start with a value put in, or with none. It is `undefined` if that is refused. */
type Start = (value: Json | undefined, seed?: number) => BaseState | undefined;

function startsOf(ruleset: Ruleset, options: object, pointer: string): Start {
  return (value, seed = 0) => {
    try {
      const values = value === undefined ? {} : { [pointer]: value };
      const changes = withValues(ruleset, options, {}, values);
      const start = ruleset.setup(overlayOptions(options, changes), seed);
      return isRight(start) ? start.right : undefined;
    } catch {
      // The setting is refused with its cause when it is planned.
      return undefined;
    }
  };
}

/** What `before` has, and under which key, wherever `after` has a value in its place. */
function replacedBy(value: Json, before: unknown, after: unknown, key = ''): [string, Json][] {
  if (before === undefined || before === after) return [];
  if (after === value) return typeof before === typeof value ? [[key, before as Json]] : [];
  if (typeof after !== 'object' || after === null) return [];
  return Object.entries(after).flatMap(([name, member]) =>
    replacedBy(value, (before as Record<string, unknown> | null)?.[name], member, name),
  );
}

/** Finds what an option is today, under options that hold the scenario's. */
export function todayOf(
  ruleset: Ruleset,
  options: object,
  pointer: string,
  listed: readonly Json[],
): Today {
  const [start, keys] = [startsOf(ruleset, options, pointer), keysOf(pointer)];
  const plain: string[] = [];
  const isSame = (value: Json): boolean =>
    SEEDS.every(
      (seed) =>
        canonicalJson(start(value, seed) ?? null) ===
        (plain[seed] ??= canonicalJson(start(undefined, seed) ?? false)),
    );
  const alike = listed.filter(isSame);
  // If several values all give today's game, the option counts only beside a change to another.
  const same = alike.length === listed.length && listed.length > 1 ? [] : alike;

  function unstated(before: BaseState): Json | undefined {
    const samples = [...listed.slice(0, 2), ...listed.slice(2).slice(-1)];
    const found = samples.flatMap((value) => replacedBy(value, before, start(value)));
    const named = found.find(([key]) => matchName(keys.at(-1) ?? '', [key]))?.[1];
    const rules = memberOf(ruleset.view(before, null), 'rules');
    const known = named ?? (valueAt(rules, keys) as Json | undefined) ?? same[0];
    if (known !== undefined || alike.length > 0) return known;
    const counts = listed.every(Number.isInteger) ? Array(LARGEST_GUESS + 1).keys() : [];
    const switches = listed.filter((value) => typeof value === 'boolean').map((value) => !value);
    return [...found.map(([, value]) => value), ...switches, ...counts].find(isSame);
  }

  const stated = valueAt(options, keys) as Json | undefined;
  const plainStart = start(undefined);
  const value = stated ?? (plainStart && unstated(plainStart));
  const isToday = (one: Json): boolean =>
    same.includes(one) || (value !== undefined && canonicalJson(one) === canonicalJson(value));
  return { value, others: listed.filter((one) => !isToday(one)) };
}
