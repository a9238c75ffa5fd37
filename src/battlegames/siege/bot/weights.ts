import type { Player } from '../model/names.js';
import type table from './weights.json';

/** What the heuristic cares for, in steps toward a goal. `fit/games/siege.ts` explains each. */
export type Weights = Readonly<typeof table.heuristic>;

/** What each feature of a position adds to the log-odds of the castle's fall, by the side whose turn it is. */
export type Forecast = Readonly<Pick<typeof table, Player>>;

/** What one side makes of the blows in prospect. */
export interface Temper {
  readonly player: Player;
  /** The cost of a man of its own who is killed, and of each step that one is driven from the donjon. */
  readonly life: number;
  readonly setback: number;
  /** The worth of a man of its own who will still have a blow to strike when he has been struck. */
  readonly contact: number;
  /** The worth of an enemy who is left no retreat, and of one who can be struck. */
  readonly trap: number;
  readonly pressure: number;
}

export function temperOf(weights: Weights, player: Player): Temper {
  return {
    player,
    life: weights[`${player}Life`],
    setback: player === 'attacker' ? weights.setback : 0,
    contact: weights[`${player}Contact`],
    trap: weights[`${player}Trap`],
    pressure: weights[`${player}Pressure`],
  };
}
