import { invalid } from '../core/codec/codec.js';
import { listed } from '../core/english.js';
import type { RuleError } from '../core/errors.js';
import { canonicalJson } from '../core/json.js';
import { valueAt } from './members.js';

/* A house rule is on unless it is turned off, so a baseline that says nothing of it is not the printed game. */

interface Case {
  readonly options: object;
  readonly bots: readonly { readonly value: { readonly name: string } }[];
  readonly houseRules?: readonly string[];
}

/** The games of a condition, whether or not its options say that the house rules are on. */
function gamesOf({ options, bots, houseRules = [] }: Case): string {
  const settings = Object.entries(Object(valueAt(options, ['optionalRules'])) as object);
  const telling = settings.filter(([id, setting]) => setting !== true || !houseRules.includes(id));
  const rest = { ...options, optionalRules: Object.fromEntries(telling) };
  return canonicalJson([rest, bots.map(({ value }) => value.name)]);
}

/** Why a condition measures nothing, if all that it does is turn on what the baseline has on already. */
export function checkSwitches(baseline: Case, condition: Case): RuleError | null {
  const settingIn = ({ options }: Case, id: string) => valueAt(options, ['optionalRules', id]);
  const idle = (baseline.houseRules ?? []).filter(
    (id) => settingIn(baseline, id) === undefined && settingIn(condition, id) === true,
  );
  if (idle.length === 0 || gamesOf(baseline) !== gamesOf(condition)) return null;
  const names = listed(idle.map((id) => `"${id}"`));
  const problem = `it is the same game as the baseline, since a house rule is on by default. Give the baseline false for ${names}.`;
  return invalid('invalid-experiment', '', problem);
}

/** The house rules that are on, for a person to read. */
export const houseRulesText = (ids: readonly string[]): string => ids.join(', ') || 'none';
