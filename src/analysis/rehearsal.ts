import { decode } from '../core/codec/codec.js';
import { orThrow, throwRefusal } from '../core/errors.js';
import type { Variation } from './conditions.js';
import type { Experiment } from './experiment.js';
import { isPath } from './modules.js';
import { loadingFailure, Pool } from './pool.js';
import { runnerFor, settingsCodec, type RunSettings } from './run.js';
import { thisThread } from './runner.js';
import { USUAL_SECONDS } from './threads.js';

/**
 * Loads a user's modules and sets up the games on another thread first. Code that hangs or exits
 * there is refused, where on this thread it could not even be interrupted. A refusal is thrown.
 */
export async function rehearse(
  { ruleset, scenario, options, bots, seed }: Experiment,
  conditions: readonly Variation[],
  settings: RunSettings,
): Promise<void> {
  orThrow(decode(settingsCodec, settings, 'invalid-experiment'));
  if (runnerFor(settings) === thisThread) return;
  const parts = [ruleset, ...(bots ?? []), ...conditions.flatMap((each) => each.bots ?? [])];
  if (!parts.every((part) => typeof part === 'string')) return;
  const modules = [...new Set(parts.filter(isPath))];
  if (modules.length === 0) return;

  const { decisionSeconds: seconds = USUAL_SECONDS, signal } = settings;
  const recipe = JSON.stringify({ ruleset, scenario, options, bots, seed, conditions });
  const task = { recipe, modules, seconds, first: 0, count: 0 };
  const outcome = await Pool.once(task, signal);
  if (!outcome) {
    throwRefusal({
      code: 'interrupted',
      message: `The run was interrupted while loading ${modules.join(', ')}.`,
    });
  }
  // Any other failure comes up again on this thread.
  if ('fault' in outcome) throwRefusal(loadingFailure(task, outcome));
}
