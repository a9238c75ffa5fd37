import { required } from '../../core/errors.js';
import type { Experiment } from '../experiment.js';
import type { Plan } from '../plan.js';
import type { RunSettings } from '../run.js';
import type { Summary } from '../summary.js';
import { withVerdict } from '../verdict.js';
import { probe } from './probing.js';
import { repeatOf } from './repeat.js';
import { dearGames, planRepeat, Session } from './session.js';
import { overall } from './shift.js';
import type { CrossCheck, ProbeOutcome, Survival } from './summary.js';
import { findingsOf } from './words.js';

const MEANINGS: Readonly<Record<ProbeOutcome, Survival>> = {
  better: 'fails',
  'as-well': 'fails',
  unclear: 'unclear',
  worse: 'survives',
  hopeless: 'survives',
  borrowed: 'survives',
};

const hasSearch = ({ conditions }: Plan): boolean =>
  conditions.some(({ bots }) => bots.some(({ source }) => /^search(:|$)/.test(source ?? '')));

/**
 * Readies the cross-check that an experiment asks for, so that what is wrong with it is refused before any
 * game is played. Gives the function that carries it out and adds it to the experiment's summary.
 */
export async function crossCheckFor(
  experiment: Experiment,
  plan: Plan,
  settings: RunSettings,
): Promise<(summary: Summary) => Promise<Summary>> {
  if (!experiment.crossCheck) return (summary) => Promise.resolve(summary);
  const again = await planRepeat(experiment, [{ name: '', values: {} }], plan, settings);
  // This has none of the run's stopping rules, and gathers nothing but the results.
  const usual = { ...again, conditions: plan.conditions, toolkit: plan.toolkit };

  return async (summary) => {
    const session = new Session(summary, settings);
    const games = dearGames(experiment, summary.games);
    const most = hasSearch(plan) ? games : Math.max(games, summary.games);
    const probes = plan.hasScene ? await probe(session, usual, most) : null;
    const second = await session.repeat(again, games);
    const repeat = second && repeatOf(summary, required(second.conditions[0]).summary);
    const record = session.record();
    const isWhole = !record.interrupted && record.failures.length === 0;
    const outcome = overall([
      repeat?.outcome ?? 'unclear',
      ...(probes ?? []).map((check) => MEANINGS[check.outcome]),
      isWhole ? 'survives' : 'unclear',
    ]);
    const findings = findingsOf(summary, { repeat, probes });
    const crossCheck: CrossCheck = { outcome, findings, repeat, probes, ...record };
    return withVerdict({ ...summary, crossCheck });
  };
}
