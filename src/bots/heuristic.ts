import { adopted } from '../core/ownership.js';
import { createRandom, type Random } from '../core/random.js';
import type { BaseAction, BaseView } from '../core/ruleset.js';
import type { Bot, Situation } from './bot.js';

/** Makes a toolkit's `heuristic` out of a function that picks one of two or more legal actions. */
export function heuristicOf<View extends BaseView, Action extends BaseAction>(
  pick: (
    view: View,
    actions: readonly Action[],
    random: Random,
    ruleset: Situation<View, Action>['ruleset'],
  ) => Action,
): Bot<View, Action> {
  return {
    name: 'heuristic',
    choose({ ruleset, view, actions, seed }) {
      const [first] = actions;
      if (first && actions.length === 1) return first;
      return pick(adopted(view), actions, createRandom(seed), ruleset);
    },
  };
}
