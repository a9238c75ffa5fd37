import type { Lookups } from '../lookups.js';
import type { Aftermath, AttackPreview } from '../model/previews.js';
import { hooksOf } from '../optional/catalogue.js';
import { ableToAdvance } from './advance.js';
import type { AttackPlan } from './attack.js';
import { inContact, weighCombat } from './strength.js';

/** §6.2, §7 A legal attack, with who falls by it and who may take the hex. */
export function previewAttack(lookups: Lookups, plan: AttackPlan): AttackPreview {
  const { state, board } = lookups;
  const { attackers, defender } = plan;
  const combat = weighCombat(board, attackers, defender);
  const ids = inContact(board, attackers, defender.at).map(({ id }) => id);
  const leading = (changes: Partial<Aftermath>) => ({
    ...combat,
    aftermath: { eliminated: [], mayAdvance: [], mustAdvance: false, winner: null, ...changes },
  });
  if (combat.result === 'no-effect') return leading({});
  if (combat.result === 'attackers-eliminated') return leading({ eliminated: ids });

  const eliminated = [defender.id];
  if (defender.type === 'headquarters') {
    return leading({ eliminated, winner: state.toMove });
  }
  const vacated = { hex: board.label(defender.at), attackers: ids };
  return leading({
    eliminated,
    mayAdvance: ableToAdvance(lookups, vacated),
    mustAdvance: hooksOf(lookups).checkEndOfAdvances.some((check) => check(lookups, [vacated])),
  });
}
