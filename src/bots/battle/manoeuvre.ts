import { crossingPenalty, weighCombat } from '../../battle/combat/strength.js';
import { cellOf } from '../../battle/map.js';
import type { BattleAction } from '../../battle/model/actions.js';
import type { Unit } from '../../battle/model/state.js';
import type { Random } from '../../core/random.js';
import { best, ofType } from '../scoring.js';
import { firingPositions, isOpenGate, postsFor, worthOf, type Appraisal } from './appraisal.js';

/** A unit's part in an attack. */
interface Part {
  readonly unit: Unit;
  readonly cell: number;
}

/** The fewest units, by a greedy choice, that can gather round a target and eliminate it. */
function planKill(appraisal: Appraisal, target: Unit, parts: readonly Part[]): Part[] | null {
  const { field } = appraisal;
  const weigh = (plan: readonly Part[]) =>
    weighCombat(
      field,
      plan.map(({ unit, cell }) => ({ id: unit.id, type: unit.type, at: cell })),
      target,
    );
  const candidates = parts
    .filter(
      ({ cell }) =>
        field.board.areAdjacent(cell, target.at) &&
        crossingPenalty(field, cell, target.at) !== null,
    )
    .map((part) => ({ part, merit: weigh([part]).attack + (part.cell === part.unit.at ? 0.5 : 0) }))
    .sort((a, b) => b.merit - a.merit);

  const plan: Part[] = [];
  for (const { part } of candidates) {
    if (plan.some(({ unit, cell }) => unit === part.unit || cell === part.cell)) continue;
    plan.push(part);
    if (weigh(plan).result === 'defender-eliminated') return plan;
  }
  return null;
}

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
    const plan = planKill(appraisal, target, parts.filter(isFree)) ?? [];
    planned.push(...plan);
    parts = parts.filter(
      (part) => !plan.some(({ unit, cell }) => unit === part.unit || cell === part.cell),
    );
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
