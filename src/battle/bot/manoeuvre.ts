import { cellOf } from '../map.js';
import type { BattleAction } from '../model/actions.js';
import type { Unit } from '../model/state.js';
import { indexBy } from '../../core/groups.js';
import type { Random } from '../../core/random.js';
import { best, ofType } from '../../bots/scoring.js';
import { firingPositions, isOpenGate, postsFor, worthOf, type Appraisal } from './appraisal.js';
import { planKills, type Part } from './kills.js';

/** Gives out the units among the targets that they can eliminate, the best target first. */
function plannedParts(appraisal: Appraisal): Part[] {
  const { state, field, occupants, friends, enemies } = appraisal;
  const parts = friends
    .filter((unit) => unit.spentOn !== state.turn)
    .flatMap((unit) => {
      const cells =
        unit.movedOn === state.turn ? [unit.at] : firingPositions(field, occupants, unit);
      return cells.map((cell) => ({ unit, cell }));
    });

  const targets = enemies.toSorted((a, b) => worthOf(appraisal, b) - worthOf(appraisal, a));
  // Only victory itself is worth leaving the headquarters open for.
  const isFree = ({ unit, cell }: Part, target: Unit) =>
    target.type === 'headquarters' || !isOpenGate(appraisal, unit.at) || cell === unit.at;
  return planKills(field, targets, parts, isFree).flatMap(({ plan }) => plan);
}

/** First the moves that set up eliminations, then any that better a unit's post. */
export function chooseMove(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const { field, occupants, friends } = appraisal;
  const moves = ofType(actions, 'move').filter(({ to }) => !occupants[cellOf(field, to)]);
  const movesOf = indexBy(moves, ({ unit }) => unit);
  const planned = plannedParts(appraisal);
  for (const { unit, cell } of planned) {
    const move = movesOf(unit.id).find(({ to }) => to === field.board.label(cell));
    if (move) return move;
  }

  const busy = new Set(planned.map(({ unit }) => unit));
  const idle = friends.filter((unit) => !busy.has(unit));
  const gains = idle.flatMap((unit) => {
    const own = movesOf(unit.id);
    if (own.length === 0) return [];
    const post = postsFor(appraisal, unit);
    const now = post(unit.at);
    return own.map((move) => ({
      move,
      gain: post(cellOf(field, move.to)) - now + random.fraction() - 0.5,
    }));
  });
  return best(gains, ({ gain }) => gain, 0)?.move;
}
