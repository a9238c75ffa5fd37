import type { ActionOf } from '../../core/engine/game.js';
import type { Battle } from '../model/game.js';
import type { Aftermath, AttackPreview } from '../model/previews.js';
import type { BattleState } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { ableToAdvance } from './advance.js';
import { sidesOf } from './attack.js';
import { weighCombat } from './strength.js';

/** §6.2, §7 A legal attack, with who falls by it and who may take the hex. */
export function previewAttack(
  state: BattleState,
  attack: ActionOf<Battle, 'attack'>,
): AttackPreview {
  const { field, attackers, defender } = sidesOf(state, attack);
  const combat = weighCombat(field, attackers, defender);
  const ids = attackers.map(({ id }) => id);
  const leading = (changes: Partial<Aftermath>) => ({
    ...combat,
    aftermath: { eliminated: [], mayAdvance: [], mustAdvance: false, winner: null, ...changes },
  });
  if (combat.result === 'no-effect') return leading({});
  if (combat.result === 'attackers-eliminated') return leading({ eliminated: ids });

  const eliminated = [defender.id];
  if (defender.type === 'headquarters') return leading({ eliminated, winner: attack.player });
  const vacated = { hex: attack.target, attackers: ids };
  return leading({
    eliminated,
    mayAdvance: ableToAdvance(state, vacated),
    mustAdvance: hooksOf(state).checkEndOfAdvances.some((check) => check(state, [vacated])),
  });
}
