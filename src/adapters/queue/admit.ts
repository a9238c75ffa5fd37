import { isCommand } from '../../analysis/exec/commands.js';
import { builtInBot } from '../../analysis/find-bot.js';
import { builtInToolkit } from '../../analysis/find-toolkit.js';
import type { Found } from '../../analysis/modules.js';
import type { OwnCode } from '../../analysis/own-code.js';
import type { Task } from '../../analysis/pool.js';
import { packed, type Recipe } from '../../analysis/threads.js';
import { decode, shown } from '../../core/codec/codec.js';
import { orThrow, required } from '../../core/errors.js';
import { isObject } from '../../core/json.js';
import { VERSION } from '../../core/version.js';
import { jobCodec, type Part } from './job.js';
import { refuseQueue } from './refusal.js';

/** A name is only ever looked up, so no text of a job's can become a command or the path of a module. */
function sourceOf<T>(
  kind: 'ruleset' | 'bot',
  { name, isOwn, digest }: Part,
  own: ReadonlyMap<string, Found<T>>,
  builtIn: (name: string) => Found<T>,
): string {
  if (!isOwn) return required(builtIn(name).source);
  const found = own.get(name);
  if (!found?.source) {
    const what = isCommand(name) ? 'and that very command' : 'FILE';
    return refuseQueue(`It has no ${kind} "${name}". Start each worker with --${kind}s ${what}.`);
  }
  if (digest === null || digest === found.digest) return found.source;
  return refuseQueue(
    `Its file of the ${kind} "${name}" differs from the run's, or one that it imports does. Start the worker again with the same files.`,
  );
}

/** A metrics function has no name of its own, so it is known by the text of its files. */
function metricsSource({ name, digest }: Part, { metrics }: OwnCode): string {
  return (
    metrics.find((found) => found.digest === digest)?.source ??
    refuseQueue(
      `It has no module of metrics with the text of the run's "${name}". Start each worker with --metrics and that file.`,
    )
  );
}

/** Checks a job, and makes it a task for a thread. A refusal is thrown. */
export function admit(job: unknown, own: OwnCode): { run: string; task: Task } {
  const version = isObject(job) ? job.version : undefined;
  if (version !== VERSION) {
    refuseQueue(`It runs Sandtable ${VERSION}, and the job is from version ${shown(version)}.`);
  }
  const { run, recipe, first, count, stride, seconds } = orThrow(
    decode(jobCodec, job, 'invalid-experiment'),
  );
  const { metrics, ...rest } = recipe;
  const local: Recipe<string> = {
    ...rest,
    ...(metrics && { metrics: metricsSource(metrics, own) }),
    ruleset: sourceOf('ruleset', recipe.ruleset, own.rulesets, builtInToolkit),
    conditions: recipe.conditions.map((condition) => ({
      ...condition,
      bots: condition.bots.map((bot) => sourceOf('bot', bot, own.bots, builtInBot)),
    })),
  };
  const digests = [...own.rulesets.values(), ...own.bots.values(), ...own.metrics].map(
    ({ digest }) => digest,
  );
  return { run, task: { ...packed(local), digests, first, count, stride, seconds } };
}
