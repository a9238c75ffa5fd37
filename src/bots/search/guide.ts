import type { BaseAction, BaseState, BaseView } from '../../core/ruleset.js';
import type { Bot } from '../bot.js';

/** What a search is told about one game. With none of it, it plays each guess out at random. */
export interface Guide<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
> {
  /** Its choice is tried first, stands unless another proves better, and plays out both sides. */
  readonly bot?: Bot<View, Action>;
  /** The most actions in a playout. It goes to the end of the game by default. */
  readonly depth?: number;
  /**
   * How well a player stands in a guessed game that is not over, from 0 (lost) to 1 (won). Without
   * it, a playout that `depth` cuts short counts as a draw.
   */
  evaluate?(state: State, player: string): number;
  /** Those of the legal actions to try first, where there are too many to try them all. */
  shortlist?(state: State, actions: readonly Action[]): readonly Action[];
  /** Whether to leave a decision to `bot`, as suits a secret choice or a set-up. The tree ends there. */
  defers?(view: View): boolean;
}
