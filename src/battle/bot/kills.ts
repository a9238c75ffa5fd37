import { cachedByIdentity, memoized } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { perCell } from '../../hex/board.js';
import { houseWith, type Board } from '../board.js';
import { canReach, crossingPenalty, weighCombat } from '../combat/strength.js';
import type { Piece } from '../house/asking.js';
import type { UnitType } from '../model/names.js';
import type { AttackPreview } from '../model/previews.js';
import type { Unit } from '../model/state.js';
import { stepCost } from '../movement/paths.js';
import type { Reach } from './reach.js';

/** A unit's part in an attack. */
export interface Part {
  readonly unit: Unit;
  readonly cell: number;
  readonly attack: number;
  /** The target's † or ‡ value, if this unit brings one into play, or else `Infinity`. */
  readonly marked: number;
  /** Parts of more merit are taken first. */
  merit: number;
}

/** An elimination, and the parts that make it. */
export interface Kill {
  readonly target: Unit;
  readonly plan: readonly Part[];
}

/** Who might attack, and from where. */
export interface Hunt {
  readonly board: Board;
  readonly reach: Reach;
  mayUse(unit: Unit, cell: number): boolean;
}

/** A unit as it would be in another cell. */
export const standingIn = ({ id, player, type, faceDown }: Piece, at: number): Piece => ({
  id,
  player,
  type,
  at,
  faceDown,
});

type Duels = (AttackPreview | undefined)[];

/** By the types of defender and attacker, what a combat would be if both had the terrain of a cell. */
const duels = cachedByIdentity((board: Board) =>
  memoized<UnitType, (attacker: UnitType) => Duels>(() =>
    memoized(() => perCell<AttackPreview | undefined>(board, undefined)),
  ),
);

function duelIn(board: Board, known: Duels, unit: Unit, target: Piece, at: number): AttackPreview {
  return (known[at] ??= weighCombat(board, [standingIn(unit, at)], standingIn(target, at)));
}

function partOf(
  board: Board,
  known: Duels,
  unit: Unit,
  cell: number,
  target: Piece,
  penalty: number,
): Part {
  const housed = board.house && weighCombat(board, [standingIn(unit, cell)], target);
  const attack = housed
    ? housed.attack
    : Math.max(0, duelIn(board, known, unit, target, cell).attack - penalty);
  const { column, strength } = (housed ?? duelIn(board, known, unit, target, target.at)).defender;
  const marked = column === 'strength' ? Infinity : strength;
  return { unit, cell, attack, marked, merit: attack - strength + (cell === unit.at ? 0.5 : 0) };
}

/** Whether any hunter might get at a cell. It is quick, and errs towards yes. */
export function isInRange(board: Board, reach: Reach, target: number): boolean {
  for (const cell of board.neighbours(target)) if (reach[cell]) return true;
  return board.house !== null;
}

/** Every part that could be played against a target. A house rule may let units attack from afar. */
export function partsAgainst({ board, reach, mayUse }: Hunt, target: Piece): Part[] {
  const house = houseWith(board, 'mayAttack');
  const duelsOf = duels(board)(target.type);
  const parts: Part[] = [];
  for (const cell of house ? board.cells : board.neighbours(target.at)) {
    const units = reach[cell];
    if (!units || cell === target.at) continue;
    const penalty = crossingPenalty(board, cell, target.at);
    for (const unit of units) {
      if (!mayUse(unit, cell)) continue;
      const isAllowed = house ? canReach(board, standingIn(unit, cell), target) : penalty !== null;
      if (isAllowed) {
        parts.push(partOf(board, duelsOf(unit.type), unit, cell, target, penalty ?? 0));
      }
    }
  }
  return parts;
}

/** Whether Forced advance could draw a unit that attacks from a cell into the target's. */
export function mayBeDrawn(board: Board, unit: Unit, cell: number, { at }: Piece): boolean {
  if (!board.rules.optionalRules['forced-advance']) return false;
  return board.areAdjacent(cell, at) && stepCost(board, unit, cell, at) < Infinity;
}

/** The part of the unit that it would draw. */
export function drawnIn(board: Board, target: Piece, plan: readonly Part[]): Part | undefined {
  return plan.find(({ unit, cell }) => mayBeDrawn(board, unit, cell, target));
}

/** Without house rules the parts are simply added up, which is far quicker than `weighCombat`. */
function eliminates(board: Board, target: Piece, plan: readonly Part[]): boolean {
  const needsAdvance =
    board.rules.optionalRules['forced-advance'] &&
    plan.some(({ cell }) => board.areAdjacent(cell, target.at));
  if (needsAdvance && !drawnIn(board, target, plan)) return false;
  if (board.house || target.type === 'headquarters') {
    const attackers = plan.map(({ unit, cell }) => standingIn(unit, cell));
    return weighCombat(board, attackers, target).result === 'defender-eliminated';
  }
  let attack = 0;
  let marked = Infinity;
  for (const part of plan) {
    attack += part.attack;
    marked = Math.min(marked, part.marked);
  }
  return attack > (marked < Infinity ? marked : (board.strengths(target.type)[target.at] ?? 0));
}

/** Frees a cell of a plan, if the unit in it can do as much from another. */
function makeWay(plan: Part[], cell: number, parts: readonly Part[]): boolean {
  const place = plan.findIndex((part) => part.cell === cell);
  const holder = place < 0 ? undefined : plan[place];
  if (!holder) return true;
  const aside = parts.find(
    (part) =>
      part.unit === holder.unit &&
      part.attack >= holder.attack &&
      !plan.some((other) => other.cell === part.cell),
  );
  if (aside) plan[place] = aside;
  return aside !== undefined;
}

/** Puts the parts of most merit first. They are few, and this is several times as quick as `sort`. */
function sortByMerit(parts: Part[]): void {
  for (let next = 1; next < parts.length; next++) {
    const part = required(parts[next]);
    let place = next;
    for (let before = parts[place - 1]; before && before.merit < part.merit;) {
      parts[place--] = before;
      before = place > 0 ? parts[place - 1] : undefined;
    }
    parts[place] = part;
  }
}

/** A few of the parts that together eliminate a target, by a greedy choice. It sorts the parts. */
export function planKill(board: Board, target: Piece, parts: Part[]): Part[] | null {
  sortByMerit(parts);
  const plan: Part[] = [];
  for (const part of parts) {
    if (plan.some(({ unit }) => unit === part.unit) || !makeWay(plan, part.cell, parts)) continue;
    plan.push(part);
    if (eliminates(board, target, plan)) return plan;
  }
  return null;
}

/** Gives out the hunters among the targets, which come in order of worth. `planOf` may decline one. */
export function planKills(
  hunt: Hunt,
  targets: readonly Unit[],
  planOf = (target: Unit, parts: Part[]): readonly Part[] | null =>
    planKill(hunt.board, target, parts),
): Kill[] {
  const { board, reach } = hunt;
  const kills: Kill[] = [];
  const taken = perCell<boolean>(board, false);
  // A unit's own cell stands for the unit.
  const mayUse = (unit: Unit, cell: number) =>
    !taken[cell] && !taken[unit.at] && hunt.mayUse(unit, cell);
  for (const target of targets) {
    const parts = partsAgainst({ board, reach, mayUse }, target);
    const plan = parts.length > 0 && planOf(target, parts);
    if (!plan) continue;
    kills.push({ target, plan });
    for (const { unit, cell } of plan) taken[unit.at] = taken[cell] = true;
  }
  return kills;
}
