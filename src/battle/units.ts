import type { Draft } from 'immer';
import type { Board } from './board.js';
import type { Player, UnitType } from './model/names.js';
import type { Unit } from './model/state.js';

/** An id made from where a unit starts, so that it says nothing of its type. */
export function anonymousId(player: Player, cell: number): string {
  return `${player}-${cell + 1}`;
}

export function newUnit(player: Player, type: UnitType, at: number): Draft<Unit> {
  const id = type === 'headquarters' ? `${player}-hq` : anonymousId(player, at);
  return { id, player, type, at, movedOn: 0, spentOn: 0, defendedOn: 0, faceDown: null };
}

/** Units start in the order of their cells, since the order in which they were placed is secret. */
export function inCellOrder<T extends { readonly at: number }>(units: readonly T[]): T[] {
  return units.toSorted((a, b) => a.at - b.at);
}

/** A unit as messages and events name it. */
export function named(board: Board, { id, type, at }: Unit) {
  return { unit: id, unitType: type, at: board.label(at) };
}

/** What an event says of a unit that may be face down. */
export function identityOf({ id, player, faceDown }: Unit) {
  return faceDown ? { player, unit: id, cover: faceDown.cover } : { player, unit: id };
}
