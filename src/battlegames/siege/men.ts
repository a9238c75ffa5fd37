import { required } from '../../core/errors.js';
import { castleOf } from './board/castle.js';
import type { SiegeDraft, SiegeError } from './model/game.js';
import type { Player, UnitType } from './model/names.js';
import type { SiegeState, Unit } from './model/state.js';
import { refuse } from './refusals.js';

/** The man in a square. With some 30 men, a scan is quicker than keeping an index. */
export function unitAt({ units }: SiegeState, cell: number): Unit | undefined {
  for (const unit of units) if (unit.at === cell) return unit;
  return undefined;
}

/** A side's own man on the board, if it has one of that id. */
export function ownUnit({ units }: SiegeState, player: Player, id: string): Unit | undefined {
  return units.find((unit) => unit.id === id && unit.player === player);
}

/** A man who is known to be on the board. */
export function unitOf({ units }: SiegeState, id: string): Unit {
  for (const unit of units) if (unit.id === id) return unit;
  throw new Error(`Expected to find ${id} on the board.`);
}

/** The same man in the draft. */
export function writable(game: SiegeDraft, state: SiegeState, unit: Unit) {
  return required(game.units[state.units.indexOf(unit)]);
}

/** The cell of a square that is known to be on the board. */
export function cellOf({ rules }: Pick<SiegeState, 'rules'>, square: string): number {
  return required(castleOf(rules).grid.find(square), 'a square of the board');
}

export function labelOf({ rules }: Pick<SiegeState, 'rules'>, cell: number): string {
  return castleOf(rules).grid.label(cell);
}

export function checkOnBoard(
  { rules }: SiegeState,
  square: string,
  rule: string,
): SiegeError | null {
  return castleOf(rules).grid.find(square) === undefined
    ? refuse('off-board', rule, { square })
    : null;
}

/** Whether a side has a man of some type at the side of the board. */
export function isInReserve({ reserve }: SiegeState, player: Player, type: UnitType): boolean {
  return reserve.some((man) => man.type === type && man.player === player);
}

/** Puts the next waiting man of some type on the board, and gives his id. */
export function bringOn(
  game: SiegeDraft,
  state: SiegeState,
  { player, unitType: type, to }: { player: Player; unitType: UnitType; to: string },
  movedOn: number,
): string {
  const index = state.reserve.findIndex((man) => man.type === type && man.player === player);
  const { id } = required(state.reserve[index]);
  game.reserve.splice(index, 1);
  game.units.push({ id, player, type, at: cellOf(state, to), movedOn, attackedOn: 0 });
  return id;
}
