import { occupantsOf } from '../../core/pieces.js';
import type { Board } from '../board.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { isHeadquarters } from './forces.js';
import { drawnIn, isInRange, type Hunt, type Kill } from './kills.js';
import { reachOf } from './reach.js';

/** What is left to a faction of the turn that it is in. */
interface RestOfTurn {
  readonly turn: number;
  readonly mayMove: boolean;
}

/** A faction's hunt, and the enemies that it can get at. Without `rest`, it has a whole turn. */
export function huntBy(
  board: Board,
  units: readonly Unit[],
  player: Player,
  { turn, mayMove }: RestOfTurn = { turn: Infinity, mayMove: true },
): Hunt & { readonly targets: readonly Unit[] } {
  const occupants = occupantsOf(units, board.cells.length);
  const hunters = units.filter(
    (unit) => unit.player === player && !isHeadquarters(unit) && unit.spentOn !== turn,
  );
  const reach = reachOf({ board, occupants }, hunters, (unit) => mayMove && unit.movedOn !== turn);
  const targets = units.filter(
    (unit) =>
      unit.player !== player && unit.defendedOn !== turn && isInRange(board, reach, unit.at),
  );
  const mayUse = (unit: Unit, cell: number) => cell === unit.at || !occupants[cell];
  return { board, reach, mayUse, targets };
}

/** The units that are left after some eliminations, with the attackers where they fought. */
export function unitsAfter(
  board: Board,
  units: readonly Unit[],
  kills: readonly Kill[],
): readonly Unit[] {
  if (kills.length === 0) return units;
  const ends = new Map<Unit, number | null>();
  for (const { target, plan } of kills) {
    const advancing = drawnIn(board, target, plan);
    for (const part of plan) ends.set(part.unit, part === advancing ? target.at : part.cell);
    ends.set(target, null);
  }
  const left: Unit[] = [];
  for (const unit of units) {
    const at = ends.get(unit);
    if (at !== null) left.push(at === undefined || at === unit.at ? unit : { ...unit, at });
  }
  return left;
}
