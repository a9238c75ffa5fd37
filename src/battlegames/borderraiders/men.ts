import type { Draft } from 'immer';
import { required } from '../../core/errors.js';
import { countryOf } from './country.js';
import type { BorderRaidersEvent } from './model/events.js';
import type { RaidDraft, RaidReferee } from './model/game.js';
import type { Player, UnitType } from './model/names.js';
import type { BorderRaidersState as State, Unit } from './model/state.js';
import type { BorderRaidersRules } from './model/tables.js';

export function newUnit(id: string, player: Player, type: UnitType, at: number): Unit {
  return { id, player, type, at, movedOn: 0, firedOn: 0, shakenUntil: 0 };
}

/** The id of a side's next piece of a type, such as `karl-archers-2`. */
export function nextId(placed: readonly Unit[], player: Player, type: UnitType): string {
  const alike = placed.filter((unit) => unit.player === player && unit.type === type);
  return `${player}-${type}-${alike.length + 1}`;
}

export function findMan({ units }: State, player: Player, id: string): Unit | undefined {
  return units.find((unit) => unit.id === id && unit.player === player);
}

/** A man who is known to be on the board, to be written to. */
export function draftOf(game: RaidDraft, state: State, id: string): Draft<Unit> {
  return required(game.units[state.units.findIndex((unit) => unit.id === id)], 'the man');
}

export function menIn({ units }: State, player: Player, cell: number): Unit[] {
  return units.filter((unit) => unit.at === cell && unit.player === player);
}

export function countIn({ units }: State, player: Player, cell: number): number {
  let count = 0;
  for (const unit of units) if (unit.at === cell && unit.player === player) count++;
  return count;
}

/** §1 The fighting value of some men together. */
export function fightingValue(
  { armies }: BorderRaidersRules,
  men: readonly Pick<Unit, 'player' | 'type'>[],
): number {
  return men.reduce((sum, { player, type }) => sum + armies[player][type].fightingValue, 0);
}

/** §5 The town and Castle Grimmigen have no limit, since §4 puts more than four men in each. */
export function hasRoom(state: State, player: Player, cell: number, arrivals: number): boolean {
  if (countIn(state, player, cell) + arrivals <= state.rules.figures.stackLimit) return true;
  const { town, castleGrimmigen } = countryOf(state.rules);
  return cell === town || cell === castleGrimmigen;
}

/** §8 A retreat never leaves Karl's men able to attack in their next turn. */
export function isShaken({ turn }: State, unit: Unit): boolean {
  return unit.shakenUntil >= turn;
}

/** §8, §9 Takes a man off the board. */
export function kill(
  game: RaidDraft,
  referee: RaidReferee,
  { id, player, type, at }: Unit,
  cause: Extract<BorderRaidersEvent, { type: 'eliminated' }>['cause'],
): void {
  const { units, rules } = referee.read();
  const index = units.findIndex((unit) => unit.id === id);
  game.units.splice(index, 1);
  game.eliminated.push({ id, player, type });
  referee.emit?.({
    type: 'eliminated',
    player,
    unit: id,
    at: countryOf(rules).grid.label(at),
    cause,
  });
}
