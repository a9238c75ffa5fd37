import { leaveFrame, planned } from '../../core/engine/frames.js';
import { pass } from '../agenda.js';
import { MF } from '../map/board.js';
import type { Frame } from '../model/frames.js';
import type { ActionRules, FrameRules, Lookups } from '../model/game.js';
import type { Pace } from '../model/paces.js';
import type { Unit } from '../model/pieces.js';
import { checkJourney, enter, listJourneys } from '../movement/entry.js';
import { reachOf, type Route } from '../movement/reach.js';
import { isRoute, previewOf, routeFor } from '../movement/routing.js';
import { refuse } from '../refusals.js';
import { isWanted } from '../units.js';
import { partialZoneFor, zoneFor } from '../zones.js';
import { movable } from './retreat.js';
import { battleIn } from './strength.js';

/**
 * §9.4, §15 An advance counts hexes, and stops in the enemy's zone of control. It goes from the zone
 * straight into the zone only to take a hex that was fought for. §18 Fortified units do not stop it.
 */
function advancingPaces(lookups: Lookups, unit: Unit, distance: number): Pace[] {
  const zone = partialZoneFor(lookups, unit, 'advance', ({ fortified }) => !fortified);
  const { targets, origins } = battleIn(lookups);
  const breaches = (unit.player === lookups.state.toMove ? targets : origins).map((hex) =>
    lookups.cell(hex),
  );
  // An invader's first step is on to its beach.
  const gate = unit.beach && lookups.isAtSea(unit) ? lookups.cell(unit.beach) : undefined;
  const budget = MF * advanceAllowed(lookups, unit, distance);
  const pace = { budget, zone, isFlat: true, breaches, gate };
  if (!unit.curb) return [pace];
  return [{ ...pace, zone: zoneFor(lookups, unit, 'advance'), avoidsZone: true }];
}

/** §14, §18, §20.2, §24.2, §25.2 How many of the hexes of its side's advance a unit may go. */
export function advanceAllowed(lookups: Lookups, unit: Unit, distance: number): number {
  if (unit.fortified || unit.curb === 'halted' || lookups.board.isSealed(lookups.cell(unit.at))) {
    return 0;
  }
  return unit.curb ? Math.min(1, distance) : distance;
}

function advancers(lookups: Lookups, { units }: Frame<'advance'>, only?: string): Unit[] {
  return movable(lookups, units).filter((unit) => isWanted(unit, only));
}

const advanceUnit: ActionRules<'advance', 'advance'> = planned({
  list: (lookups, _player, frame, only) =>
    listJourneys(lookups, 'advance', advancers(lookups, frame, only), (unit) =>
      reachOf(lookups, unit, advancingPaces(lookups, unit, frame.distance)),
    ),

  plan: (lookups, action, frame) =>
    checkJourney(lookups, action, (unit) => {
      if (!advancers(lookups, frame).includes(unit)) {
        return refuse('unknown-unit', '§9.4', { unit: unit.id });
      }
      if (unit.curb === 'halted') return refuse('already-moved', '§9.4', { unit: unit.id });
      const route = routeFor(lookups, unit, advancingPaces(lookups, unit, frame.distance), action);
      return isRoute(route) ? route : { ...route, rule: '§9.4' };
    }),

  preview: previewOf,

  effect(_game, { unit: { id, at }, path }: Route, referee, frame) {
    frame.units = frame.units.filter((other) => other !== id);
    enter(referee, { unit: id, from: referee.before.cell(at), path, manner: 'advance' });
  },
});

/** §9.4 Any of the units that fought may advance, each up to the distance. */
export const advance: FrameRules<'advance'> = {
  toAct: (lookups, frame) =>
    advancers(lookups, frame).some(
      (unit) => reachOf(lookups, unit, advancingPaces(lookups, unit, 1)).length > 0,
    )
      ? [frame.player]
      : [],
  actions: { advance: advanceUnit, pass },
  resolve: leaveFrame,
};
