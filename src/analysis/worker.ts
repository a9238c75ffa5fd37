import { caughtRefusal } from '../core/errors.js';
import { playBatch, type BatchResult } from './games.js';
import { planOf, type Plan } from './plan.js';
import type { WatchedTask } from './pool.js';
import { Pulse } from './pulse.js';
import { printWithoutDelay } from './thread-output.js';
import type { Recipe } from './threads.js';

/** A queue's worker may serve several runs at once. */
const MOST_PLANS = 8;

const outputRead = printWithoutDelay();

const plans = new Map<string, Plan>();

async function planFor(recipe: string): Promise<Plan> {
  const known = plans.get(recipe);
  if (known) return known;
  const { conditions, ...experiment } = JSON.parse(recipe) as Recipe<string>;
  const variations = conditions.map((condition) => ({ values: {}, ...condition }));
  const plan = await planOf(experiment, variations);
  if (plans.size >= MOST_PLANS) plans.clear();
  plans.set(recipe, plan);
  return plan;
}

/** What a worker thread runs. */
export default async function playTask(task: WatchedTask): Promise<BatchResult> {
  const pulse = new Pulse(task.cells);
  pulse.beat(-1, -1, -1);
  try {
    return playBatch(await planFor(task.recipe), task, pulse);
  } catch (error) {
    return { records: [], failure: caughtRefusal(error), milliseconds: 0 };
  } finally {
    await outputRead();
  }
}
