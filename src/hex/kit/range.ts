import { lineOfSight } from '../sight.js';
import type { HexUnit } from './fields.js';
import type { HexLookups } from './lookups.js';

/** Why a unit cannot attack a hex. */
type Hindrance =
  'cannot-attack' | 'out-of-range' | 'hexside-blocks' | 'engaged' | 'no-line-of-sight';

/** The cells next to a unit whose enemies it is in contact with: no hexside keeps them apart. */
export function contactsOf(lookups: HexLookups, unit: HexUnit): number[] {
  const from = lookups.cell(unit.at);
  const isOpen = (to: number) =>
    !lookups.ground.across(from, to).some((side) => side.blocksZoc || side.blocksAttack);
  return lookups.board
    .neighbours(from)
    .filter((to) => lookups.holdsEnemyOf(unit.player, to) && isOpen(to));
}

function canSee(lookups: HexLookups, from: number, to: number): boolean {
  const { board, ground, state } = lookups;
  const { unitsBlock, alongHexside } = state.tables.sight;
  return lineOfSight(board, from, to, {
    alongHexside,
    blocks: (cell) =>
      ground.terrain(cell).blocksSight === true || (unitsBlock && lookups.unitsAt(cell).length > 0),
    blocksHexside: (a, b) => ground.across(a, b).some(({ blocksSight }) => blocksSight),
  });
}

function usualHindrance(
  lookups: HexLookups,
  unit: HexUnit,
  from: number,
  to: number,
): Hindrance | null {
  const { attack, range } = lookups.figures(unit);
  const distance = lookups.board.distance(from, to);
  if (attack === 0) return 'cannot-attack';
  if (distance > range) return 'out-of-range';
  if (distance === 1) {
    const isBlocked = lookups.ground.across(from, to).some(({ blocksAttack }) => blocksAttack);
    return isBlocked ? 'hexside-blocks' : null;
  }
  if (contactsOf(lookups, unit).length > 0) return 'engaged';
  return canSee(lookups, from, to) ? null : 'no-line-of-sight';
}

/** What keeps a unit from attacking a cell, next to it or at range, or `null` if nothing does. */
export function hindranceTo(lookups: HexLookups, unit: HexUnit, to: number): Hindrance | null {
  const from = lookups.cell(unit.at);
  const usual = usualHindrance(lookups, unit, from, to);
  const may = lookups.rules.mayAttack?.(!usual, lookups.step(unit, from, to)) ?? !usual;
  return may ? null : (usual ?? 'cannot-attack');
}
