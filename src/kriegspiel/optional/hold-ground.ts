import { leaveFrame } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { pass } from '../agenda.js';
import type { Frame } from '../model/frames.js';
import type { FrameRules, Lookups } from '../model/game.js';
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

export function mayHoldGround(lookups: Lookups, unit: Unit): boolean {
  return isInForce(lookups, holdGround) && hasStepToSpare(lookups.rules, unit);
}

/** The retreat that waits under the current frame. */
export function retreatIn<F extends Frame>(stack: readonly F[]): Extract<F, { kind: 'retreat' }> {
  return required(
    stack.findLast((frame): frame is Extract<F, { kind: 'retreat' }> => frame.kind === 'retreat'),
  );
}

const retreating = ({ state }: Lookups): string[] =>
  retreatIn(state.stack).units.map(({ unit }) => unit);

const ableToHold = (lookups: Lookups): string[] =>
  retreating(lookups).filter((id) => mayHoldGround(lookups, lookups.unit(id)));

export const holdingGround: FrameRules<'hold-ground'> = {
  toAct: (lookups, { player }) => (ableToHold(lookups).length > 0 ? [player] : []),
  actions: {
    'hold-ground': {
      candidates: (lookups) => ableToHold(lookups).map((unit) => ({ unit })),
      check(lookups, { unit }) {
        if (ableToHold(lookups).includes(unit)) return null;
        const code = retreating(lookups).includes(unit) ? 'last-step' : 'unknown-unit';
        return refuse(code, '§23.3', { unit });
      },
      effect(game, { unit: id }, referee) {
        const retreat = retreatIn(game.stack);
        retreat.units = retreat.units
          .map(({ unit, distance }) => ({ unit, distance: unit === id ? distance - 1 : distance }))
          .filter(({ distance }) => distance > 0);
        loseStep(referee, id, 'held-ground');
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
