import type { Either } from 'fp-ts/lib/Either.js';
import { decode, invalid } from '../core/codec/codec.js';
import { orThrow, required, throwRefusal, type RuleError } from '../core/errors.js';
import type { Setting } from '../tools/toolkits.js';
import { attempt } from './attempt.js';
import { variationsOf } from './conditions.js';
import { crossCheckFor } from './cross-check/cross-check.js';
import { starCheckFor } from './cross-check/stars.js';
import { experimentCodec, sweepCodec, type Experiment, type Sweep } from './experiment.js';
import { illustrated } from './explain/illustrate.js';
import { Ledger } from './ledger.js';
import type { Plan } from './plan.js';
import { rehearse } from './rehearsal.js';
import { run, type RunSettings } from './run.js';
import type { Summary, SweepSummary } from './summary.js';

const ledgerFor = (plan: Plan): Ledger => new Ledger(plan);

function checkStopping({ sprt, swap, precision, bots = [] }: Experiment): void {
  if (!sprt) return;
  const refuse = (problem: string) => throwRefusal(invalid('invalid-experiment', '/sprt', problem));
  if (precision !== undefined) refuse('a run stops by this test or at a precision, not both.');
  if (swap === false) refuse('it plays each seed from both seats, so `swap` cannot be false.');
  if (bots.length < 2) refuse('it compares two bots, so name both with --bots (`bots`).');
}

/**
 * Plays many games between bots and sums them up. The result depends on the experiment alone. If a
 * bot fails, the refusal is that of `playMatch` for the first such game, with its number as `game`.
 */
export function simulate<const Game extends Experiment['ruleset'], Scenario extends string>(
  experiment: Experiment & Setting<Game, Scenario>,
  settings: RunSettings = {},
): Promise<Either<RuleError, Summary>> {
  return attempt(async () => {
    const checked = orThrow(decode(experimentCodec, experiment, 'invalid-experiment'));
    checkStopping(checked);
    const plan = await rehearse(checked, [{ name: '', values: {} }], settings);
    const crossCheck = await crossCheckFor(checked, plan, settings);
    const { conditions } = await run(plan, settings, ledgerFor);
    return crossCheck(await illustrated(plan, required(conditions[0]).summary, settings));
  });
}

/** Simulates several conditions on the same seeds, and compares each with the first. */
export function sweep<const Game extends Sweep['ruleset'], Scenario extends string>(
  experiment: Sweep & Setting<Game, Scenario>,
  settings: RunSettings = {},
): Promise<Either<RuleError, SweepSummary>> {
  return attempt(async () => {
    const checked = orThrow(decode(sweepCodec, experiment, 'invalid-experiment'));
    const variations = variationsOf(checked.conditions, checked.vary);
    const plan = await rehearse(checked, variations, settings);
    const crossCheck = await starCheckFor(checked, variations, plan, settings);
    return crossCheck(await run(plan, settings, ledgerFor));
  });
}
