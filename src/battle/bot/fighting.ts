import { sidesOf } from '../combat/attack.js';
import { weighCombat } from '../combat/strength.js';
import { cellOf } from '../map.js';
import type { BattleAction } from '../model/actions.js';
import { unitCalled } from '../units.js';
import { best, ofType } from '../../bots/scoring.js';
import { postsFor, worthOf, type Appraisal } from './appraisal.js';

/** The winning attack that is worth most, together with the best one that it leaves possible. */
export function chooseAttack(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
): BattleAction | undefined {
  const wins = ofType(actions, 'attack').flatMap((attack) => {
    const { field, attackers, defender } = sidesOf(appraisal.state, attack);
    if (weighCombat(field, attackers, defender).result !== 'defender-eliminated') return [];
    return { attack, worth: worthOf(appraisal, defender) - attackers.length / 10 };
  });
  const ranked = wins.toSorted((a, b) => b.worth - a.worth);
  return best(wins, ({ attack, worth }) => {
    const next = ranked.find(
      (other) =>
        other.attack.target !== attack.target &&
        !other.attack.attackers.some((id) => attack.attackers.includes(id)),
    );
    return worth + 0.9 * Math.max(0, next?.worth ?? 0);
  })?.attack;
}

/** The advance that most betters a unit's post. */
export function chooseAdvance(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
): BattleAction | undefined {
  const isForced = ofType(actions, 'end-phase').length === 0;
  const gain = ({ unit: id, to }: { unit: string; to: string }): number => {
    const unit = unitCalled(appraisal.state, id);
    const post = postsFor(appraisal, unit);
    return post(cellOf(appraisal.field, to)) - post(unit.at);
  };
  return best(ofType(actions, 'advance'), gain, isForced ? -Infinity : 0);
}
