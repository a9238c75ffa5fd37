import { pathTo, type Walk } from '../../core/paths.js';
import { cellsAround } from '../../hex/board.js';
import { breachOf, type Zone } from '../../hex/zoc.js';
import { MF } from '../map/ground.js';
import type { Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { checkEntry, crowdingAt } from './entry.js';

/** A limit that an optional rule puts on each step of a march. */
export interface StepLimit {
  allows(from: number, to: number): boolean;
  readonly refusal: Refusal;
}

/** One way in which a unit may cover ground. */
export interface Pace {
  /** In sixths of a movement factor. */
  readonly budget: number;
  /** The zone of control that it has to respect. */
  readonly zone: Zone;
  /** §13.3 The zone of all enemy units, where only a part of it stops the unit. */
  readonly wholeZone?: Zone;
  /** Whether it may not enter the zone at all. */
  readonly avoidsZone?: boolean;
  /** Whether it may enter one hex only. */
  readonly isOneHex?: boolean;
  readonly isStrategic?: boolean;
  /** §9.4, §15 Whether every hex costs 1, as in an advance. */
  readonly isFlat?: boolean;
  /** The cells that it may enter straight from the zone, though they lie in it too. */
  readonly breaches?: readonly number[];
  /** The cell that it must enter first. */
  readonly gate?: number;
  readonly limit?: StepLimit;
}

export interface Route {
  readonly path: readonly number[];
  /** In sixths. */
  readonly cost: number;
  readonly pace: Pace;
}

/** §8.1, §14, Figure 10 */
export function movementFactor({ ground }: Survey, unit: Unit): number {
  return unit.mf - (unit.reduced ? 1 : 0) - ground.climate.slows;
}

export function isFreeToMarch({ activity, fortified }: Unit): boolean {
  return !fortified && activity !== 'moved' && activity !== 'spent';
}

/** The paces open to a unit in the movement phase, the ordinary one first. */
export function marchingPaces(survey: Survey, unit: Unit): readonly Pace[] {
  const isConfined = unit.activity === 'confined';
  const budget = MF * movementFactor(survey, unit);
  const zone = survey.zoneAgainst(unit.player);
  let paces: readonly Pace[] = [{ budget, zone, avoidsZone: isConfined, isOneHex: isConfined }];
  for (const adjust of survey.hooks.paces) paces = adjust(survey, unit, paces);
  const limit = survey.hooks.stepLimit[0]?.(survey, unit, paces);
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

const stepCost = ({ ground }: Survey, pace: Pace, from: number, to: number): number =>
  pace.isFlat ? MF : ground.stepCost(from, to);

/** How a unit walks at one pace from a cell, which need not be the one that it is in. */
export function walkOf(survey: Survey, unit: Unit, pace: Pace, start: number): Walk {
  const admitted = survey.ground.admits[unit.type];
  return {
    budget: survey.ground.isSealed(start) ? 0 : pace.budget,
    cost(from, to) {
      const isFirstStep = from === start;
      if (isOffCourse(pace, to, isFirstStep) || isStoppedByZone(pace, from, to, isFirstStep)) {
        return Infinity;
      }
      return !admitted[to] || crowdingAt(survey, unit, to) || pace.limit?.allows(from, to) === false
        ? Infinity
        : stepCost(survey, pace, from, to);
    },
  };
}

/** The cells that a unit can reach at any of some paces. */
export function reachOf(survey: Survey, unit: Unit, paces: readonly Pace[]): number[] {
  const start = survey.cell(unit.at);
  const steps = paces.flatMap((pace) =>
    survey.board.reachable(start, walkOf(survey, unit, pace, start)).slice(1),
  );
  return [...new Set(steps.map(({ cell }) => cell))];
}

/** The default way to a cell: the cheapest, at the first pace that gets there. */
export function routeTo(
  survey: Survey,
  unit: Unit,
  paces: readonly Pace[],
  goal: number,
): Route | null {
  const { board, ground } = survey;
  const start = survey.cell(unit.at);
  for (const pace of paces) {
    const least = pace.isFlat ? MF : ground.cheapestStep;
    const end = board.cheapest(
      start,
      goal,
      walkOf(survey, unit, pace, start),
      (cell) => least * board.distance(cell, goal),
    );
    if (end) return { path: pathTo(end), cost: end.cost, pace };
  }
  return null;
}

/** Follows a path that a player has spelt out, and says where it fails. */
export function follow(
  survey: Survey,
  unit: Unit,
  pace: Pace,
  path: readonly number[],
): Route | Refusal {
  const { board, ground, state } = survey;
  let from = survey.cell(unit.at);
  let cost = 0;
  if (ground.isSealed(from)) return refuse('weather', '§14', { weather: state.weather });
  for (const [step, to] of path.entries()) {
    const where = { unit: unit.id, hex: board.label(to) };
    if (!board.areAdjacent(from, to)) {
      return refuse('broken-path', '§8.1', { from: board.label(from), hex: where.hex });
    }
    const obstacle = checkEntry(survey, unit, to);
    if (obstacle) return obstacle;
    if (isStoppedByZone(pace, from, to, step === 0)) {
      return refuse(
        'enemy-zoc',
        '§8.1.4',
        step > 0 && pace.zone[from] ? { ...where, hex: board.label(from) } : where,
      );
    }
    if (pace.limit?.allows(from, to) === false) return pace.limit.refusal;
    cost += stepCost(survey, pace, from, to);
    if (cost > pace.budget || isOffCourse(pace, to, step === 0)) {
      return refuse('too-far', '§8.1', where);
    }
    from = to;
  }
  return { path, cost, pace };
}

/** Every cell that some paces could reach on open ground. */
export function horizonOf(survey: Survey, unit: Unit, paces: readonly Pace[]): readonly number[] {
  let radius = 0;
  for (const { budget, isFlat } of paces) {
    radius = Math.max(radius, Math.floor(budget / (isFlat ? MF : survey.ground.cheapestStep)));
  }
  return cellsAround(survey.board, survey.cell(unit.at), radius);
}
