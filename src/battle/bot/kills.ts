import { perCell } from '../../hex/board.js';
import { houseWith, type Board } from '../board.js';
import { canReach, crossingPenalty, weighCombat } from '../combat/strength.js';
import type { Piece } from '../house/asking.js';
import type { Unit } from '../model/state.js';

/** A unit's part in an attack. */
export interface Part {
  readonly unit: Unit;
  readonly cell: number;
  /** Of two parts that are as good, the one of lower rank is taken. */
  readonly rank: number;
}

export interface Kill {
  readonly target: Unit;
  readonly plan: readonly Part[];
}

/** Who might attack whom. */
interface Hunt {
  readonly attackers: readonly Unit[];
  readonly targets: readonly Unit[];
  /** The cells from which a unit could attack. */
  cellsOf(attacker: Unit): readonly number[];
  worthOf(target: Unit): number;
  mayTake?(part: Part, target: Unit): boolean;
}

const standingIn = ({ id, player, type, faceDown }: Unit, at: number): Piece => ({
  id,
  player,
  type,
  at,
  faceDown,
});

/** The fewest of the parts around a target, by a greedy choice, that eliminate it. */
function planKill(board: Board, target: Unit, parts: readonly Part[]): Part[] | null {
  const weigh = (plan: readonly Part[]) =>
    weighCombat(
      board,
      plan.map(({ unit, cell }) => standingIn(unit, cell)),
      target,
    );
  const candidates = parts
    .map((part) => ({ part, merit: weigh([part]).attack + (part.cell === part.unit.at ? 0.5 : 0) }))
    .sort((a, b) => b.merit - a.merit || a.part.rank - b.part.rank);

  const plan: Part[] = [];
  for (const { part } of candidates) {
    if (plan.some(({ unit, cell }) => unit === part.unit || cell === part.cell)) continue;
    plan.push(part);
    if (weigh(plan).result === 'defender-eliminated') return plan;
  }
  return null;
}

/** The cells from which a target might be attacked. */
function cellsAround(board: Board, { at }: Unit): readonly number[] {
  return houseWith(board, 'mayAttack') ? board.cells : board.neighbours(at);
}

/** For each cell around a target, the parts that could be played there. */
function partsByCell(board: Board, hunt: Hunt): (Part[] | undefined)[] {
  const isBeside = perCell<boolean>(board, false);
  for (const target of hunt.targets) {
    for (const cell of cellsAround(board, target)) isBeside[cell] = true;
  }
  const parts = perCell<Part[] | undefined>(board, undefined);
  let rank = 0;
  for (const unit of hunt.attackers) {
    for (const cell of hunt.cellsOf(unit)) {
      if (isBeside[cell]) (parts[cell] ??= []).push({ unit, cell, rank: rank++ });
    }
  }
  return parts;
}

/** Gives out the attackers among the targets that they can eliminate, the dearest target first. */
export function planKills(board: Board, hunt: Hunt): Kill[] {
  const partsIn = partsByCell(board, hunt);
  const targets = hunt.targets
    .filter((target) => cellsAround(board, target).some((cell) => partsIn[cell]))
    .sort((a, b) => hunt.worthOf(b) - hunt.worthOf(a));
  const house = houseWith(board, 'mayAttack');
  const busy = new Set<Unit>();
  const kills: Kill[] = [];
  for (const target of targets) {
    const open: Part[] = [];
    for (const cell of cellsAround(board, target)) {
      const parts = partsIn[cell];
      if (!parts || (!house && crossingPenalty(board, cell, target.at) === null)) continue;
      for (const part of parts) {
        if (busy.has(part.unit) || !(hunt.mayTake?.(part, target) ?? true)) continue;
        if (!house || canReach(board, standingIn(part.unit, cell), target)) open.push(part);
      }
    }
    const plan = planKill(board, target, open);
    if (!plan) continue;
    kills.push({ target, plan });
    for (const { unit, cell } of plan) {
      busy.add(unit);
      partsIn[cell] = undefined;
    }
  }
  return kills;
}
