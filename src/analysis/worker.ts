import { caughtRefusal } from '../core/errors.js';
import { playBatch, type BatchResult } from './games.js';
import { planOf, type Plan } from './plan.js';
import type { Recipe, Task } from './threads.js';

/** A queue's worker may serve several runs at once. */
const MOST_PLANS = 8;

const plans = new Map<string, Plan>();

async function planFor(recipe: string): Promise<Plan> {
  const known = plans.get(recipe);
  if (known) return known;
  const { conditions, ...experiment } = JSON.parse(recipe) as Recipe<string>;
  const variations = conditions.map((condition) => ({ ...condition, values: {} }));
  const plan = await planOf(experiment, variations);
  if (plans.size >= MOST_PLANS) plans.clear();
  plans.set(recipe, plan);
  return plan;
}

/** What a worker thread runs. */
export default async function playTask(task: Task): Promise<BatchResult> {
  try {
    return playBatch(await planFor(task.recipe), task);
  } catch (error) {
    return { records: [], failure: caughtRefusal(error), milliseconds: 0 };
  }
}
