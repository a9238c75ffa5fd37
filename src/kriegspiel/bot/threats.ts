import { total } from '../../bots/scoring.js';
import { isAtPeace } from '../combat/engagement.js';
import { MF } from '../map/board.js';
import { isFreeToMarch, marchingPaces, movementFactor, reachOf } from '../movement/reach.js';
import { planAssaults } from './assaults.js';
import { frontsOf, type Approach } from './fronts.js';
import type { Outlook, Piece } from './outlook.js';
import { dropZonesFor, isReadyToDrop } from './paratroopers.js';

/** The cells beside the enemy that a piece could march to. */
function marchesOf({ lookups, player, enemies }: Outlook, piece: Piece): number[] {
  const { board, house } = lookups;
  const range = 1 + (MF * movementFactor(lookups, piece.unit)) / board.cheapestStep;
  const isNear = ({ cell }: Piece) => board.distance(cell, piece.cell) <= range;
  if (house.moveCost.length === 0 && !enemies.some(isNear)) return [];
  const zone = lookups.zoneAgainst(player);
  const cells = reachOf(lookups, piece.unit, marchingPaces(lookups, piece.unit));
  return [piece.cell, ...cells].filter((cell) => zone[cell]);
}

function approachesOf(outlook: Outlook, piece: Piece): Approach[] {
  const { lookups, weights } = outlook;
  const [cells, cost] = isReadyToDrop(lookups, piece.unit)
    ? [dropZonesFor(lookups, piece.unit), weights.commitment + weights.drop]
    : [marchesOf(outlook, piece), weights.commitment];
  return cells.map((cell) => ({ piece, cell, cost }));
}

/** What the faction to move would gain by the best attacks that it can still get to. */
export function worthOfOffensive(outlook: Outlook): number {
  if (isAtPeace(outlook.lookups)) return 0;
  const settled = outlook.own.filter(({ unit }) => !isFreeToMarch(unit));
  const approaches = outlook.own
    .filter(({ unit }) => isFreeToMarch(unit))
    .flatMap((piece) => approachesOf(outlook, piece));
  if (approaches.length === 0) return 0;
  const assaults = planAssaults(outlook, frontsOf(outlook, settled, approaches));
  return total(assaults, ({ worth }) => worth);
}
