import { ofType } from '../../bots/scoring.js';
import { indexBy } from '../../core/groups.js';
import type { Random } from '../../core/random.js';
import { cellOf } from '../bare-board.js';
import type { BattleAction } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import { firingPositions, isOpenGate, postsFor, worthOf, type Appraisal } from './appraisal.js';
import { planKills, type Kill } from './kills.js';

function plannedKills(appraisal: Appraisal): Kill[] {
  const { state, board, friends, enemies } = appraisal;
  return planKills(board, {
    attackers: friends.filter((unit) => unit.spentOn !== state.turn),
    targets: enemies,
    cellsOf: (unit) => (unit.movedOn === state.turn ? [unit.at] : firingPositions(appraisal, unit)),
    worthOf: (target) => worthOf(appraisal, target),
    // Only victory itself is worth leaving the headquarters open for.
    mayTake: ({ unit, cell }, target) =>
      target.type === 'headquarters' || cell === unit.at || !isOpenGate(appraisal, unit.at),
  });
}

/** First the moves that set up eliminations, then any that better a unit's post. */
export function chooseMove(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const { board, occupants, friends } = appraisal;
  const movesOf = indexBy(ofType(actions, 'move'), ({ unit }) => unit);
  const busy = new Set<Unit>();
  for (const { plan } of plannedKills(appraisal)) {
    for (const { unit, cell } of plan) {
      const move = !occupants[cell] && movesOf(unit.id).find(({ to }) => to === board.label(cell));
      if (move) return move;
      busy.add(unit);
    }
  }

  let choice: BattleAction | undefined;
  let highest = 0;
  for (const unit of friends) {
    const moves = movesOf(unit.id);
    if (moves.length === 0 || busy.has(unit)) continue;
    const post = postsFor(appraisal, unit);
    const now = post(unit.at);
    for (const move of moves) {
      const cell = cellOf(board, move.to);
      if (occupants[cell]) continue;
      const gain = post(cell) - now + random.fraction() - 0.5;
      if (gain <= highest) continue;
      choice = move;
      highest = gain;
    }
  }
  return choice;
}
