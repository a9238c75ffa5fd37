import { isRight } from 'fp-ts/lib/Either.js';
import { invalid, shown } from '../core/codec/codec.js';
import { overlayOptions } from '../core/codec/patch.js';
import { throwRefusal } from '../core/errors.js';
import { canonicalJson, type Json, type JsonObject } from '../core/json.js';
import { keysOf } from '../core/provenance.js';
import type { Ruleset } from '../core/ruleset.js';
import { MOST_CONDITIONS, type Condition } from './experiment.js';
import { memberOf, valueAt } from './members.js';
import type { Restraint } from './restricted/restriction.js';

/** A condition with the values that some options take in it, by JSON Pointer. */
export interface Variation extends Condition {
  readonly values: JsonObject;
  /** In restricted play. */
  readonly restraint?: Restraint;
}

/** What setting up a tuning's game shows. */
export interface Survey {
  /** Today's value of each varied option that has a known one, by JSON Pointer. */
  readonly today: JsonObject;
  readonly skipped: readonly { readonly changes: JsonObject; readonly reason: string }[];
}

const refuse = (path: string, problem: string): never =>
  throwRefusal(invalid('invalid-experiment', path, problem));

/** A value as it is typed after `--vary`. */
export function valueText(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Values as a condition is named by them: `/turnLimit=20 /period=basic`. */
export function nameOf(values: JsonObject): string {
  const each = Object.entries(values).map(([pointer, value]) => `${pointer}=${valueText(value)}`);
  return each.join(' ');
}

/** The lists of a `vary`, by whole JSON Pointers. A refusal is thrown. */
export function listsOf(vary: JsonObject): Record<string, readonly Json[]> {
  const lists: Record<string, readonly Json[]> = {};
  for (const [typed, list] of Object.entries(vary)) {
    const pointer = typed.startsWith('/') ? typed : `/${typed}`;
    if (!Array.isArray(list) || list.length === 0) {
      refuse('/vary', `expected a list of values for ${pointer}, but found ${shown(list)}.`);
    }
    if (pointer in lists) refuse('/vary', `${pointer} is given twice.`);
    lists[pointer] = list as readonly Json[];
  }
  return lists;
}

function varied(
  variations: readonly Variation[],
  pointer: string,
  list: readonly Json[],
): Variation[] {
  if (variations.length * list.length > MOST_CONDITIONS) {
    return refuse('/vary', `the values make more than ${MOST_CONDITIONS} conditions.`);
  }
  return variations.flatMap((variation) =>
    list.map((value) => ({
      ...variation,
      name: `${variation.name} ${nameOf({ [pointer]: value })}`.trimStart(),
      values: { ...variation.values, [pointer]: value },
    })),
  );
}

/** Each condition of a sweep at each combination of its values. A refusal is thrown. */
export function variationsOf(
  conditions: readonly Condition[] = [{ name: '' }],
  vary: JsonObject = {},
): readonly Variation[] {
  const variations = Object.entries(listsOf(vary)).reduce<readonly Variation[]>(
    (sofar, [pointer, list]) => varied(sofar, pointer, list),
    conditions.map((condition) => ({ ...condition, values: {} })),
  );
  if (variations.length < 2) {
    refuse('', 'a sweep needs two conditions or more: vary an option, or list some conditions.');
  }
  const names = variations.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) refuse('', `the condition "${repeated}" is given twice.`);
  return variations;
}

/** The merge patch that puts a value inside `base`. A patch replaces a list, so it copies one. */
function patchAt(base: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!Array.isArray(base)) return { [key]: patchAt(memberOf(base, key), rest, value) };
  const index = /^\d+$/.test(key) ? Number(key) : Infinity;
  if (index >= base.length) refuse('/vary', `${shown(base)} has no item ${shown(key)}.`);
  const item: unknown = base[index];
  return (base as unknown[]).with(index, overlayOptions(item, patchAt(item, rest, value)));
}

/**
 * Some options, with the default of the list that a pointer leads into, if they lack that list. A
 * view shows the tables in use as its `rules`, each under its option's name or else at the top,
 * and the parameters of house rules as its `houseRules`.
 */
function withDefaultList(ruleset: Ruleset, options: object, keys: readonly string[]): unknown {
  for (const [depth, key] of keys.entries()) {
    const path = keys.slice(0, depth);
    if (!/^\d+$/.test(key) || valueAt(options, path) !== undefined) continue;
    const strict = ruleset.setup(options, 0);
    const start = isRight(strict) ? strict : ruleset.setup({ ...options, allowUnused: true }, 0);
    const view = isRight(start) ? ruleset.view(start.right, null) : undefined;
    const rules = memberOf(view, 'rules');
    const list =
      valueAt(rules, path) ??
      valueAt(rules, path.slice(1)) ??
      valueAt({ optionalRules: memberOf(view, 'houseRules') }, path);
    if (Array.isArray(list)) return overlayOptions<unknown>(options, patchAt(options, path, list));
  }
  return options;
}

/** Some changes to a scenario's options, with values put in by JSON Pointer. A refusal is thrown. */
export function withValues(
  ruleset: Ruleset,
  scenario: object,
  changes: object,
  values: JsonObject,
): object {
  const put = (sofar: object, [pointer, value]: [string, Json]): object => {
    const keys = keysOf(pointer);
    const base = withDefaultList(ruleset, overlayOptions(scenario, sofar), keys);
    return overlayOptions(sofar, patchAt(base, keys, value) as object);
  };
  const entries = Object.entries(values);
  const all = entries.reduce(put, changes);
  // Two pointers may be one in different letter case, or one may lead inside the other.
  const undone = entries
    .slice(0, -1)
    .find((entry) => canonicalJson(put(all, entry)) !== canonicalJson(all));
  if (undone) refuse('/vary', `a later pointer replaces the value of ${undone[0]}.`);
  return all;
}
