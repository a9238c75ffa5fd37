import { menu } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { countTo, pass, proceed, theAttacker } from '../../agenda.js';
import { previewBattle } from '../../combat/preview.js';
import { battleIn } from '../../combat/strength.js';
import { MOST_AT_ONCE } from '../../model/actions.js';
import type { Procedure, Survey } from '../../model/game.js';
import { opponentOf } from '../../model/names.js';
import type { Battle } from '../../model/pieces.js';
import { refuse } from '../../refusals.js';
import { changeStock, stockOf } from '../../stocks.js';
import { isInForce } from '../hooks.js';
import { groundSupport } from './air-factors.js';

const stockFor = (survey: Survey) =>
  isInForce(survey, groundSupport) ? 'airMarkers' : 'airFactors';

/** §17.1 One marker a battle. §17.2.3 Any number of factors. §14 Nothing flies in snow. */
function mostSupport(survey: Survey): number {
  const held = survey.ground.climate.isWinter
    ? 0
    : stockOf(survey, survey.state.toMove, stockFor(survey));
  return Math.min(held, isInForce(survey, groundSupport) ? 1 : MOST_AT_ONCE);
}

function supported(survey: Survey, factors: number): Partial<Battle> {
  return isInForce(survey, groundSupport) ? { shifts: factors } : { airFactors: factors };
}

export const airSupport: Procedure<'air-support'> = {
  toAct: (survey) => (mostSupport(survey) > 0 ? theAttacker(survey) : []),
  orders: {
    'air-support': {
      candidates: (survey, player) => [
        menu(countTo(mostSupport(survey)), (factors) => ({ type: 'air-support', player, factors })),
      ],
      check(survey, { factors: needed }) {
        const held = mostSupport(survey);
        return needed <= held
          ? null
          : refuse('cannot-afford', '§17', { stock: stockFor(survey), needed, held });
      },
      preview: (survey, { factors }) =>
        previewBattle(survey, { ...battleIn(survey), ...supported(survey, factors) }),
      effect(umpire, { player, factors }, survey) {
        Object.assign(required(umpire.game.battle), supported(survey, factors));
        changeStock(umpire, player, stockFor(survey), -factors);
        proceed(umpire);
      },
    },
    pass,
  },
};

function mostPatrols(survey: Survey): number {
  return Math.min(
    MOST_AT_ONCE,
    battleIn(survey).airFactors,
    stockOf(survey, opponentOf(survey.state.toMove), 'airFactors'),
  );
}

/** §17.2.3 The defender's combat air patrol. */
export const patrol: Procedure<'patrol'> = {
  toAct: (survey) => (mostPatrols(survey) > 0 ? [opponentOf(survey.state.toMove)] : []),
  orders: {
    patrol: {
      candidates: (survey, player) => [
        menu(countTo(mostPatrols(survey)), (factors) => ({ type: 'patrol', player, factors })),
      ],
      check(survey, { factors: needed }) {
        const held = mostPatrols(survey);
        return needed <= held
          ? null
          : refuse('cannot-afford', '§17.2.3', { stock: 'airFactors', needed, held });
      },
      preview: (survey, { factors }) =>
        previewBattle(survey, {
          ...battleIn(survey),
          airFactors: battleIn(survey).airFactors - factors,
        }),
      effect(umpire, { player, factors }) {
        required(umpire.game.battle).airFactors -= factors;
        changeStock(umpire, player, 'airFactors', -factors);
        proceed(umpire);
      },
    },
    pass,
  },
};
