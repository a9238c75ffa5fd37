import { setMaxListeners } from 'node:events';
import { basename } from 'node:path';
import { USUAL_SECONDS } from '../bots/waiting.js';
import { invalid } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { required, throwRefusal } from '../core/errors.js';
import { isCommand } from './exec/commands.js';
import { isPath, type Found } from './modules.js';
import { isLoaded, roundSize, type Plan } from './plan.js';
import { Pool, type Task } from './pool.js';
import type { Restraint } from './restricted/restriction.js';
import { begun, onThisThread, runnerOf, type Runner } from './runner.js';

/** What decides a plan's games, as plain data. `Part` stands for a ruleset or a bot. */
export interface Recipe<Part> {
  readonly ruleset: Part;
  readonly seed: string;
  readonly swap: boolean;
  readonly isLeague: boolean;
  readonly explain?: boolean;
  readonly metrics?: Part;
  readonly conditions: readonly {
    readonly name: string;
    readonly scenario: string;
    readonly options: object;
    readonly bots: readonly Part[];
    readonly restraint?: Restraint;
  }[];
}

/** A number of threads. */
export const threadCount = c.integer(1, 256);

/** Enough for the other threads to stay busy while one plays an unusually long game. */
const BATCHES_A_THREAD = 8;

/** The recipe of a plan. `partOf` is also told the ruleset's id or the bot's name. */
export function recipeOf<Part>(
  { ruleset, toolkit, seed, swap, isLeague, explain, metrics, conditions }: Plan,
  partOf: (found: Found<unknown>, name: string) => Part,
): Recipe<Part> {
  return {
    ruleset: partOf(toolkit, ruleset.id),
    seed: `${seed}`,
    swap,
    isLeague,
    ...(explain && { explain: true }),
    ...(metrics && { metrics: partOf(metrics, basename(metrics.source ?? 'metrics')) }),
    conditions: conditions.map(({ name, scenario, changes, bots, restraint }) => ({
      name,
      scenario,
      options: changes,
      bots: bots.map((bot) => partOf(bot, bot.value.name)),
      restraint,
    })),
  };
}

/** A recipe of names and paths, as a `Task` holds it. */
export function packed(recipe: Recipe<string>): Pick<Task, 'recipe' | 'modules' | 'hasCommands'> {
  const parts = new Set([recipe.ruleset, ...recipe.conditions.flatMap(({ bots }) => bots)]);
  if (recipe.metrics !== undefined) parts.add(recipe.metrics);
  const [modules, hasCommands] = [[...parts].filter(isPath), [...parts].some(isCommand)];
  return { recipe: JSON.stringify(recipe), modules, hasCommands };
}

/** The users' rulesets, bots and metrics in a plan. */
export function ownParts({ toolkit, conditions, metrics }: Plan): Found<unknown>[] {
  const parts = [toolkit, ...conditions.flatMap(({ bots }) => bots), ...(metrics ? [metrics] : [])];
  return parts.filter(({ isOwn }) => isOwn);
}

/** This package's bots and rulesets always finish, so a plan with no others needs no limit. */
export function usualSeconds(plan: Plan): number | null {
  return ownParts(plan).length > 0 ? USUAL_SECONDS : null;
}

function sourceOf({ source }: Found<unknown>, name: string): string {
  const problem = `other threads cannot be sent "${name}". Give the path of a module that exports it, or use one worker.`;
  return source ?? throwRefusal(invalid('invalid-experiment', '/workers', problem));
}

/** Plays on other threads, even if there is only one. */
export function onThreads(workers: number): Runner {
  return runnerOf(({ plan, seconds }) => {
    const digests = [...new Set(ownParts(plan).map(({ digest }) => digest))];
    const task = { ...packed(recipeOf(plan, sourceOf)), digests, seconds };
    const threads = Math.min(workers, plan.rounds * roundSize(plan));
    const [pool, ending] = [new Pool(threads), new AbortController()];
    setMaxListeners(0, ending.signal);
    return Promise.resolve({
      batchMilliseconds: 50,
      window: () => BATCHES_A_THREAD * threads,
      send: (batch) => begun(pool.play({ ...task, ...batch }, ending.signal).then(required)),
      close() {
        // In this order, the pool does not replace the threads of the tasks that are dropped.
        const closing = pool.close();
        ending.abort();
        return closing;
      },
    });
  });
}

/** Plays one game at a time under a limit that the user gave: on a thread that can be stopped, if it can. */
export function underLimit(plan: Plan): Runner {
  const isBound = isLoaded(plan) && ownParts(plan).some(({ source }) => source === null);
  return isBound ? onThisThread(plan, true) : onThreads(1);
}

/** Plays one game at a time, on the thread that has the plan's code or on a new one. */
export function oneAtATime(plan: Plan): Runner {
  return isLoaded(plan) ? onThisThread(plan) : onThreads(1);
}
