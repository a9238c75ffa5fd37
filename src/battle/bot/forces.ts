import { occupantsOf } from '../../core/pieces.js';
import type { Board } from '../board.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { Whereabouts } from '../movement/routes.js';

/** The units on a board, from one faction's side. */
export interface Forces extends Whereabouts {
  /** Each faction's units but its headquarters. */
  readonly friends: readonly Unit[];
  readonly enemies: readonly Unit[];
  readonly home: Unit | undefined;
  readonly enemyHome: Unit | undefined;
}

export const isHeadquarters = ({ type }: Unit): boolean => type === 'headquarters';

/** Sorts some units into a faction's friends and enemies. */
export function forcesOf(board: Board, units: readonly Unit[], player: Player): Forces {
  const friends: Unit[] = [];
  const enemies: Unit[] = [];
  let home: Unit | undefined;
  let enemyHome: Unit | undefined;
  for (const unit of units) {
    if (!isHeadquarters(unit)) (unit.player === player ? friends : enemies).push(unit);
    else if (unit.player === player) home = unit;
    else enemyHome = unit;
  }
  const occupants = occupantsOf(units, board.cells.length);
  return { board, occupants, friends, enemies, home, enemyHome };
}
