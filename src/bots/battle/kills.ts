import { crossingPenalty, weighCombat } from '../../battle/combat/strength.js';
import type { Field } from '../../battle/field.js';
import type { Unit } from '../../battle/model/state.js';

/** A unit's part in an attack. */
export interface Part {
  readonly unit: Unit;
  readonly cell: number;
}

/** The fewest units, by a greedy choice, that can gather round a target and eliminate it. */
export function planKill(field: Field, target: Unit, parts: readonly Part[]): Part[] | null {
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

/** The parts that are still open once some are taken. */
export function partsBeside(parts: readonly Part[], taken: readonly Part[]): Part[] {
  return parts.filter(
    (part) => !taken.some(({ unit, cell }) => unit === part.unit || cell === part.cell),
  );
}
