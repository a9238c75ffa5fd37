import type { Draft } from 'immer';
import { required } from '../core/errors.js';
import { perCell } from '../hex/board.js';
import type { Field } from './field.js';
import type { BattleDraft } from './model/game.js';
import type { Player, UnitType } from './model/names.js';
import type { BattleState, Unit } from './model/state.js';

/** The unit in each cell, if any. */
export type Occupants = (Unit | undefined)[];

/** Where the units stand, leaving out the one called `lifted`. */
export function occupantsOf(state: BattleState, field: Field, lifted?: string): Occupants {
  const occupants = perCell<Unit | undefined>(field.board, undefined);
  for (const unit of state.units) {
    if (lifted === undefined || unit.id !== lifted) occupants[unit.at] = unit;
  }
  return occupants;
}

export function unitAt(state: BattleState, cell: number): Unit | undefined {
  return state.units.find((unit) => unit.at === cell);
}

/** A faction's unit. An enemy's id finds nothing, so that probing for ids reveals nothing. */
export function ownUnit(state: BattleState, player: Player, id: string): Unit | undefined {
  return state.units.find((unit) => unit.id === id && unit.player === player);
}

/** The unit with an id that has been checked already. */
export function unitCalled(state: BattleState, id: string): Unit {
  return required(
    state.units.find((unit) => unit.id === id),
    'the unit on the board',
  );
}

/** The writable counterpart of a unit of `state`, found without drafting the others. */
export function editable(game: BattleDraft, state: BattleState, unit: Unit): Draft<Unit> {
  return required(game.units[state.units.indexOf(unit)], 'the unit on the board');
}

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
export function named({ board }: Field, { id, type, at }: Unit) {
  return { unit: id, unitType: type, at: board.label(at) };
}

/** What an event says of a unit that may be face down. */
export function identityOf({ id, player, faceDown }: Unit) {
  return { player, unit: id, ...(faceDown && { cover: faceDown.cover }) };
}
