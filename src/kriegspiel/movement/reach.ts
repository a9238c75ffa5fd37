import { pathTo, type Walk } from '../../core/paths.js';
import { cellsAround } from '../../hex/board.js';
import { breachOf } from '../../hex/zoc.js';
import { houseStepCost } from '../house.js';
import { MF } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { Pace } from '../model/paces.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { zoneFor } from '../zones.js';
import { badWeather, checkEntry, crowdingAt } from './entry.js';

export interface Route {
  readonly unit: Unit;
  readonly path: readonly number[];
  /** In sixths. */
  readonly cost: number;
  readonly pace: Pace;
}

/** §8.1, §14, Figure 10 */
export function movementFactor({ board }: Lookups, unit: Unit): number {
  return unit.mf - (unit.reduced ? 1 : 0) - board.climate.slows;
}

export function isFreeToMarch({ activity, fortified }: Unit): boolean {
  return !fortified && activity !== 'moved' && activity !== 'spent';
}

/** Lets ten steps at a tenth each come to no more than 1. */
const ROUNDING = 1e-9;

/** The paces open to a unit in the movement phase, the ordinary one first. */
export function marchingPaces(lookups: Lookups, unit: Unit): readonly Pace[] {
  const isConfined = unit.activity === 'confined';
  const budget = MF * movementFactor(lookups, unit);
  const zone = zoneFor(lookups, unit, 'move');
  let paces: readonly Pace[] = [{ budget, zone, avoidsZone: isConfined, isOneHex: isConfined }];
  for (const adjust of lookups.hooks.paces) paces = adjust(lookups, unit, paces);
  if (lookups.house.moveCost.length > 0) {
    const cost = (from: number, to: number) => houseStepCost(lookups, unit, from, to);
    paces = paces.map((pace) => ({ ...pace, budget: pace.budget + ROUNDING, cost }));
  }
  const limit = lookups.hooks.stepLimit[0]?.(lookups, unit, paces);
  if (limit) paces = paces.map((pace) => ({ ...pace, limit }));
  return paces;
}

/** §8.1.4, §13.3 Armour goes straight from one zone into another only where neither would stop it. */
function slipsAlong({ zone, wholeZone }: Pace, from: number, to: number): boolean {
  return Boolean(wholeZone?.[from] && wholeZone[to] && (zone[from] === true || zone[to]));
}

/** §8.1.4 */
function isStoppedByZone(pace: Pace, from: number, to: number, isFirstStep: boolean): boolean {
  if ((pace.avoidsZone && pace.zone[to]) || slipsAlong(pace, from, to)) return true;
  const breach = breachOf(pace.zone, from, to, isFirstStep);
  return breach === 'must-stop' || (breach !== null && !pace.breaches?.includes(to));
}

function isOffCourse({ isOneHex = false, gate }: Pace, to: number, isFirstStep: boolean): boolean {
  return isFirstStep ? gate !== undefined && to !== gate : isOneHex;
}

const stepCost = ({ board }: Lookups, pace: Pace, from: number, to: number): number =>
  pace.isFlat ? MF : (pace.cost ?? board.stepCost)(from, to);

function cheapestStep({ board }: Lookups, pace: Pace): number {
  if (pace.cost) return 0;
  return pace.isFlat ? MF : board.cheapestStep;
}

/** How a unit walks at one pace from a cell, which need not be the one that it is in. */
export function walkOf(lookups: Lookups, unit: Unit, pace: Pace, start: number): Walk {
  const admitted = lookups.board.admits[unit.type];
  return {
    budget: lookups.board.isSealed(start) ? -1 : pace.budget,
    cheapestStep: cheapestStep(lookups, pace),
    cost(from, to) {
      const isFirstStep = from === start;
      if (isOffCourse(pace, to, isFirstStep) || isStoppedByZone(pace, from, to, isFirstStep)) {
        return Infinity;
      }
      return !admitted[to] ||
        crowdingAt(lookups, unit, to) ||
        pace.limit?.allows(from, to) === false
        ? Infinity
        : stepCost(lookups, pace, from, to);
    },
  };
}

/** The cells that a unit can reach at any of some paces. */
export function reachOf(lookups: Lookups, unit: Unit, paces: readonly Pace[]): number[] {
  const start = lookups.cell(unit.at);
  const cells: number[] = [];
  for (const pace of paces) {
    for (const { cell } of lookups.board.reachable(start, walkOf(lookups, unit, pace, start))) {
      if (cell !== start) cells.push(cell);
    }
  }
  return paces.length > 1 ? [...new Set(cells)] : cells;
}

/** The default way to a cell: the cheapest, at the first pace that gets there. */
export function routeTo(
  lookups: Lookups,
  unit: Unit,
  paces: readonly Pace[],
  goal: number,
): Route | null {
  const { board } = lookups;
  const start = lookups.cell(unit.at);
  for (const pace of paces) {
    const least = cheapestStep(lookups, pace);
    const estimate = (cell: number) => least * board.distance(cell, goal);
    const end = board.cheapest(start, goal, walkOf(lookups, unit, pace, start), estimate);
    if (end) return { unit, path: pathTo(end), cost: end.cost, pace };
  }
  return null;
}

/** Follows a path that a player has spelt out, and says where it fails. */
export function follow(
  lookups: Lookups,
  unit: Unit,
  pace: Pace,
  path: readonly number[],
): Route | Refusal {
  const { board } = lookups;
  let from = lookups.cell(unit.at);
  let cost = 0;
  if (board.isSealed(from)) return badWeather(lookups);
  for (const [step, to] of path.entries()) {
    const where = { unit: unit.id, hex: board.label(to) };
    if (!board.areAdjacent(from, to)) {
      return refuse('broken-path', '§8.1', { from: board.label(from), hex: where.hex });
    }
    const obstacle = checkEntry(lookups, unit, to);
    if (obstacle) return obstacle;
    if (isStoppedByZone(pace, from, to, step === 0)) {
      const hex = board.label(step > 0 && pace.zone[from] ? from : to);
      return refuse('enemy-zoc', '§8.1.4', { unit: unit.id, hex });
    }
    if (pace.limit?.allows(from, to) === false) return pace.limit.refusal;
    cost += stepCost(lookups, pace, from, to);
    if (cost === Infinity) return refuse('no-route', '§8.1', where);
    if (cost > pace.budget || isOffCourse(pace, to, step === 0)) {
      return refuse('too-far', '§8.1', where);
    }
    from = to;
  }
  return { unit, path, cost, pace };
}

/** Every cell that some paces could reach if nothing were in the way. A house rule's costs have no such bound. */
export function horizonOf(lookups: Lookups, unit: Unit, paces: readonly Pace[]): readonly number[] {
  if (paces.some(({ cost }) => cost)) return reachOf(lookups, unit, paces);
  let radius = 0;
  for (const pace of paces) {
    radius = Math.max(radius, Math.floor(pace.budget / cheapestStep(lookups, pace)));
  }
  return cellsAround(lookups.board, lookups.cell(unit.at), radius);
}
