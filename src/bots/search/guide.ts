import type { BaseAction, BaseState, BaseView } from '../../core/ruleset.js';
import type { Bot } from '../bot.js';

/** What a search is told about one game. With none of it, it plays each guess out at random. */
export interface Guide<
  State extends BaseState = BaseState,
  Action extends BaseAction = BaseAction,
  View extends BaseView = BaseView,
> {
  /** Its choice is tried first at every node, wins ties, and plays both sides in the playouts. */
  readonly bot?: Bot<View, Action>;
  /**
   * How well a player stands in a guessed game that is not over, from 0 (lost) to 1 (won). Without
   * it, a playout that `depth` cuts short counts as a draw.
   */
  evaluate?(state: State, player: string): number;
  /** The most actions in a playout. It goes to the end of the game by default. */
  readonly depth?: number;
  /** The most actions to compare at the root. It is half of the iterations by default. */
  readonly breadth?: number;
  /** Whether to leave a decision to `bot`, as suits a mixed strategy or a set-up. */
  defers?(view: View): boolean;
}
