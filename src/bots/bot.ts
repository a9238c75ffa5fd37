import type { Seed } from '../core/random.js';
import type { BaseAction, BaseState, BaseView, Ruleset } from '../core/ruleset.js';
import type { Scene } from '../core/scene.js';

/** All that a bot is told. It never sees the state, so it cannot peek. */
export interface Situation<
  View extends BaseView = BaseView,
  Action extends BaseAction = BaseAction,
> {
  /** For `preview`, `determinize` and `fork`. */
  readonly ruleset: Ruleset<unknown, BaseState, Action, View>;
  /** The game's toolkit, if it was given in place of its ruleset. */
  readonly toolkit?: BotKit;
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

/** A player that may answer with a promise, for `playMatchAsync` and runs. Every `Bot` is one. */
export interface AsyncBot<
  View extends BaseView = BaseView,
  Action extends BaseAction = BaseAction,
> {
  readonly name: string;
  choose(situation: Situation<View, Action>): Action | PromiseLike<Action>;
}

/** A bot that is not tied to the types of one ruleset. */
export interface GeneralBot {
  readonly name: string;
  choose<View extends BaseView, Action extends BaseAction>(
    situation: Situation<View, Action>,
  ): Action;
}

/** What a search is told about one game. With none of it, it plays each guess out at random. */
export interface Guide<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
> {
  /** Its choice is tried first, stands unless another proves better, and plays out both sides. */
  readonly bot?: Bot<View, Action>;
  /** The search's default budget. It is 100 without this. */
  readonly iterations?: number;
  /** The most actions in a playout. It goes to the end of the game by default. */
  readonly depth?: number;
  /**
   * How well a player stands in a guessed game that is not over, from 0 (lost) to 1 (won). Without
   * it, a playout that `depth` cuts short counts as a draw. `ruleset` is the one that is being
   * played, which may have house rules.
   */
  evaluate?(state: State, player: string, ruleset: Ruleset): number;
  /** Those of the legal actions to try first, where there are too many to try them all. */
  shortlist?(state: State, actions: readonly Action[], ruleset?: Ruleset): readonly Action[];
  /** Whether to leave a decision to `bot`, as suits a secret choice or a set-up. The tree ends there. */
  defers?(view: View): boolean;
  /** With this and a `bot`, the search plans the rest of the phase, and grows no tree. `depth` is then 0 by default. */
  readonly planning?: Planning<State, Action, View>;
}

/** How a search plans, in a game where a player takes many actions in a row. `{}` suits most. */
export interface Planning<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
> {
  /** Other ways to play than the guide's `bot`. Each drafts a plan, and the search mixes them group by group. */
  readonly scripts?: readonly Bot<View, Action>[];
  /** The part of the budget that may go to drafts, from 0 to 1. Later scripts then wait for a larger budget. It is 1 by default. */
  readonly draftingShare?: number;
  /** The piece that an action moves, which is its `unit` by default. A new order for it replaces the planned ones. */
  actorOf?(action: Action): string | undefined;
  /** The pieces that follow one script together. By default each is on its own. */
  groupOf?(action: Action, view: View): string | undefined;
  /** Whether to try an action as a change to the plan. The scripts may still choose one that is not. */
  isWorthTrying?(action: Action, view: View): boolean;
  /** Whether a plan has reached its end. By default it ends with its phase. It always ends at a roll. */
  isOver?(view: View, first: View): boolean;
  /** Whether an action ends a plan, which is then judged by the position before it. That suits one whose worth `evaluate` foresees. */
  isLast?(action: Action): boolean;
  /** What another player is taken to answer in the middle of a plan, such as to hold fire. Without this, or if it is refused, the plan ends there. */
  reply?(player: string): Action;
  /** Whether a position can be judged as it is, so that the `depth` actions after a plan are not needed. */
  isQuiet?(state: State): boolean;
  /** Amends the one guess at the secrets on which all plans are tried, as by taking back an enemy's secret choice. */
  guess?(drawn: State, player: string): State;
  /** The gain in `evaluate` that a change must pass to be kept. It is 0 by default. */
  readonly margin?: number;
  /** With this, the best few plans are compared by playing on from them. `{}` plays through the enemy's reply. */
  readonly secondLook?: SecondLook<State, View>;
}

/**
 * How a search compares its best plans: the guide's bot plays on from each, for both sides, on the same guesses and
 * dice. Each action played is an iteration, so the guide's `iterations` should be in the hundreds.
 */
export interface SecondLook<State extends BaseState = BaseState, View extends BaseView = BaseView> {
  /** The share of the budget that is kept for it, below 1. It is 0.8 by default. */
  readonly share?: number;
  /** The most plans to compare, 3 by default: the best, the bot's own, the scripts', and then the runners-up. */
  readonly finalists?: number;
  /**
   * With this, up to so many plans get one sample each, as far as half of its budget goes. The finalists are the best of
   * those that beat the first choice. It suits a game with little luck, where one sample says much.
   */
  readonly entrants?: number;
  /** The most times to play on from each. By default it is as many as the budget allows. 1 suits a game with no luck. */
  readonly samples?: number;
  /** Whether the horizon is reached, given the view of whoever is to act. By default it is the player's same phase in a later turn. */
  isOver?(view: View, first: View): boolean;
  /** Judges the position at the horizon, in place of the guide's `evaluate`. */
  evaluate?(state: State, player: string, ruleset: Ruleset): number;
  /** Whether the bot's own plan is the one to beat. By default that is the plan that was judged best. */
  readonly trustsBot?: boolean;
  /** How many standard errors are taken off a rival's mean gain. It is 1 by default. */
  readonly caution?: number;
  /** The gain that a rival must then still pass. It is 0 by default. */
  readonly margin?: number;
}

/** The part of a game's toolkit that is for bots. */
export interface BotKit<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
> {
  /** A view in the terms that every game shares. */
  scene?(view: View): Scene;
  /** What the `heuristic` bot plays in this game. */
  readonly heuristic?: Bot<View, Action>;
  /** How the `search` bot searches it. */
  readonly guide?: Guide<State, Action, View>;
}
