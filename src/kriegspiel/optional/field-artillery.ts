import { menu } from '../../core/engine/procedures.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { pass, theAttacker } from '../agenda.js';
import { previewBattle } from '../combat/preview.js';
import { battleIn } from '../combat/strength.js';
import type { Procedure, Refusal, Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { optionalRule } from './hooks.js';

/** Artillery adds its first factor to an attack from afar, and has its second for close combat. */
export const fieldArtillery = optionalRule({
  id: 'field-artillery',
  title: 'Field artillery',
  section: '§13.1',
  requires: ['additional-units'],
  hooks: () => ({
    amend(rules) {
      rules.hasArtillery = true;
    },
    beforeTactics: () => [{ kind: 'fire-support' }],
  }),
});

function checkRemoteFire(survey: Survey, unit: Unit): Refusal | null {
  const { id, range, type } = unit;
  if (range === undefined) return refuse('wrong-type', '§13.1', { unit: id, unitType: type });
  const cell = survey.cell(unit.at);
  const isByEnemy = survey.board
    .neighbours(cell)
    .some((other) => survey.holdsEnemyOf(unit.player, other));
  if (isByEnemy || unit.activity === 'spent' || unit.fortified) {
    return refuse('cannot-support', '§13.1', { unit: id });
  }
  const hex = battleIn(survey).targets.find(
    (target) => survey.board.distance(cell, survey.cell(target)) > range,
  );
  if (hex !== undefined) return refuse('out-of-range', '§13.1', { hex, range });
  return firstRefusal(survey.hooks.checkAttacker, (check) => check(survey, unit));
}

function batteries(survey: Survey): Unit[] {
  return survey
    .unitsOf(survey.state.toMove)
    .filter((unit) => unit.range !== undefined && !checkRemoteFire(survey, unit));
}

export const fireSupport: Procedure<'fire-support'> = {
  toAct: (survey) => (batteries(survey).length > 0 ? theAttacker(survey) : []),
  orders: {
    support: {
      candidates: (survey, player) => [
        menu(batteries(survey), ({ id }) => ({ type: 'support', player, unit: id })),
      ],
      check(survey, { player, unit: id }) {
        const unit = survey.find(player, id);
        return unit ? checkRemoteFire(survey, unit) : refuse('unknown-unit', '§13.1', { unit: id });
      },
      preview(survey, { unit }) {
        const battle = battleIn(survey);
        return previewBattle(survey, { ...battle, artillery: [...battle.artillery, unit] });
      },
      effect(umpire, { player, unit }) {
        edit(umpire, unit).activity = 'spent';
        required(umpire.game.battle).artillery.push(unit);
        umpire.emit?.({ type: 'support-given', player, unit });
      },
    },
    pass,
  },
};
