import { caughtRefusal, failure, throwRefusal } from '../core/errors.js';
import { playBatch } from './batch.js';
import { restCommands } from './exec/commands.js';
import { withoutCode, type LoadedPlan } from './plan.js';
import type { Task, TaskResult, WatchedTask } from './pool.js';
import { Pulse } from './pulse.js';
import { printWithoutDelay } from './thread-output.js';
import { ownParts, type Recipe } from './threads.js';
import { planProposal } from './tune/settings.js';

/** A queue's worker may serve several runs at once. */
const MOST_PLANS = 8;

const outputRead = printWithoutDelay();

const plans = new Map<string, LoadedPlan>();

async function planFor({ recipe, digests }: Task): Promise<LoadedPlan> {
  const known = plans.get(recipe);
  if (known) return known;
  const { conditions, ...experiment } = JSON.parse(recipe) as Recipe<string>;
  const variations = conditions.map((condition) => ({ values: {}, ...condition }));
  const plan = await planProposal(experiment, variations);
  // A thread may start long after the run or the worker that read the modules first.
  const edited =
    digests && ownParts(plan).find(({ digest, isStale }) => isStale || !digests.includes(digest));
  if (edited) {
    const message = `${edited.source} has changed since it was loaded, or a file that it imports has. Start the run or the worker again.`;
    throwRefusal(failure('invalid-experiment', message));
  }
  if (plans.size >= MOST_PLANS) plans.clear();
  plans.set(recipe, plan);
  return plan;
}

/** Lets this thread's commands end by themselves, and passes on what they print last. */
export async function rest(): Promise<void> {
  await restCommands();
  await outputRead();
}

/** What a worker thread runs. */
export default async function playTask(task: WatchedTask): Promise<TaskResult> {
  const pulse = new Pulse(task.cells);
  pulse.beat(-1, -1, -1);
  try {
    const plan = await planFor(task);
    const { seconds } = task;
    const result = await pulse.during(seconds, () => playBatch(plan, task, { seconds, pulse }));
    return task.count === 0 ? { ...result, plan: withoutCode(plan) } : result;
  } catch (error) {
    return { records: [], failure: caughtRefusal(error), milliseconds: 0 };
  } finally {
    await outputRead();
  }
}
