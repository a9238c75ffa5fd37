import { placePiece } from '../../core/pieces.js';
import { boardOf } from './board.js';
import type { BorderRaidersEvent } from './model/events.js';
import type { RaidReferee } from './model/game.js';
import type { Player, UnitType } from './model/names.js';
import type { BorderRaidersState as State, Unit } from './model/state.js';
import type { BorderRaidersRules } from './model/tables.js';

/** All that the tables need to know of a man. */
export type Kind = Pick<Unit, 'player' | 'type'>;

export function newUnit(id: string, player: Player, type: UnitType, at: number): Unit {
  return { id, player, type, at, movedOn: 0, firedOn: 0, shakenUntil: 0 };
}

/** The id of a side's next piece of a type, such as `karl-archers-2`. */
export function nextId(placed: readonly Kind[], player: Player, type: UnitType): string {
  const alike = placed.filter((unit) => unit.player === player && unit.type === type);
  return `${player}-${type}-${alike.length + 1}`;
}

/** §5 The men of the side to move who still may. An `id` asks about only that one. */
export function yetToMove({ units, toMove, turn }: State, id?: string): Unit[] {
  const men: Unit[] = [];
  for (const man of units) {
    if (man.movedOn === turn || man.player !== toMove) continue;
    if (id === undefined || id === man.id) men.push(man);
  }
  return men;
}

export function menIn({ units }: State, player: Player, cell: number): Unit[] {
  return units.filter((unit) => unit.at === cell && unit.player === player);
}

export function countIn({ units }: State, player: Player, cell: number): number {
  let count = 0;
  for (const unit of units) if (unit.at === cell && unit.player === player) count++;
  return count;
}

/** §8 Whether a space holds men of both sides. */
export function isContested(state: State, cell: number): boolean {
  return countIn(state, 'karl', cell) > 0 && countIn(state, 'conrad', cell) > 0;
}

/** §1 The fighting value of some men together. */
export function fightingValue({ armies }: BorderRaidersRules, men: readonly Kind[]): number {
  return men.reduce((sum, { player, type }) => sum + armies[player][type].fightingValue, 0);
}

/** §5 The town and Castle Grimmigen have no limit, since §4 puts more than four men in each. */
export function hasRoom(state: State, player: Player, cell: number, arrivals: number): boolean {
  if (countIn(state, player, cell) + arrivals <= state.rules.figures.stackLimit) return true;
  const { town, castleGrimmigen } = boardOf(state.rules);
  return cell === town || cell === castleGrimmigen;
}

/** §8 A retreat never leaves Karl's men able to attack in their next turn. */
export function isShaken({ turn }: State, unit: Unit): boolean {
  return unit.shakenUntil >= turn;
}

/** §8, §9 Takes a man off the board. */
export function kill(
  referee: RaidReferee,
  { id, player, type, at }: Unit,
  cause: Extract<BorderRaidersEvent, { type: 'eliminated' }>['cause'],
): void {
  const { game, before, emit } = referee;
  placePiece(game.units, id, game.eliminated, () => ({ id, player, type }));
  emit?.({ type: 'eliminated', player, unit: id, at: boardOf(before.rules).grid.label(at), cause });
}
