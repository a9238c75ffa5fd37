import { best, least } from '../../bots/scoring.js';
import type { Action } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import { isInSupply, logisticsOf } from '../optional/supply/lines.js';
import type { Outlook, Piece } from './outlook.js';

/** How many hexes further back a logistic unit will stay, to be under the guard of a friend. */
const GUARDED = 2;

const isAbroad = ({ lookups, player }: Outlook, cell: number): boolean =>
  lookups.board.nation[cell] === opponentOf(player);

/** §20 What it costs to end a second turn cut off in the enemy's nation. */
export function isolationAt(outlook: Outlook, { unit, cf }: Piece, cell: number): number {
  if (unit.turnsCutOff === 0 || !isAbroad(outlook, cell)) return 0;
  const { lookups } = outlook;
  return isInSupply(lookups, { ...unit, at: lookups.board.label(cell) }) ? 0 : cf / 2;
}

/**
 * §20.2 Brings a logistic unit up behind the unit that is nearest the enemy, and has none by it. While the
 * army is abroad, the rearmost stays back, since an attack would use it up and leave the army cut off.
 */
export function bringUpSupply(
  outlook: Outlook,
  moves: readonly Action<'move-logistics'>[],
): Action<'move-logistics'> | undefined {
  if (moves.length === 0) return undefined;
  const { lookups, player, own, enemies } = outlook;
  const gap = (cell: number, others: readonly { cell: number }[]) =>
    least(others, (other) => lookups.board.distance(cell, other.cell), 99);
  const trains = logisticsOf(lookups, player).map((unit) => ({
    ...unit,
    cell: lookups.cell(unit.at),
  }));
  const isBaseNeeded = own.filter(({ cell }) => isAbroad(outlook, cell)).length > 2;
  const waiting = trains.filter(({ hasMoved }) => !hasMoved);
  const base = isBaseNeeded ? best(waiting, ({ cell }) => gap(cell, own)) : undefined;
  const next = moves.find(({ unit }) => unit !== base?.id)?.unit;

  const placed = trains.filter(({ hasMoved }) => hasMoved);
  const spearhead = best(own, ({ cell }) => Math.min(3, gap(cell, placed)) - gap(cell, enemies));
  return best(
    moves.filter(({ unit }) => unit === next),
    ({ to }) => {
      const cell = lookups.cell(to);
      const room = gap(cell, enemies);
      const safety = (room < 2 ? -99 : 0) + (gap(cell, own) === 0 ? GUARDED : 0);
      return safety - gap(cell, spearhead ? [spearhead] : []) + (room === 2 ? 0.5 : 0);
    },
  );
}
