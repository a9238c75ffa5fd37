import { fieldOf, type Field } from '../field.js';
import { cellOf } from '../map.js';
import type { BattleError } from '../model/game.js';
import type { BattleState, Unit, Vacated } from '../model/state.js';
import * as refuse from '../refusals.js';
import { named, unitCalled } from '../units.js';

/** §7 A unit advances only where it could also move. */
export function checkEntry(field: Field, unit: Unit, to: number): BattleError | null {
  const hex = field.board.label(to);
  if (!field.admits(unit.type, to)) {
    return refuse.prohibitedTerrain('§7', unit.type, hex, field.terrainAt(to));
  }
  return field.isPassable(unit.at, to) ? null : refuse.riverInTheWay(named(field, unit), hex);
}

/** The victors that can enter the hex which they emptied. */
export function ableToAdvance(state: BattleState, { hex, attackers }: Vacated): string[] {
  const field = fieldOf(state);
  return attackers.filter((id) => !checkEntry(field, unitCalled(state, id), cellOf(field, hex)));
}
