import type { Bot } from '../bots/bot.js';
import { failure, throwRefusal } from '../core/errors.js';
import type { Ruleset } from '../core/ruleset.js';
import { findBot } from './find-bot.js';
import { findRuleset } from './find-ruleset.js';
import type { Found } from './modules.js';

/** Users' rulesets by id and bots by name. A row or a job may ask for these, and for no file. */
export interface OwnCode {
  readonly rulesets: ReadonlyMap<string, Found<Ruleset>>;
  readonly bots: ReadonlyMap<string, Found<Bot>>;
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

/** Loads the rulesets and bots that a user has named. A refusal is thrown. */
export async function loadOwnCode(
  rulesets: readonly (string | Ruleset)[] = [],
  bots: readonly (string | Bot)[] = [],
): Promise<OwnCode> {
  return {
    rulesets: shelve(await inTurn(rulesets, findRuleset), ({ id }) => id),
    bots: shelve(await inTurn(bots, findBot), ({ name }) => name),
  };
}
