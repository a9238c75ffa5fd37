import { planned } from '../../core/engine/frames.js';
import type { ActionRules, Lookups } from '../model/game.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit } from '../units.js';
import { checkJourney, checkManoeuvre, enter, journeysTo, listJourneys } from './entry.js';
import { horizonOf, isFreeToMarch, marchingPaces, reachOf, type Route } from './reach.js';
import { isRoute, previewOf, routeFor } from './routing.js';

export function checkFree(unit: Unit): Refusal | null {
  if (isFreeToMarch(unit)) return null;
  return unit.fortified
    ? refuse('fortified', '§18', { unit: unit.id })
    : refuse('already-moved', '§8.1', { unit: unit.id });
}

const marchers = (lookups: Lookups, player: Player, only?: string): Unit[] =>
  lookups.unitsOf(player, only).filter(isFreeToMarch);

/** §8.1 A unit marches once in a phase, as far as its movement factor takes it. */
export const move: ActionRules<'move'> = planned({
  candidates: (lookups, player) =>
    marchers(lookups, player).map((unit) =>
      journeysTo(lookups, 'move', unit, horizonOf(lookups, unit, marchingPaces(lookups, unit))),
    ),

  list: (lookups, player, _frame, only) =>
    listJourneys(lookups, 'move', marchers(lookups, player, only), (unit) => {
      const cells = reachOf(lookups, unit, marchingPaces(lookups, unit));
      if (lookups.hooks.checkManoeuvre.length === 0) return cells;
      return cells.filter((cell) => !checkManoeuvre(lookups, unit, cell, 'march'));
    }),

  plan: (lookups, action) =>
    checkJourney(lookups, action, (unit, cell) => {
      const route =
        checkFree(unit) ?? routeFor(lookups, unit, marchingPaces(lookups, unit), action);
      return isRoute(route) ? (checkManoeuvre(lookups, unit, cell, 'march') ?? route) : route;
    }),

  preview: previewOf,

  effect(_game, { unit: { id, at }, path, pace }: Route, referee) {
    edit(referee, id).activity = pace.isStrategic ? 'spent' : 'moved';
    enter(referee, { unit: id, from: referee.before.cell(at), path, manner: 'march' });
  },
});
