import { menu } from '../../../core/engine/procedures.js';
import { proceed, theAttacker } from '../../agenda.js';
import { battleIn } from '../../combat/strength.js';
import type { Procedure, Survey, Umpire } from '../../model/game.js';
import type { LogisticUnit, Unit } from '../../model/pieces.js';
import { checkChoice } from '../../refusals.js';
import { termsOf } from '../hooks.js';
import { editLogistics, logisticsOf } from './lines.js';
import { logisticUnits, sustainers } from './logistic-units.js';

/** Those in range of a unit, whatever lies between. */
function inRangeOf(survey: Survey, unit: Unit): LogisticUnit[] {
  const { range } = termsOf(survey, logisticUnits);
  return logisticsOf(survey, unit.player).filter(
    ({ at, isConverted }) =>
      !isConverted && survey.board.distance(survey.cell(at), survey.cell(unit.at)) <= range,
  );
}

/** The logistic units that could sustain the battle. There is no choice if one is in use already. */
function suppliers(survey: Survey): string[] {
  const attackers = survey.survivors(battleIn(survey).attackers);
  const traced = attackers.flatMap((unit) => sustainers(survey, unit));
  // The attackers had lines as the battles began. An attack is not free because one is cut since.
  const inReach = [
    ...new Set(traced.length > 0 ? traced : attackers.flatMap((unit) => inRangeOf(survey, unit))),
  ];
  return inReach.some(({ isUsed }) => isUsed) ? [] : inReach.map(({ id }) => id);
}

function sustain(umpire: Umpire, id: string | undefined): void {
  if (id !== undefined) editLogistics(umpire, id).isUsed = true;
  proceed(umpire);
}

/** §20.2 One logistic unit sustains a battle, and any number of others in its reach. */
export const drawSupply: Procedure<'draw-supply'> = {
  toAct: (survey) => (suppliers(survey).length > 1 ? theAttacker(survey) : []),
  orders: {
    'draw-supply': {
      candidates: (survey, player) => [
        menu(suppliers(survey), (unit) => ({ type: 'draw-supply', player, unit })),
      ],
      check: (survey, { unit }) => checkChoice('§20.2', unit, suppliers(survey)),
      effect: (umpire, { unit }) => sustain(umpire, unit),
    },
  },
  resolve: (umpire) => sustain(umpire, suppliers(umpire.survey())[0]),
};
