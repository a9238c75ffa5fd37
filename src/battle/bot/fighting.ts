import { best, ofType } from '../../bots/scoring.js';
import { required } from '../../core/errors.js';
import { pieceById } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import { weighCombat } from '../combat/strength.js';
import type { BattleAction } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import type { Appraisal } from './appraisal.js';
import { mayBeDrawn } from './kills.js';

/** What a unit gains by a step into a cell. */
function gainOfStep(appraisal: Appraisal, unit: Unit, to: number): number {
  const post = (cell: number) => appraisal.postsOf(unit)(cell) - appraisal.risk(unit, cell);
  return post(to) - post(unit.at);
}

/** §7 An attack that wins costs nothing, unless Forced advance draws one of the attackers out of its post. */
function priceOfAdvance(appraisal: Appraisal, attackers: readonly Unit[], defender: Unit): number {
  const { board, doomed } = appraisal;
  const drawn = attackers.filter((unit) => mayBeDrawn(board, unit, unit.at, defender));
  if (drawn.length === 0) return 0;
  doomed.add(defender);
  const gain = Math.max(...drawn.map((unit) => gainOfStep(appraisal, unit, defender.at)));
  doomed.delete(defender);
  return Math.max(0, -gain) * appraisal.weights.restraint;
}

/** The winning attack that is worth most, together with the best one that it leaves possible. */
export function chooseAttack(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
): BattleAction | undefined {
  const { state, board } = appraisal;
  const { occupants } = appraisal.forces;
  const mayDecline = ofType(actions, 'end-phase').length > 0;
  const wins = ofType(actions, 'attack').flatMap((attack) => {
    const attackers = attack.attackers.map((id) => pieceById(state.units, id));
    const defender = required(occupants[cellOf(board, attack.target)], 'the defender');
    if (weighCombat(board, attackers, defender).result !== 'defender-eliminated') return [];
    const price = priceOfAdvance(appraisal, attackers, defender);
    const prize = appraisal.prizeFor(defender);
    return price > prize && mayDecline
      ? []
      : { attack, worth: prize - price - attackers.length / 100 };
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
  const gain = ({ unit, to }: { unit: string; to: string }): number =>
    gainOfStep(appraisal, pieceById(appraisal.state.units, unit), cellOf(appraisal.board, to));
  return best(ofType(actions, 'advance'), gain, isForced ? -Infinity : 0);
}
