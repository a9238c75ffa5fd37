import { menu } from '../../core/engine/procedures.js';
import type { Order, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { checkEntry, checkJourney, checkManoeuvre } from './entry.js';
import { checkFromCity, land, waitingInCities } from './transport.js';

const mayDrop = ({ rules }: Survey, unit: Unit): boolean =>
  rules.figures.paratroopers.includes(unit.type);

function checkDropZone(survey: Survey, unit: Unit, cell: number): Refusal | null {
  if (
    !survey.zoneAgainst(unit.player)[cell] ||
    survey.hooks.allowsDropInZone.some((allows) => allows())
  ) {
    return null;
  }
  return refuse('enemy-zoc', '§8.1.6', { unit: unit.id, hex: survey.board.label(cell) });
}

/** §8.1.6 An airborne unit flies from a friendly city to any hex that it may enter. */
export const drop: Order<'drop'> = {
  candidates: (survey, player) =>
    waitingInCities(survey, player)
      .filter((unit) => mayDrop(survey, unit))
      .map(({ id }) =>
        menu(survey.board.cells, (cell) => ({
          type: 'drop',
          player,
          unit: id,
          to: survey.board.label(cell),
        })),
      ),

  check: (survey, action) =>
    checkJourney(survey, action, (unit, cell) =>
      mayDrop(survey, unit)
        ? (checkFromCity(survey, unit, '§8.1.6') ??
          checkEntry(survey, unit, cell) ??
          checkDropZone(survey, unit, cell) ??
          checkManoeuvre(survey, unit, cell, 'drop'))
        : refuse('wrong-type', '§8.1.6', { unit: unit.id, unitType: unit.type }),
    ),

  effect: (umpire, { unit, to }, survey) => land(umpire, survey, unit, survey.cell(to), 'drop'),
};
