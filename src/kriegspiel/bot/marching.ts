import { best, least, total } from '../../bots/scoring.js';
import type { Action } from '../model/game.js';
import { dangerAt } from './danger.js';
import type { Journey, Traveller } from './offensive.js';
import { pieceOf, type Outlook, type Piece } from './outlook.js';
import { postsFor } from './posts.js';
import { shortfallAt } from './territory.js';

/** What a kind of journey must gain to be worth its risk or its price. */
const THRESHOLDS: Readonly<Record<Journey['type'], number>> = {
  move: 0.05,
  advance: 0.05,
  drop: 1,
  invade: 1,
  'air-lift': 0.2,
};

/** §9.1 What it costs to end a march beside the enemy, and so owe a battle that nobody planned. */
const BLUNDER = 8;

/** What it costs to have no friend on either flank, even when no enemy is near. */
const ALONE = 0.1;

/** A line is best. In a crowd, units bar each other's marches and retreats. */
function disorderAt({ lookups, player, weights }: Outlook, piece: Piece, cell: number): number {
  const friends = lookups.board
    .neighbours(cell)
    .filter((other) => other !== piece.cell && lookups.unitsAt(other)[0]?.player === player);
  return friends.length === 0 ? ALONE : weights.crowding * Math.max(0, friends.length - 2);
}

/** The weight of the enemy's reply. §4 The faction that goes second may go first in the next turn. */
function cautionOf({ lookups, weights, player }: Outlook): number {
  return lookups.state.first === player ? weights.caution : weights.cautionLast;
}

/** The journey that would most better a piece's post, if any would. */
function bestJourney(outlook: Outlook, { piece, journeys, cells }: Traveller): Journey | undefined {
  const { lookups, player } = outlook;
  const zone = lookups.zoneAgainst(player);
  const isMarching = journeys[0]?.type !== 'advance';
  const post = postsFor(outlook, piece);
  const hopeAt = (cell: number) => post(cell) - (isMarching && zone[cell] ? BLUNDER : 0);
  const caution = cautionOf(outlook);
  const riskAt = (cell: number) =>
    caution * dangerAt(outlook, piece, cell) + disorderAt(outlook, piece, cell);

  let most = hopeAt(piece.cell) - riskAt(piece.cell);
  const hopes: { journey: Journey; cell: number; hope: number }[] = [];
  journeys.forEach((journey, index) => {
    const cell = cells[index] ?? piece.cell;
    const hope = hopeAt(cell) - THRESHOLDS[journey.type];
    if (hope > most) hopes.push({ journey, cell, hope });
  });
  // The risk is slow to work out, and is left for those that could still be the best.
  let found: Journey | undefined;
  for (const { journey, cell, hope } of hopes.sort((a, b) => b.hope - a.hope)) {
    if (hope <= most) break;
    const worth = hope - riskAt(cell);
    if (worth > most) [found, most] = [journey, worth];
  }
  return found;
}

/** The units that are nearest the enemy take their posts first, and the rest form up on them. */
export function nextMarch(outlook: Outlook, travellers: readonly Traveller[]): Journey | undefined {
  const { lookups, enemies } = outlook;
  const queue = travellers
    .map((traveller) => ({
      traveller,
      gap: least(enemies, ({ cell }) => lookups.board.distance(cell, traveller.piece.cell), 999),
    }))
    .sort((a, b) => a.gap - b.gap);
  for (const { traveller } of queue) {
    const journey = bestJourney(outlook, traveller);
    if (journey) return journey;
  }
  return undefined;
}

/** A retreat puts a friend in a city, and keeps an enemy out of one. */
const CITY = 8;

/** §9.4 A unit is sent where most of the steering faction's units are near, and fewest of the other's. */
export function chooseRetreat(
  outlook: Outlook,
  options: readonly Action<'retreat'>[],
): Action<'retreat'> | undefined {
  const { lookups, player, own, enemies } = outlook;
  return best(options, ({ unit: id, to }) => {
    const [piece, cell] = [pieceOf(lookups, lookups.unit(id)), lookups.cell(to)];
    const weightOf = (army: readonly Piece[]) =>
      total(army, (other) =>
        other.unit === piece.unit ? 0 : other.cf / (2 + lookups.board.distance(cell, other.cell)),
      );
    const shelter =
      (lookups.board.terrain[cell] === 'city' ? CITY : 0) - shortfallAt(outlook, piece.unit, cell);
    return weightOf(own) - weightOf(enemies) + (piece.unit.player === player ? shelter : -shelter);
  });
}
