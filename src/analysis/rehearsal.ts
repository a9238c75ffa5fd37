import { USUAL_SECONDS } from '../bots/waiting.js';
import { decode } from '../core/codec/codec.js';
import { failure, orThrow, required, throwRefusal } from '../core/errors.js';
import type { Variation } from './conditions.js';
import type { Experiment } from './experiment.js';
import { findBot } from './find-bot.js';
import { findToolkit } from './find-toolkit.js';
import { isPath, type Found } from './modules.js';
import type { Plan, Proposal } from './plan.js';
import { loadingFailure, Pool } from './pool.js';
import { settingsCodec, type RunSettings } from './run.js';
import { ownParts } from './threads.js';
import { planProposal } from './tune/settings.js';

/** What another thread would find a ruleset or a bot by, or `null` if it could not. */
async function nameOf<T>(
  part: string | T,
  find: (part: T) => Promise<Found<unknown>>,
): Promise<string | null> {
  return typeof part === 'string' ? part : (await find(part)).source;
}

const asPath = (typed: string): string => (isPath(typed) ? typed : `./${typed}`);

async function withBotsNamed<T extends Pick<Experiment, 'bots'>>(setting: T) {
  const names = setting.bots?.map((bot) => nameOf(bot, findBot));
  return { ...setting, bots: names && (await Promise.all(names)) };
}

async function planHere(experiment: Proposal, variations: readonly Variation[]): Promise<Plan> {
  const plan = await planProposal(experiment, variations);
  const stale = ownParts(plan).find(({ isStale }) => isStale);
  if (!stale) return plan;
  const message = `${stale.source} has changed since it was loaded, and the calling thread cannot load it again. Give all your own code by its path.`;
  return throwRefusal(failure('invalid-experiment', message));
}

/**
 * Plans an experiment. A user's modules are loaded on a new thread and never on this one, where they
 * could hang, end the process, or come from Node's cache as they once were. Only a ruleset or a bot
 * that is given as itself keeps the work here. A refusal is thrown.
 */
export async function rehearse(
  experiment: Proposal,
  variations: readonly Variation[],
  settings: RunSettings,
): Promise<Plan> {
  orThrow(decode(settingsCodec, settings, 'invalid-experiment'));
  const ruleset = await nameOf(experiment.ruleset, findToolkit);
  const named = await withBotsNamed(experiment);
  const conditions = await Promise.all(variations.map(withBotsNamed));
  const parts = [ruleset, ...[named, ...conditions].flatMap(({ bots }) => bots ?? [])];
  const { metrics } = experiment;
  if (metrics !== undefined) parts.push(typeof metrics === 'string' ? asPath(metrics) : null);
  if (!parts.every((part) => part !== null) || !parts.some(isPath)) {
    return planHere(experiment, variations);
  }

  const modules = [...new Set(parts.filter(isPath))];
  const { decisionSeconds: seconds = USUAL_SECONDS, signal } = settings;
  const recipe = JSON.stringify({ ...named, ruleset, conditions });
  const task = { recipe, modules, seconds, first: 0, count: 0 };
  const outcome = await Pool.once(task, signal);
  if (!outcome) {
    throwRefusal({
      code: 'interrupted',
      message: `The run was interrupted while loading ${modules.join(', ')}.`,
    });
  }
  if ('fault' in outcome) throwRefusal(loadingFailure(task, outcome));
  return outcome.failure ? throwRefusal(outcome.failure) : required(outcome.plan);
}
