import type { AsyncBot } from '../bots/bot.js';
import { failure, throwRefusal } from '../core/errors.js';
import type { Toolkit } from '../toolkit.js';
import { toolkits } from '../tools/toolkits.js';
import { findBot } from './find-bot.js';
import { findToolkit, type WantedGame } from './find-toolkit.js';
import type { Found } from './modules.js';
import { findMetrics, type Metrics } from './own-metrics.js';

/** Users' rulesets by id and bots by name. A row or a job may ask for these, and for no file or command. */
export interface OwnCode {
  readonly rulesets: ReadonlyMap<string, Found<Toolkit>>;
  readonly bots: ReadonlyMap<string, Found<AsyncBot>>;
  readonly metrics: readonly Found<Metrics>[];
}

/** Some rulesets or bots by name. A refusal is thrown if two that differ have the same one. */
export function shelve<T>(
  all: readonly Found<T>[],
  nameOf: (value: T) => string,
): Map<string, Found<T>> {
  const shelf = new Map<string, Found<T>>();
  for (const found of all.filter(({ isOwn }) => isOwn)) {
    const name = nameOf(found.value);
    if ((shelf.get(name) ?? found).value !== found.value) {
      const message = `Two are named "${name}", and they are told apart by name. Rename one.`;
      throwRefusal(failure('invalid-experiment', message));
    }
    shelf.set(name, found);
  }
  return shelf;
}

async function inTurn<A, B>(all: readonly A[], load: (one: A) => Promise<B>): Promise<B[]> {
  const loaded: B[] = [];
  for (const one of all) loaded.push(await load(one));
  return loaded;
}

/** Loads the rulesets, bots and metrics that a user has named. A refusal is thrown. */
export async function loadOwnCode(
  rulesets: readonly WantedGame[] = [],
  bots: readonly (string | AsyncBot)[] = [],
  metrics: readonly string[] = [],
): Promise<OwnCode> {
  return {
    rulesets: shelve(await inTurn(rulesets, findToolkit), ({ ruleset }) => ruleset.id),
    bots: shelve(await inTurn(bots, findBot), ({ name }) => name),
    metrics: await inTurn(metrics, findMetrics),
  };
}

/** This package's toolkits and a user's, by id. A user's takes the place of one with its id. */
export function knownToolkits(own: OwnCode): Map<string, Toolkit> {
  const known = new Map(Object.entries(toolkits) as [string, Toolkit][]);
  for (const [id, { value }] of own.rulesets) known.set(id, value);
  return known;
}
