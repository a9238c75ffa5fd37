import { cellOf } from '../../battle/map.js';
import type { BattleAction } from '../../battle/model/actions.js';
import type { Random } from '../../core/random.js';
import { best, ofType } from '../scoring.js';
import { firingPositions, isOpenGate, postsFor, worthOf, type Appraisal } from './appraisal.js';
import { partsBeside, planKill, type Part } from './kills.js';

/** Gives out the units among the targets that they can eliminate, the best target first. */
function planKills(appraisal: Appraisal): Part[] {
  const { state, field, occupants, friends, enemies } = appraisal;
  let parts = friends
    .filter((unit) => unit.spentOn !== state.turn)
    .flatMap((unit) => {
      const cells =
        unit.movedOn === state.turn ? [unit.at] : firingPositions(field, occupants, unit);
      return cells.map((cell) => ({ unit, cell }));
    });

  const planned: Part[] = [];
  for (const target of enemies.toSorted((a, b) => worthOf(appraisal, b) - worthOf(appraisal, a))) {
    // Only victory itself is worth leaving the headquarters open for.
    const isFree = ({ unit, cell }: Part) =>
      target.type === 'headquarters' || !isOpenGate(appraisal, unit.at) || cell === unit.at;
    const plan = planKill(field, target, parts.filter(isFree)) ?? [];
    planned.push(...plan);
    parts = partsBeside(parts, plan);
  }
  return planned;
}

/** First the moves that set up eliminations, then any that better a unit's post. */
export function chooseMove(
  appraisal: Appraisal,
  actions: readonly BattleAction[],
  random: Random,
): BattleAction | undefined {
  const { field, occupants, friends } = appraisal;
  const moves = ofType(actions, 'move').filter(({ to }) => !occupants[cellOf(field, to)]);
  const planned = planKills(appraisal);
  for (const { unit, cell } of planned) {
    const move = moves.find(({ unit: id, to }) => id === unit.id && to === field.board.label(cell));
    if (move) return move;
  }

  const idle = friends.filter((unit) => !planned.some((part) => part.unit === unit));
  const gains = idle.flatMap((unit) => {
    const own = moves.filter((move) => move.unit === unit.id);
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
