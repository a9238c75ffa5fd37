import { menu } from '../../core/engine/procedures.js';
import type { Action, Order, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { checkJourney, checkManoeuvre, enter } from './entry.js';
import { horizonOf, isFreeToMarch, marchingPaces, reachOf } from './reach.js';
import { checked, isRoute, previewOf, routeFor } from './routing.js';

export function checkFree(unit: Unit): Refusal | null {
  if (isFreeToMarch(unit)) return null;
  return unit.fortified
    ? refuse('fortified', '§18', { unit: unit.id })
    : refuse('already-moved', '§8.1', { unit: unit.id });
}

function routeOf(survey: Survey, move: Action<'move'>) {
  const unit = survey.unit(move.unit);
  return routeFor(survey, unit, () => marchingPaces(survey, unit), move);
}

const moveOf =
  ({ board }: Survey, { player, id }: Unit) =>
  (cell: number): Action<'move'> => ({ type: 'move', player, unit: id, to: board.label(cell) });

/** §8.1 A unit marches once in a phase, as far as its movement factor takes it. */
export const move: Order<'move'> = {
  candidates: (survey, player) =>
    survey.state.units
      .filter((unit) => unit.player === player && isFreeToMarch(unit))
      .map((unit) =>
        menu(horizonOf(survey, unit, marchingPaces(survey, unit)), moveOf(survey, unit)),
      ),

  list: (survey, player) =>
    survey
      .unitsOf(player)
      .filter(isFreeToMarch)
      .flatMap((unit) =>
        reachOf(survey, unit, marchingPaces(survey, unit))
          .filter((cell) => !checkManoeuvre(survey, unit, cell, 'march'))
          .map(moveOf(survey, unit)),
      ),

  check: (survey, action) =>
    checkJourney(survey, action, (unit, cell) => {
      const answer = checkFree(unit) ?? routeOf(survey, action);
      return isRoute(answer) ? checkManoeuvre(survey, unit, cell, 'march') : answer;
    }),

  preview: (survey, action) => previewOf(survey, checked(routeOf(survey, action))),

  effect(umpire, action, survey) {
    const { path, pace } = checked(routeOf(survey, action));
    const unit = edit(umpire, action.unit);
    unit.activity = pace.isStrategic ? 'spent' : 'moved';
    enter(umpire, survey, { unit: unit.id, from: survey.cell(unit.at), path, manner: 'march' });
  },
};
