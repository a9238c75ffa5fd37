import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { pass } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { Procedure, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { hasStepToSpare, loseStep } from '../units.js';
import { isInForce, optionalRule } from './hooks.js';
import { STEP_RULES } from './step-loss.js';

/** A unit may lose a step to retreat one hex less. */
export const holdGround = optionalRule({
  id: 'hold-ground',
  title: 'Hold ground',
  section: '§23.3',
  requiresOneOf: [STEP_RULES],
  hooks: () => ({ beforeRetreat: (player) => [{ kind: 'hold-ground', player }] }),
});

export function mayHoldGround(survey: Survey, unit: Unit): boolean {
  return isInForce(survey, holdGround) && hasStepToSpare(survey.rules, unit);
}

/** The retreat that waits under the current frame. */
function retreatIn<F extends Frame>(stack: readonly F[]): Extract<F, { kind: 'retreat' }> {
  return required(
    stack.findLast((frame): frame is Extract<F, { kind: 'retreat' }> => frame.kind === 'retreat'),
  );
}

const retreating = ({ state }: Survey): string[] =>
  retreatIn(state.stack).units.map(({ unit }) => unit);

const ableToHold = (survey: Survey): string[] =>
  retreating(survey).filter((id) => mayHoldGround(survey, survey.unit(id)));

export const holdingGround: Procedure<'hold-ground'> = {
  toAct: (survey, { player }) => (ableToHold(survey).length > 0 ? [player] : []),
  orders: {
    'hold-ground': {
      candidates: (survey, player) => [
        menu(ableToHold(survey), (unit) => ({ type: 'hold-ground', player, unit })),
      ],
      check(survey, { unit }) {
        if (ableToHold(survey).includes(unit)) return null;
        return refuse(retreating(survey).includes(unit) ? 'last-step' : 'unknown-unit', '§23.3', {
          unit,
        });
      },
      effect(umpire, { unit: id }) {
        const retreat = retreatIn(umpire.game.stack);
        retreat.units = retreat.units
          .map(({ unit, distance }) => ({ unit, distance: unit === id ? distance - 1 : distance }))
          .filter(({ distance }) => distance > 0);
        loseStep(umpire, id, 'held-ground');
      },
    },
    pass,
  },
};
