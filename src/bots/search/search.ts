import { decode, invalid } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { orThrow, throwRefusal } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import type { BaseAction, BaseState, BaseView } from '../../core/ruleset.js';
import type { Bot, GeneralBot, Situation } from '../bot.js';
import { budgetOf } from './budget.js';
import type { Guide } from './guide.js';
import { tuningFor } from './guides.js';
import { searchFrom } from './root.js';

/** How long a search thinks about each decision. With both limits, it stops at the first. */
export interface SearchSettings {
  /** From 1 to 1,000,000. The default takes some 20 ms in most games of this package, and is 100 in others. */
  readonly iterations?: number;
  /**
   * For apps, since games cannot then be repeated. Pass `performance` or `Date` as the clock. If it
   * does not advance, the search ends after `iterations`, or else after a number that suits the time.
   */
  readonly timeLimit?: { readonly milliseconds: number; readonly clock: { now(): number } };
}

function checkSettings({ iterations, timeLimit }: SearchSettings, guide: Guide | undefined): void {
  const check = (codec: c.Codec<number>, value: unknown, path: string) =>
    value === undefined || orThrow(decode(codec, value, 'invalid-bots', path));
  check(c.integer(1, 1_000_000), iterations, '/iterations');
  check(c.number(1, 1e9), timeLimit && (timeLimit.milliseconds ?? null), '/timeLimit/milliseconds');
  if (timeLimit && typeof timeLimit.clock?.now !== 'function') {
    throwRefusal(invalid('invalid-bots', '/timeLimit/clock', 'expected `performance` or `Date`.'));
  }
  check(c.integer(0), guide?.depth === Infinity ? undefined : guide?.depth, '/guide/depth');
}

/**
 * Makes a bot that plays any ruleset by information-set Monte Carlo tree search. It has a guide for
 * each game of this package. Bad settings are thrown as a refusal.
 */
export function createSearch(settings?: SearchSettings): GeneralBot;
/** Makes a search with a guide of your own. An empty guide gives plain tree search. */
export function createSearch<S extends BaseState, A extends BaseAction, V extends BaseView>(
  settings: SearchSettings & { readonly guide: Guide<S, A, V> },
): Bot<V, A>;
export function createSearch(settings: SearchSettings & { readonly guide?: Guide } = {}): Bot {
  checkSettings(settings, settings.guide);
  const { iterations, guide: ownGuide } = settings;
  const timeLimit = settings.timeLimit && { ...settings.timeLimit };
  const limits = [iterations, timeLimit && `${timeLimit.milliseconds}ms`].filter(Boolean);
  return {
    name: ['search', ...limits].join(':'),
    choose(situation: Situation) {
      const [first, second] = situation.actions;
      if (first && !second) return first;
      const tuning = tuningFor(situation.ruleset);
      const guide = ownGuide ?? tuning.guide;
      if (guide.bot && guide.defers?.(situation.view)) return guide.bot.choose(situation);
      const view = adopted(situation.view);
      return searchFrom(
        { ...situation, view },
        guide,
        budgetOf({ iterations, timeLimit }, tuning.iterations),
      );
    },
  };
}

/** Tree search with its default budget. It plays any ruleset. */
export const search: GeneralBot = createSearch();
