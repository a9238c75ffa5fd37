import { crossingPenalty, weighCombat } from '../combat/strength.js';
import type { Field } from '../field.js';
import type { Unit } from '../model/state.js';
import { indexBy } from '../../core/groups.js';

/** A unit's part in an attack. */
export interface Part {
  readonly unit: Unit;
  readonly cell: number;
}

export interface Kill {
  readonly target: Unit;
  readonly plan: readonly Part[];
}

/** The fewest of the parts around a target, by a greedy choice, that eliminate it. */
function planKill(field: Field, target: Unit, parts: readonly Part[]): Part[] | null {
  const weigh = (plan: readonly Part[]) =>
    weighCombat(
      field,
      plan.map(({ unit, cell }) => ({ id: unit.id, type: unit.type, at: cell })),
      target,
    );
  const candidates = parts
    .filter(({ cell }) => crossingPenalty(field, cell, target.at) !== null)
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

/** Gives out some parts among the targets that they can eliminate, in the order of the targets. */
export function planKills(
  field: Field,
  targets: readonly Unit[],
  parts: readonly Part[],
  mayTake: (part: Part, target: Unit) => boolean = () => true,
): Kill[] {
  const partsIn = indexBy([...parts.entries()], ([, { cell }]) => cell);
  const [busy, filled] = [new Set<Unit>(), new Set<number>()];
  const kills: Kill[] = [];
  for (const target of targets) {
    const open = field.board
      .neighbours(target.at)
      .flatMap((cell) => (filled.has(cell) ? [] : partsIn(cell)))
      .sort(([a], [b]) => a - b)
      .map(([, part]) => part)
      .filter((part) => !busy.has(part.unit) && mayTake(part, target));
    const plan = planKill(field, target, open);
    if (!plan) continue;
    kills.push({ target, plan });
    for (const { unit, cell } of plan) {
      busy.add(unit);
      filled.add(cell);
    }
  }
  return kills;
}
