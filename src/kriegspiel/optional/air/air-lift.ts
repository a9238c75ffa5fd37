import * as c from '../../../core/codec/index.js';
import { menu } from '../../../core/engine/procedures.js';
import { friendlyCityAt, friendlyCityCells } from '../../cities.js';
import type { Order, Refusal, Survey } from '../../model/game.js';
import type { Unit } from '../../model/pieces.js';
import { checkEntry, checkJourney, checkManoeuvre, enter } from '../../movement/entry.js';
import { checkFromCity, waitingInCities } from '../../movement/transport.js';
import { refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { edit, firstCf } from '../../units.js';
import { optionalRule, termsOf } from '../hooks.js';

/** Air factors carry a unit from one friendly city to another. */
export const airLift = optionalRule({
  id: 'air-lift',
  title: 'Air lift',
  section: '§17.3',
  requires: ['ground-support-and-cap'],
  parameters: {
    codec: c.object({ cfPerFactor: c.integer(1, 1000) }),
    defaults: { cfPerFactor: 2 },
  },
  hooks: () => ({}),
});

const fareOf = (survey: Survey, unit: Unit): number =>
  Math.ceil(firstCf(unit) / termsOf(survey, airLift).cfPerFactor);

/** A lift goes from one friendly city to another, no hex of which is in the enemy's zone. */
function checkAirfields(survey: Survey, unit: Unit, cell: number): Refusal | null {
  const { board } = survey;
  const origin = friendlyCityAt(survey, unit.player, survey.cell(unit.at));
  if (!origin) return refuse('not-from-city', '§17.3', { unit: unit.id });
  const city = friendlyCityAt(survey, unit.player, cell);
  if (!city || city === origin) {
    return refuse('not-friendly-city', '§17.3', { hex: board.label(cell) });
  }
  const covered = [cell, ...city.cells].find((each) => survey.zoneAgainst(unit.player)[each]);
  return covered === undefined
    ? checkEntry(survey, unit, cell)
    : refuse('enemy-zoc', '§17.3', { unit: unit.id, hex: board.label(covered) });
}

export function checkFlight(survey: Survey, unit: Unit, cell: number): Refusal | null {
  if (survey.ground.climate.isWinter) {
    return refuse('weather', '§14', { weather: survey.state.weather });
  }
  return (
    checkFromCity(survey, unit, '§17.3') ??
    checkAirfields(survey, unit, cell) ??
    checkStock(survey, unit.player, 'airFactors', fareOf(survey, unit), '§17.3')
  );
}

export const liftByAir: Order<'air-lift'> = {
  needs: [airLift],
  candidates: (survey, player) =>
    waitingInCities(survey, player).map(({ id }) =>
      menu(friendlyCityCells(survey, player), (cell) => ({
        type: 'air-lift',
        player,
        unit: id,
        to: survey.board.label(cell),
      })),
    ),
  check: (survey, action) =>
    checkJourney(
      survey,
      action,
      (unit, cell) =>
        checkFlight(survey, unit, cell) ?? checkManoeuvre(survey, unit, cell, 'air-lift'),
    ),
  effect(umpire, { player, unit: id, to }, survey) {
    const unit = survey.unit(id);
    changeStock(umpire, player, 'airFactors', -fareOf(survey, unit));
    edit(umpire, id).activity = 'moved';
    enter(umpire, survey, {
      unit: id,
      from: survey.cell(unit.at),
      path: [survey.cell(to)],
      manner: 'air-lift',
    });
  },
};
