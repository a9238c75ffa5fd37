import { distanceTo } from '../geometry/boxes.js';
import { distance, type Point } from '../geometry/points.js';
import { holds } from '../geometry/polygons.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { spans, type Area, type Board, type River } from '../table/board.js';
import { classFor, printedClassFor } from '../table/footprint.js';

/* What an inch of ground costs on a route, where open ground costs 1. */

export type Mobility = 'foot' | 'horse' | 'guns';

/** Ground that cannot be crossed has a price all the same, so that every place has a route. */
export const BARRED = 60;

/** A unit that passes this near to an obstacle is likely to catch on it. */
const BERTH: Readonly<Record<Mobility, number>> = { foot: 3.5, horse: 3.5, guns: 2 };
const CRAMPED = 3;

const AREA_COSTS = [1, 1, 1.3, 2.5, BARRED];
const WADING_COSTS = [1, 2, 4, 9, BARRED];

/** The areas that house rules give another class for some troops, by their ids. */
export type Reclassed = Readonly<Partial<Record<string, number>>>;

/** The areas that house rules make easier or harder for a unit. */
export function reclassedFor(lookups: Lookups, unit: Unit): Reclassed | undefined {
  if (lookups.house.terrainClass.length === 0) return undefined;
  const changed = lookups.board.areas.filter(
    (area) => classFor(lookups, unit, area) !== printedClassFor(lookups, unit, area),
  );
  return Object.fromEntries(changed.map((area) => [area.id, classFor(lookups, unit, area)]));
}

/** A board on which troops meet those classes. Horse and guns find each area a class harder than it is. */
export function reclassedBoard(board: Board, mobility: Mobility, reclassed: Reclassed): Board {
  const areas = board.areas.map((area) => {
    const met = reclassed[area.id];
    if (typeof met !== 'number') return area;
    return { ...area, class: mobility === 'foot' ? met : Math.max(1, met - 1) };
  });
  return { ...board, areas };
}

function areaCost({ polygon, class: own }: Area, mobility: Mobility, at: Point, scale: number) {
  const berth = BERTH[mobility] * scale;
  if (own === 1 || distance(polygon.centre, at) > polygon.radius + berth) return 1;
  const cost = AREA_COSTS[mobility === 'foot' ? own : own + 1] ?? BARRED;
  if (holds(polygon, at)) return cost;
  return polygon.edges.some((edge) => distanceTo(edge, at) < berth) ? Math.min(cost, CRAMPED) : 1;
}

/** §4.24 Whether troops can get over a river only by a bridge or a ford. */
export const isBarrier = (river: River, mobility: Mobility): boolean =>
  river.class === 4 || (river.class > 1 && mobility === 'guns');

function riverCost(board: Board, river: River, mobility: Mobility, at: Point, cell: number) {
  const strip = river.strips.find((one) => distanceTo(one, at) <= 0.75 * cell);
  if (!strip) return 1;
  let cost = isBarrier(river, mobility) ? BARRED : (WADING_COSTS[river.class] ?? BARRED);
  for (const { at: place, width } of board.crossings.filter((one) => spans(one, river))) {
    const aside = Math.abs((at.x - place.x) * strip.fx + (at.y - place.y) * strip.fy);
    const isAtIt = distance(at, place) <= strip.halfWidth + width / 2 + cell;
    if (isAtIt && aside <= Math.max(width / 2, 0.75 * cell)) {
      cost = Math.min(cost, 1 + aside / cell);
    }
  }
  return cost;
}

/** The cost of the ground round a point, on a grid of cells so many inches across. */
export function goingAt(board: Board, mobility: Mobility, at: Point, cell: number, scale: number) {
  let cost = 1;
  for (const area of board.areas) cost = Math.max(cost, areaCost(area, mobility, at, scale));
  for (const river of board.rivers) {
    cost = Math.max(cost, riverCost(board, river, mobility, at, cell));
  }
  for (const { box } of board.towns) {
    const gap = distanceTo(box, at);
    // §4.23 Foot can go in at one side and out at another.
    if (gap === 0) cost = Math.max(cost, mobility === 'foot' ? 1.5 : BARRED);
    else if (gap < BERTH[mobility] * scale && mobility !== 'foot') cost = Math.max(cost, CRAMPED);
  }
  for (const { strips } of board.fences) {
    if (!strips.some((strip) => distanceTo(strip, at) <= 0.75 * cell)) continue;
    const isOpen = board.gates.some((gate) => distance(gate.at, at) <= cell);
    if (!isOpen) cost = Math.max(cost, mobility === 'guns' ? BARRED : 1.5);
  }
  return cost;
}
