import { planned } from '../../core/engine/frames.js';
import type { Action, ActionRules } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
import { edit } from '../units.js';
import { checkJourney, checkManoeuvre, enter, journeysTo } from './entry.js';
import { horizonOf, isFreeToMarch, marchingPaces, reachOf, type Route } from './reach.js';
import { isRoute, previewOf, routeFor } from './routing.js';

export function checkFree(unit: Unit): Refusal | null {
  if (isFreeToMarch(unit)) return null;
  return unit.fortified
    ? refuse('fortified', '§18', { unit: unit.id })
    : refuse('already-moved', '§8.1', { unit: unit.id });
}

/** §8.1 A unit marches once in a phase, as far as its movement factor takes it. */
export const move: ActionRules<'move'> = planned({
  candidates: (lookups, player, _frame, only) =>
    lookups
      .unitsOf(player, only)
      .filter(isFreeToMarch)
      .map((unit) =>
        journeysTo(lookups, 'move', unit, horizonOf(lookups, unit, marchingPaces(lookups, unit))),
      ),

  list(lookups, player, _frame, only) {
    const { board } = lookups;
    const moves: Action<'move'>[] = [];
    for (const unit of lookups.unitsOf(player, only)) {
      if (!isFreeToMarch(unit)) continue;
      for (const cell of reachOf(lookups, unit, marchingPaces(lookups, unit))) {
        if (checkManoeuvre(lookups, unit, cell, 'march')) continue;
        moves.push({ type: 'move', player, unit: unit.id, to: board.label(cell) });
      }
    }
    return moves;
  },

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
