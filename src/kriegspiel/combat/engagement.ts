import { firstRefusal } from '../../core/optional-rules.js';
import type { Front } from '../../hex/combat/plan.js';
import { mayAttack } from '../house.js';
import type { Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Refusal } from '../refusals.js';
import { garrisonOf, isFort } from '../units.js';

/** §22.1 Why a faction may make no attacks or strikes at all. */
export const checkHostilities = (lookups: Lookups, player: Player): Refusal | null =>
  firstRefusal(lookups.hooks.checkHostilities, (check) => check(lookups, player));

/** §22.1 Whether the attacker is barred from combat, and so owes no battles. */
export function isAtPeace(lookups: Lookups): boolean {
  return checkHostilities(lookups, lookups.state.toMove) !== null;
}

/** The cells next to a cell that the defender holds. */
export function enemiesBeside(lookups: Lookups, cell: number): number[] {
  const { board, state } = lookups;
  return board.neighbours(cell).filter((other) => lookups.holdsEnemyOf(state.toMove, other));
}

/** Tests whether a cell has an enemy of a unit that would fight. */
export const isDefendedAgainst = (lookups: Lookups, unit: Unit) => (cell: number) =>
  lookups.holdsEnemyOf(unit.player, cell) && garrisonOf(lookups, cell).length > 0;

/** §9.1 The enemy-held cells in a unit's zone of control. §8.1.5 An invader at sea has its beach only. */
export function cellsInContact(lookups: Lookups, unit: Unit): number[] {
  if (isFort(lookups.rules, unit)) return [];
  const around = lookups.isAtSea(unit)
    ? [unit.beach].flatMap((beach) => (beach ? lookups.cell(beach) : []))
    : lookups.board.neighbours(lookups.cell(unit.at));
  return around.filter(isDefendedAgainst(lookups, unit));
}

/** Those of them that no house rule keeps the unit from attacking. */
export function cellsFacing(lookups: Lookups, unit: Unit): number[] {
  return cellsInContact(lookups, unit).filter((cell) => mayAttack(lookups, unit, cell, 'attack'));
}

/** §9.1 The units of both factions that must fight, as the battles begin. */
export function unitsInContact(lookups: Lookups): Set<Unit> {
  const { hooks, state } = lookups;
  const engaged = new Set<Unit>();
  if (isAtPeace(lookups)) return engaged;
  const zone = lookups.zoneAgainst(state.toMove);
  for (const unit of lookups.unitsOf(state.toMove)) {
    const cells = unit.beach || zone[lookups.cell(unit.at)] ? cellsFacing(lookups, unit) : [];
    if (cells.length === 0 || hooks.checkAttacker.some((check) => check(lookups, unit))) continue;
    engaged.add(unit);
    for (const cell of cells) {
      for (const defender of garrisonOf(lookups, cell)) engaged.add(defender);
    }
  }
  return engaged;
}

/** The units in a cell that have yet to be attacked. */
export function defendersIn(lookups: Lookups, cell: number): Unit[] {
  return lookups
    .unitsAt(cell)
    .filter(({ engaged, player }) => engaged && player !== lookups.state.toMove);
}

/** Who is engaged was settled as the battles began. Contacts made by advances owe nothing. */
export function frontOf(lookups: Lookups): Front {
  return lookups.once('front', () => {
    const { units, toMove } = lookups.state;
    const front = new Map<string, readonly number[]>();
    if (isAtPeace(lookups)) return front;
    for (const unit of units) {
      if (!unit.engaged || unit.player !== toMove) continue;
      const cells = cellsFacing(lookups, unit).filter(
        (cell) => defendersIn(lookups, cell).length > 0,
      );
      if (cells.length > 0) front.set(unit.id, cells);
    }
    return front;
  });
}
