import { best, ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { pieceById } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import { weighCombat } from '../combat/strength.js';
import type { BattleAction } from '../model/actions.js';
import type { Appraisal } from './appraisal.js';

/** The winning attack that is worth most, together with the best one that it leaves possible. */
export function chooseAttack(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
): BattleAction | undefined {
  const { state, board } = appraisal;
  const { occupants } = appraisal.forces;
  const wins = ofType(actions, 'attack').flatMap((attack) => {
    const attackers = attack.attackers.map((id) => pieceById(state.units, id));
    const defender = required(occupants[cellOf(board, attack.target)], 'the defender');
    if (weighCombat(board, attackers, defender).result !== 'defender-eliminated') return [];
    return { attack, worth: appraisal.prizeFor(defender) - attackers.length / 100 };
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
    const unit = pieceById(appraisal.state.units, id);
    const post = (cell: number) => appraisal.postsOf(unit)(cell) - appraisal.risk(unit, cell);
    return post(cellOf(appraisal.board, to)) - post(unit.at);
  };
  return best(ofType(actions, 'advance'), gain, isForced ? -Infinity : 0);
}
