import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { keysOf } from '../core/provenance.js';
import type { Ruleset } from '../core/ruleset.js';
import { valueAt, without } from './members.js';

/*
 * `setup` refuses an option that the game never uses, lest an experiment on it find "no difference".
 * But the control of a sweep may well carry a figure that only the other conditions use, and a change
 * may leave one of the scenario's own rules with nothing to do.
 */

/** An option that a game never uses. */
export interface Unused {
  readonly path: string;
  readonly refusal: RuleError;
}

/** Whether two sets of options both give the same value at a JSON Pointer. */
export function agreeAt(path: string, one: object, other: object): boolean {
  const value = valueAt(one, keysOf(path));
  return (
    value !== undefined && canonicalJson(value) === canonicalJson(valueAt(other, keysOf(path)))
  );
}

/** The options that `setup` refuses only because the game never uses them. */
export function unusedOptions(ruleset: Ruleset, options: object): Unused[] {
  const start = ruleset.setup(options, 0);
  if (isRight(start) || isLeft(ruleset.setup({ ...options, allowUnused: true }, 0))) return [];
  const place = start.left.details?.path;
  const path = typeof place === 'string' ? place : '';
  const unused = { path, refusal: start.left };
  if (path === '' || valueAt(options, keysOf(path)) === undefined) return [unused];
  return [unused, ...unusedOptions(ruleset, without(options, keysOf(path)) as object)];
}
