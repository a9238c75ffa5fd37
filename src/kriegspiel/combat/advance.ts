import { menu } from '../../core/engine/procedures.js';
import { pass } from '../agenda.js';
import { MF } from '../map/ground.js';
import type { Action, Pending, Procedure, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { checkJourney, enter } from '../movement/entry.js';
import { horizonOf, reachOf, type Pace } from '../movement/reach.js';
import { checked, isRoute, previewOf, routeFor } from '../movement/routing.js';
import { refuse } from '../refusals.js';
import { battleIn } from './strength.js';

/**
 * §9.4, §15 An advance counts hexes, and stops in the enemy's zone of control. It goes from the zone
 * straight into the zone only to take a hex that was fought for. §18 Fortified units do not stop it.
 */
function advancingPaces(survey: Survey, unit: Unit, distance: number): Pace[] {
  const zone = survey.once(`advance ${unit.player}`, () =>
    survey.zoneOf(
      survey.state.units.filter(({ player, fortified }) => player !== unit.player && !fortified),
    ),
  );
  const { targets, origins } = battleIn(survey);
  const breaches = (unit.player === survey.state.toMove ? targets : origins).map((hex) =>
    survey.cell(hex),
  );
  // An invader's first step is on to its beach.
  const gate = unit.beach && survey.isAtSea(unit) ? survey.cell(unit.beach) : undefined;
  const budget = MF * advanceAllowed(survey, unit, distance);
  const pace = { budget, zone, isFlat: true, breaches, gate };
  if (!unit.curb) return [pace];
  return [{ ...pace, zone: survey.zoneAgainst(unit.player), avoidsZone: true }];
}

/** §14, §18, §20.2, §24.2, §25.2 How many of the hexes of its side's advance a unit may go. */
export function advanceAllowed(survey: Survey, unit: Unit, distance: number): number {
  if (unit.fortified || unit.curb === 'halted' || survey.ground.isSealed(survey.cell(unit.at))) {
    return 0;
  }
  return unit.curb ? Math.min(1, distance) : distance;
}

function advancers(survey: Survey, { units }: Pending<'advance'>): Unit[] {
  return survey.survivors(units).filter(({ fortified }) => !fortified);
}

function routeOf(survey: Survey, action: Action<'advance'>, { distance }: Pending<'advance'>) {
  const unit = survey.unit(action.unit);
  return routeFor(survey, unit, () => advancingPaces(survey, unit, distance), action);
}

const advanceOf =
  ({ board }: Survey, { player, id }: Unit) =>
  (cell: number): Action<'advance'> => ({
    type: 'advance',
    player,
    unit: id,
    to: board.label(cell),
  });

/** §9.4 Any of the units that fought may advance, each up to the distance. */
export const advance: Procedure<'advance'> = {
  toAct: (survey, frame) =>
    advancers(survey, frame).some(
      (unit) => reachOf(survey, unit, advancingPaces(survey, unit, 1)).length > 0,
    )
      ? [frame.player]
      : [],

  orders: {
    advance: {
      candidates: (survey, _player, frame) =>
        advancers(survey, frame).map((unit) =>
          menu(
            horizonOf(survey, unit, advancingPaces(survey, unit, frame.distance)),
            advanceOf(survey, unit),
          ),
        ),
      list: (survey, _player, frame) =>
        advancers(survey, frame).flatMap((unit) =>
          reachOf(survey, unit, advancingPaces(survey, unit, frame.distance)).map(
            advanceOf(survey, unit),
          ),
        ),
      check: (survey, action, frame) =>
        checkJourney(survey, action, (unit) => {
          if (!advancers(survey, frame).includes(unit)) {
            return refuse('unknown-unit', '§9.4', { unit: unit.id });
          }
          if (unit.curb === 'halted') return refuse('already-moved', '§9.4', { unit: unit.id });
          const answer = routeOf(survey, action, frame);
          return isRoute(answer) ? null : { ...answer, rule: '§9.4' };
        }),
      preview: (survey, action, frame) =>
        previewOf(survey, checked(routeOf(survey, action, frame))),
      effect(umpire, action, survey, frame) {
        const { path } = checked(routeOf(survey, action, frame));
        const from = survey.cell(survey.unit(action.unit).at);
        frame.units = frame.units.filter((id) => id !== action.unit);
        enter(umpire, survey, { unit: action.unit, from, path, manner: 'advance' });
      },
    },
    pass,
  },
};
