import type { Seed } from '../core/random.js';
import type { BaseAction, BaseState, BaseView, Ruleset } from '../core/ruleset.js';

/** All that a bot is told. It never sees the state, so it cannot peek. */
export interface Situation<
  View extends BaseView = BaseView,
  Action extends BaseAction = BaseAction,
> {
  /** For `preview`, `determinize` and `fork`. */
  readonly ruleset: Ruleset<unknown, BaseState, Action, View>;
  readonly view: View;
  /** The legal actions. There is at least one. */
  readonly actions: readonly Action[];
  /** For this decision's random choices. It says nothing of the game's dice. */
  readonly seed: Seed;
}

/** A player. Given the same situation, it should make the same choice. */
export interface Bot<View extends BaseView = BaseView, Action extends BaseAction = BaseAction> {
  readonly name: string;
  choose(situation: Situation<View, Action>): Action;
}

/** A bot that is not tied to the types of one ruleset. */
export interface GeneralBot {
  readonly name: string;
  choose<View extends BaseView, Action extends BaseAction>(
    situation: Situation<View, Action>,
  ): Action;
}
