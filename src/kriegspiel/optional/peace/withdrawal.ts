import { required } from '../../../core/errors.js';
import { pieceById } from '../../../core/pieces.js';
import { friendlyCityCells } from '../../cities.js';
import type { Hooks, Lookups } from '../../model/game.js';
import type { Player } from '../../model/names.js';
import type { Pace } from '../../model/paces.js';
import type { Unit } from '../../model/pieces.js';
import { isFreeToMarch, marchingPaces, reachOf, walkOf } from '../../movement/reach.js';
import { refuse, type Refusal } from '../../refusals.js';
import { airLift, checkFlight } from '../air/air-lift.js';
import { checkUnfortify } from '../fortifying.js';
import { isInForce } from '../hooks.js';
import { isAbroad, isBound } from './deals.js';

/* §22.1 A faction that must withdraw leaves the enemy's nation as fast as it can. */

/** What it costs to get out of the enemy's nation from a cell: `Infinity` where no way is open. */
type Depth = (cell: number) => number;

const mustWithdraw = (unit: string): Refusal => refuse('must-withdraw', '§22.1', { unit });

/** Searches outward from home, so each step of the search is a step home taken backward. */
function depthBy(
  lookups: Lookups,
  player: Player,
  stepCost: (from: number, to: number) => number,
): Depth {
  const cost = (near: number, far: number) =>
    isAbroad(lookups, player, far) ? stepCost(far, near) : 0;
  const home = required(lookups.board.capitals[player].cells[0]);
  const ways = lookups.board.reachable(home, { budget: Infinity, cost });
  const costs = new Map(ways.map((way) => [way.cell, way.cost]));
  return (cell) => costs.get(cell) ?? Infinity;
}

/** A ground unit's way home leads round the terrain, the units and the zones that bar it. */
function depthAt(lookups: Lookups, unit: Unit, paces: readonly Pace[]): Depth {
  const stepCost = (from: number, to: number) =>
    paces.reduce((least, pace) => {
      const walk = walkOf(lookups, unit, { ...pace, limit: undefined }, from);
      const cost = walk.cost(from, to, 0);
      // A step that a house rule makes free still leads nearer to home.
      return cost <= walk.budget ? Math.min(least, cost || 1) : least;
    }, Infinity);
  return lookups.once(`depth ${unit.id}`, () => depthBy(lookups, unit.player, stepCost));
}

const depthFor = (lookups: Lookups, unit: Unit): Depth =>
  depthAt(lookups, unit, marchingPaces(lookups, unit));

const isUnitAbroad = (lookups: Lookups, { player, at }: Unit): boolean =>
  isAbroad(lookups, player, lookups.cell(at));

/** A march enters a hex of the enemy's nation only by a step that leads nearer to home. */
export const homeward: Hooks['stepLimit'] = (lookups, unit, paces) => {
  if (!isBound(lookups, unit.player, 'withdraw')) return null;
  const depth = isUnitAbroad(lookups, unit) ? depthAt(lookups, unit, paces) : () => 0;
  return {
    allows: (from, to) => !isAbroad(lookups, unit.player, to) || depth(to) < depth(from),
    refusal: mustWithdraw(unit.id),
  };
};

/** The steps open to a logistic unit, which need not leave but goes no deeper. */
export function logisticSteps(
  lookups: Lookups,
  player: Player,
): (from: number, to: number) => boolean {
  if (!isBound(lookups, player, 'withdraw')) return () => true;
  const depth = lookups.once(`hexes home ${player}`, () => depthBy(lookups, player, () => 1));
  return (from, to) => depth(to) <= depth(from);
}

/** The nearest to home that a unit can get this turn, on foot or by air lift. */
function leastDepth(lookups: Lookups, unit: Unit): number {
  return lookups.once(`withdrawal ${unit.id}`, () => {
    const cells = [lookups.cell(unit.at)];
    if (isFreeToMarch(unit) && !isBound(lookups, unit.player, 'no-manoeuvres')) {
      cells.push(...reachOf(lookups, unit, marchingPaces(lookups, unit)));
      const airfields = isInForce(lookups, airLift) ? friendlyCityCells(lookups, unit.player) : [];
      cells.push(...airfields.filter((cell) => !checkFlight(lookups, unit, cell)));
    }
    return Math.min(...cells.map(depthFor(lookups, unit)));
  });
}

/** Only a march or an air lift may end in the enemy's nation, and only as far out as the unit can get. */
export const checkWithdrawal: Hooks['checkManoeuvre'] = (lookups, { id, player }, to, manner) => {
  if (!isAbroad(lookups, player, to) || !isBound(lookups, player, 'withdraw')) return null;
  if (manner !== 'march' && manner !== 'air-lift') return mustWithdraw(id);
  const unit = lookups.find(player, id);
  if (!unit) {
    const { at } = pieceById(lookups.state.logistics, id);
    return logisticSteps(lookups, player)(lookups.cell(at), to) ? null : mustWithdraw(id);
  }
  const depth = depthFor(lookups, unit);
  const isFurthest =
    depth(to) < depth(lookups.cell(unit.at)) && depth(to) <= leastDepth(lookups, unit);
  return isFurthest ? null : mustWithdraw(id);
};

/** The phase cannot end while a unit could get further out, or could leave its fortification. */
export function checkWithdrawn(lookups: Lookups): Refusal | null {
  const { toMove } = lookups.state;
  if (!isBound(lookups, toMove, 'withdraw')) return null;
  const isLagging = (unit: Unit) =>
    unit.fortified
      ? !checkUnfortify(lookups, unit)
      : leastDepth(lookups, unit) < depthFor(lookups, unit)(lookups.cell(unit.at));
  const laggard = lookups
    .unitsOf(toMove)
    .find((unit) => isUnitAbroad(lookups, unit) && isLagging(unit));
  return laggard ? mustWithdraw(laggard.id) : null;
}
