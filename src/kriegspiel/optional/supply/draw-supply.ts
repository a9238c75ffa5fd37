import { menu } from '../../../core/engine/procedures.js';
import { proceed, theAttacker } from '../../agenda.js';
import { battleIn } from '../../combat/strength.js';
import type { Procedure, Survey, Umpire } from '../../model/game.js';
import { checkChoice } from '../../refusals.js';
import { editLogistics } from './lines.js';
import { sustainers } from './logistic-units.js';

/** The logistic units that could sustain the battle. There is no choice if one is in use already. */
function suppliers(survey: Survey): string[] {
  const inReach = [
    ...new Set(
      survey.survivors(battleIn(survey).attackers).flatMap((unit) => sustainers(survey, unit)),
    ),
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
