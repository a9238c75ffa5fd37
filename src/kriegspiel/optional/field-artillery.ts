import { leaveFrame } from '../../core/engine/frames.js';
import { required } from '../../core/errors.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { pass, theAttacker } from '../agenda.js';
import { enemiesBeside } from '../combat/engagement.js';
import { previewBattle } from '../combat/preview.js';
import { battleIn } from '../combat/strength.js';
import { mayAttack } from '../house.js';
import type { FrameRules, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, type Refusal } from '../refusals.js';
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

function checkRemoteFire(lookups: Lookups, unit: Unit): Refusal | null {
  const { id, range, type } = unit;
  if (range === undefined) return refuse('wrong-type', '§13.1', { unit: id, unitType: type });
  const cell = lookups.cell(unit.at);
  const isByEnemy = enemiesBeside(lookups, cell).length > 0;
  if (isByEnemy || unit.activity === 'spent' || unit.fortified) {
    return refuse('cannot-support', '§13.1', { unit: id });
  }
  for (const hex of battleIn(lookups).targets) {
    const target = lookups.cell(hex);
    const isInRange = lookups.board.distance(cell, target) <= range;
    if (mayAttack(lookups, unit, target, 'support', isInRange)) continue;
    return isInRange
      ? refuse('may-not-attack', 'house rule', { unit: id, hex })
      : refuse('out-of-range', '§13.1', { hex, range });
  }
  return firstRefusal(lookups.hooks.checkAttacker, (check) => check(lookups, unit));
}

function batteries(lookups: Lookups): Unit[] {
  return lookups
    .unitsOf(lookups.state.toMove)
    .filter((unit) => unit.range !== undefined && !checkRemoteFire(lookups, unit));
}

export const fireSupport: FrameRules<'fire-support'> = {
  toAct: (lookups) => (batteries(lookups).length > 0 ? theAttacker(lookups) : []),
  actions: {
    support: {
      candidates: (lookups) => batteries(lookups).map(({ id }) => ({ unit: id })),
      check(lookups, { player, unit: id }) {
        const unit = lookups.find(player, id);
        return unit
          ? checkRemoteFire(lookups, unit)
          : refuse('unknown-unit', '§13.1', { unit: id });
      },
      preview(lookups, { unit }) {
        const battle = battleIn(lookups);
        return previewBattle(lookups, { ...battle, artillery: [...battle.artillery, unit] });
      },
      effect(game, { player, unit }, referee) {
        edit(referee, unit).activity = 'spent';
        required(game.battle).artillery.push(unit);
        referee.emit?.({ type: 'support-given', player, unit });
      },
    },
    pass,
  },
  resolve: leaveFrame,
};
