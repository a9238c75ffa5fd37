import { costsFrom, remembered, type Costs } from '../../bots/marches.js';
import { best } from '../../bots/scoring.js';
import { friendlyCityCells, isFriendlyCity } from '../cities.js';
import { MF, type Board } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { UnitType } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { obstacleAt } from '../movement/entry.js';
import { airLift, fareOf } from '../optional/air/air-lift.js';
import { isInForce } from '../optional/hooks.js';
import { logisticsOf } from '../optional/supply/lines.js';
import { stockOf } from '../stocks.js';
import { falloutAt } from './danger.js';
import { errandsOf } from './errands.js';
import type { Outlook, Piece } from './outlook.js';
import { isParatrooper } from './paratroopers.js';
import { prizeAt } from './stakes.js';
import { isolationAt } from './supply.js';
import { crossingFor, shortfallAt, worthOfWaiting } from './territory.js';

/** More hexes than lie between any two on the printed maps. */
const AFAR = 40;

/** A unit that is this near to its quarry gains nothing by coming nearer. */
const AT_HAND = 3;

/** How many times as hard a unit is drawn to the goal of an errand as to the enemy. */
const ZEAL = 2;

/** What it costs to stand on ice, which may thaw. */
const THAW = 10;

/** §20.2 What it is worth to stand over a logistic unit, which the enemy could otherwise take. */
const ESCORT = 1.5;

/** About how many movement factors it is from each cell to a goal, for a type of unit. */
const marchTo = remembered((board: Board, type: UnitType, goal) => {
  const { admits, stepCost } = board;
  // Half of each step is counted as a plain hex, so that a unit does not cling to the roads.
  const cost = (from: number, to: number) =>
    admits[type][to] ? (stepCost(to, from) + MF) / 2 : Infinity;
  const sixths = costsFrom(board, [goal], cost, (cell) => 3 * MF * board.distance(cell, goal));
  return (cell) => sixths(cell) / MF;
});

/** §8.1.6, §17.3 How far off a goal is for a unit that waits in a friendly city, to fly on its next turn. */
function byAir(lookups: Lookups, unit: Unit, march: Costs): number {
  if (isParatrooper(lookups, unit)) return AT_HAND;
  if (!isInForce(lookups, airLift) || lookups.board.climate.isWinter) return Infinity;
  const fare = fareOf(lookups, unit);
  if (stockOf(lookups, unit.player, 'airFactors') < fare) return Infinity;
  const zone = lookups.zoneAgainst(unit.player);
  const airfields = friendlyCityCells(lookups, unit.player).filter(
    (cell) => !zone[cell] && !obstacleAt(lookups, unit, cell),
  );
  return unit.mf + 1 + Math.min(...airfields.map((cell) => march(cell)));
}

/** The nearest enemy. From afar, one stands for all those around it, so that few ways need be found. */
function quarryOf({ lookups, player, enemies }: Outlook, here: number): number | undefined {
  const { board } = lookups;
  const nearest = best(enemies, ({ cell }) => -board.distance(here, cell))?.cell;
  if (nearest === undefined || board.distance(here, nearest) <= AFAR) return nearest;
  const landmarks = lookups.once(`landmarks ${player}`, () =>
    enemies.reduce<number[]>(
      (kept, { cell }) =>
        kept.some((other) => board.distance(cell, other) < AFAR) ? kept : [...kept, cell],
      [],
    ),
  );
  return best(landmarks, (cell) => -board.distance(here, cell));
}

/** Gives what it costs a piece to be as far as each cell is from its errand, the far side or the enemy. */
export function remotenessOf(outlook: Outlook, { unit, cell: here }: Piece): Costs {
  const { lookups, weights, haste } = outlook;
  const errand = errandsOf(outlook).get(unit);
  const pace = weights.pace * haste;
  if (!errand && (shortfallAt(outlook, unit, here) > 0 || worthOfWaiting(outlook, unit) > 0)) {
    const crossing = crossingFor(outlook, unit);
    return (cell) => ZEAL * pace * crossing(cell);
  }
  const march = marchTo(lookups.board, unit.type, errand?.goal ?? quarryOf(outlook, here) ?? here);
  const flight = byAir(lookups, unit, march);
  return (cell) => {
    const onFoot = march(cell);
    const toGo = flight < onFoot && isFriendlyCity(lookups, unit.player, cell) ? flight : onFoot;
    return errand ? ZEAL * pace * toGo : pace * Math.max(AT_HAND, toGo);
  };
}

/** §12, §14, §19, §20 What the optional rules make it cost a piece to end in a cell. */
export function hazardsAt(outlook: Outlook, piece: Piece, cell: number): number {
  return (
    shortfallAt(outlook, piece.unit, cell) +
    falloutAt(outlook, piece, cell) +
    isolationAt(outlook, piece, cell) +
    (outlook.lookups.board.terrain[cell] === 'sea' ? THAW : 0)
  );
}

/** Gives how good each cell is for a piece to end in, the enemy's reply apart. */
export function postsFor(outlook: Outlook, piece: Piece): (cell: number) => number {
  const remoteness = remotenessOf(outlook, piece);
  const errand = errandsOf(outlook).get(piece.unit);
  const { lookups, player } = outlook;
  const trains = logisticsOf(lookups, player).map(({ at }) => lookups.cell(at));
  const isEscort = (cell: number) =>
    trains.includes(cell) && lookups.unitsAt(cell).every((unit) => unit === piece.unit);
  return (cell) =>
    (isEscort(cell) ? ESCORT : 0) +
    Math.max(prizeAt(outlook, cell, piece.cell), cell === errand?.goal ? errand.worth : 0) -
    remoteness(cell) -
    hazardsAt(outlook, piece, cell);
}
