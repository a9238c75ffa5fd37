import { isLeft } from 'fp-ts/lib/Either.js';
import { invalid } from '../../core/codec/codec.js';
import { tidyName } from '../../core/codec/names.js';
import { required, throwRefusal, type RuleError } from '../../core/errors.js';
import { canonicalJson, type JsonObject } from '../../core/json.js';
import type { Toolkit } from '../../toolkit.js';
import { attempt } from '../attempt.js';
import { listsOf, nameOf, type Variation } from '../conditions.js';
import { MOST_CONDITIONS } from '../experiment.js';
import { findToolkit } from '../find-toolkit.js';
import { checkSwitches } from '../house-rules.js';
import {
  checkPlayers,
  inCondition,
  planCondition,
  planOf,
  type LoadedPlan,
  type PlannedCondition,
  type Proposal,
} from '../plan.js';
import { compareSizes, sizeOf } from './size.js';
import { todayOf, type Today } from './today.js';

const refuse = (problem: string): never =>
  throwRefusal(invalid('invalid-experiment', '/vary', problem));

const variationOf = (values: JsonObject): Variation => ({ name: nameOf(values), values });

/** Every way to leave each option as it is or to give it another value. The first changes nothing. */
function combinationsOf(options: readonly (readonly [string, Today])[]): JsonObject[] {
  const total = options.reduce((product, [, { others }]) => product * (others.length + 1), 1);
  if (total === 1) refuse("every value is today's, so there is nothing to try.");
  if (total > MOST_CONDITIONS) {
    refuse(`with today's, the values make ${total} settings, and ${MOST_CONDITIONS} is the most.`);
  }
  return options.reduce<JsonObject[]>(
    (sofar, [pointer, { others }]) =>
      sofar.flatMap((changes) => [changes, ...others.map((to) => ({ ...changes, [pointer]: to }))]),
    [{}],
  );
}

function overlap(one: string, other: string): boolean {
  const [first, second] = [`${tidyName(one)}/`, `${tidyName(other)}/`];
  return first.startsWith(second) || second.startsWith(first);
}

/** Why a setting cannot be played, or would change an option that its games never use. */
async function refusalOf(
  toolkit: Toolkit,
  experiment: Proposal,
  today: PlannedCondition,
  values: JsonObject,
): Promise<RuleError | null> {
  const planned = await attempt(() => planCondition(toolkit, experiment, { name: '', values }));
  if (isLeft(planned)) return planned.left;
  const setting = planned.right;
  const idle = setting.unused.find(({ path }) =>
    Object.keys(values).some((pointer) => overlap(path, pointer)),
  );
  return idle?.refusal ?? checkSwitches(today, setting) ?? checkPlayers(today, setting);
}

/** The plan of a tuning: today's game, and then each setting that can be played, the smallest change first. */
async function planSettings(experiment: Proposal, vary: JsonObject): Promise<LoadedPlan> {
  const toolkit = (await findToolkit(experiment.ruleset)).value;
  const baseline = await planCondition(toolkit, experiment, variationOf({}));
  const lists = listsOf(vary);
  const options = Object.entries(lists).map(([pointer, listed]) => {
    const distinct = new Set(listed.map(canonicalJson));
    if (distinct.size < listed.length) refuse(`a value of ${pointer} is given twice.`);
    return [pointer, todayOf(toolkit.ruleset, baseline.options, pointer, listed)] as const;
  });
  const today = Object.fromEntries(
    options.flatMap(([pointer, { value }]) => (value === undefined ? [] : [[pointer, value]])),
  );
  const [playable, refused] = [[] as JsonObject[], new Map<JsonObject, RuleError>()];
  for (const values of combinationsOf(options)) {
    const refusal = await refusalOf(toolkit, experiment, baseline, values);
    if (refusal) refused.set(values, refusal);
    else playable.push(values);
  }
  // An option of which no value can be played is a mistake, such as a misspelt pointer.
  for (const pointer of Object.keys(lists)) {
    const first = [...refused.keys()].find((values) => pointer in values);
    if (first && !playable.some((values) => pointer in values)) {
      throwRefusal(inCondition(nameOf(first), required(refused.get(first))));
    }
  }
  const ordered = playable
    .map((values) => ({ values, size: sizeOf(values, today, lists) }))
    .sort((one, other) => compareSizes(one.size, other.size))
    .map(({ values }) => variationOf(values));
  const skipped = [...refused].map(([changes, { message }]) => ({ changes, reason: message }));
  return { ...(await planOf(experiment, ordered)), survey: { today, skipped } };
}

/** `planOf`, but that a tuning makes its own conditions. It runs where the ruleset is loaded. */
export function planProposal(
  proposal: Proposal,
  variations: readonly Variation[],
): Promise<LoadedPlan> {
  return proposal.tuned ? planSettings(proposal, proposal.tuned) : planOf(proposal, variations);
}
