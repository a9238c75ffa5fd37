import { required } from '../../../core/errors.js';
import { friendlyCityCells } from '../../cities.js';
import type { Refusal, Survey } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import type { Unit } from '../../model/pieces.js';
import { isFreeToMarch, marchingPaces, reachOf, walkOf, type Pace } from '../../movement/reach.js';
import { refuse } from '../../refusals.js';
import { airLift, checkFlight } from '../air/air-lift.js';
import { checkUnfortify } from '../fortifying.js';
import { isInForce, type Hooks } from '../hooks.js';
import { isAbroad, isBound } from './deals.js';

/* §22.1 A faction that must withdraw leaves the enemy's nation as fast as it can. */

/** What it costs to get out of the enemy's nation from a cell: `Infinity` where no way is open. */
type Depth = (cell: number) => number;

const mustWithdraw = (unit: string): Refusal => refuse('must-withdraw', '§22.1', { unit });

/** Searches outward from home, so each step of the search is a step home taken backward. */
function depthBy(
  survey: Survey,
  player: Player,
  stepCost: (from: number, to: number) => number,
): Depth {
  const cost = (near: number, far: number) =>
    isAbroad(survey, player, far) ? stepCost(far, near) : 0;
  const home = required(survey.ground.capitals[player].cells[0]);
  const ways = survey.board.reachable(home, { budget: Infinity, cost });
  const costs = new Map(ways.map((way) => [way.cell, way.cost]));
  return (cell) => costs.get(cell) ?? Infinity;
}

/** A ground unit's way home leads round the terrain, the units and the zones that bar it. */
function depthAt(survey: Survey, unit: Unit, paces: readonly Pace[]): Depth {
  const stepCost = (from: number, to: number) =>
    paces.reduce((least, pace) => {
      const walk = walkOf(survey, unit, { ...pace, limit: undefined }, from);
      const cost = walk.cost(from, to, 0);
      return cost <= walk.budget ? Math.min(least, cost) : least;
    }, Infinity);
  return survey.once(`depth ${unit.id}`, () => depthBy(survey, unit.player, stepCost));
}

const depthFor = (survey: Survey, unit: Unit): Depth =>
  depthAt(survey, unit, marchingPaces(survey, unit));

const isUnitAbroad = (survey: Survey, { player, at }: Unit): boolean =>
  isAbroad(survey, player, survey.cell(at));

/** A march enters a hex of the enemy's nation only by a step that leads nearer to home. */
export const homeward: Hooks['stepLimit'] = (survey, unit, paces) => {
  if (!isBound(survey, unit.player, 'withdraw')) return null;
  const depth = isUnitAbroad(survey, unit) ? depthAt(survey, unit, paces) : () => 0;
  return {
    allows: (from, to) => !isAbroad(survey, unit.player, to) || depth(to) < depth(from),
    refusal: mustWithdraw(unit.id),
  };
};

/** The steps open to a logistic unit, which need not leave but goes no deeper. */
export function logisticSteps(
  survey: Survey,
  player: Player,
): (from: number, to: number) => boolean {
  if (!isBound(survey, player, 'withdraw')) return () => true;
  const depth = survey.once(`hexes home ${player}`, () => depthBy(survey, player, () => 1));
  return (from, to) => depth(to) <= depth(from);
}

/** The nearest to home that a unit can get this turn, on foot or by air lift. */
function leastDepth(survey: Survey, unit: Unit): number {
  return survey.once(`withdrawal ${unit.id}`, () => {
    const cells = [survey.cell(unit.at)];
    if (isFreeToMarch(unit) && !isBound(survey, unit.player, 'no-manoeuvres')) {
      cells.push(...reachOf(survey, unit, marchingPaces(survey, unit)));
      const airfields = isInForce(survey, airLift) ? friendlyCityCells(survey, unit.player) : [];
      cells.push(...airfields.filter((cell) => !checkFlight(survey, unit, cell)));
    }
    return Math.min(...cells.map(depthFor(survey, unit)));
  });
}

/** Only a march or an air lift may end in the enemy's nation, and only as far out as the unit can get. */
export const checkWithdrawal: Hooks['checkManoeuvre'] = (survey, { id, player }, to, manner) => {
  if (!isAbroad(survey, player, to) || !isBound(survey, player, 'withdraw')) return null;
  if (manner !== 'march' && manner !== 'air-lift') return mustWithdraw(id);
  const unit = survey.find(player, id);
  if (!unit) {
    const { at } = required(survey.state.logistics.find((train) => train.id === id));
    return logisticSteps(survey, player)(survey.cell(at), to) ? null : mustWithdraw(id);
  }
  const depth = depthFor(survey, unit);
  const isFurthest =
    depth(to) < depth(survey.cell(unit.at)) && depth(to) <= leastDepth(survey, unit);
  return isFurthest ? null : mustWithdraw(id);
};

/** The phase cannot end while a unit could get further out, or could leave its fortification. */
export function checkWithdrawn(survey: Survey): Refusal | null {
  const { toMove } = survey.state;
  if (!isBound(survey, toMove, 'withdraw')) return null;
  const isLagging = (unit: Unit) =>
    unit.fortified
      ? !checkUnfortify(survey, unit)
      : leastDepth(survey, unit) < depthFor(survey, unit)(survey.cell(unit.at));
  const laggard = survey
    .unitsOf(toMove)
    .find((unit) => isUnitAbroad(survey, unit) && isLagging(unit));
  return laggard ? mustWithdraw(laggard.id) : null;
}
