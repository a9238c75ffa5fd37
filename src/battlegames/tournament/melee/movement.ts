import { cachedByIdentity } from '../../../core/cache.js';
import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import type { Menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import { HEADINGS, type Heading } from '../../../core/grid.js';
import { pathTo, type Reached } from '../../../core/paths.js';
import { boardOf } from '../board.js';
import { knightAt, knightOf, ownKnight, typeOf, yetTo } from '../knights.js';
import { lineFrom, type Lists } from '../lists.js';
import type { Tournament, TournamentError } from '../model/game.js';
import type { Knight, TournamentState as State } from '../model/state.js';
import type { TournamentRules } from '../model/tables.js';
import { refuse } from '../refusals.js';
import { clearRun } from './riding.js';

type Move = ActionOf<Tournament, 'move'>;

/** A move, worked out. */
interface MovePlan {
  readonly knight: Knight;
  readonly to: number;
}

/** §8 The squares of a knight's manoeuvre, or of his move on foot. */
export function allowanceOf({ figures }: TournamentRules, knight: Knight): number {
  return figures.moves[typeOf(knight)];
}

const knownReaches = cachedByIdentity<TournamentRules, (readonly number[] | undefined)[]>(() => []);

/** Where a knight could go if he were alone in the lists. */
function unopposedReach(state: State, knight: Knight): readonly number[] {
  const { cell, mounted } = knight;
  const known = knownReaches(state.rules);
  const key = 2 * cell + Number(mounted);
  const remembered = known[key];
  if (remembered) return remembered;

  const board = boardOf(state);
  const near = board.grid.reachable(cell, {
    budget: allowanceOf(state.rules, knight),
    cost: (_from, to) => (board.contains(to) ? 1 : Infinity),
  });
  const lines = mounted
    ? HEADINGS.flatMap((way) => lineFrom(board, cell, way, board.toEdge(cell, way)))
    : [];
  return (known[key] = [...new Set([...near.slice(1).map((step) => step.cell), ...lines])]);
}

function headingBetween({ grid }: Lists, from: number, to: number): Heading | null {
  if (grid.row(from) === grid.row(to)) return to > from ? 'east' : 'west';
  if (grid.column(from) === grid.column(to)) return to > from ? 'south' : 'north';
  return null;
}

/** §8 The heading on which a knight can go straight to a cell, if he can. */
function straightTo(state: State, knight: Knight, to: number): Heading | null {
  const board = boardOf(state);
  const heading = headingBetween(board, knight.cell, to);
  const squares = board.grid.distance(knight.cell, to);
  if (!heading || (!knight.mounted && squares > allowanceOf(state.rules, knight))) return null;
  return clearRun(board, state.knights, knight.cell, heading) >= squares ? heading : null;
}

/** §8 The shortest way over free squares, within a knight's allowance. */
function manoeuvreTo(state: State, knight: Knight, to: number): Reached | null {
  const { grid, contains } = boardOf(state);
  const budget = allowanceOf(state.rules, knight);
  if (grid.distance(knight.cell, to) > budget) return null;
  const cost = (_from: number, cell: number) =>
    contains(cell) && !knightAt(state, cell) ? 1 : Infinity;
  return grid.cheapest(knight.cell, to, { budget, cost }, (cell) => grid.distance(cell, to));
}

/** §8 Most manoeuvres go round one corner, and need no search to be allowed. */
function canTurnCorner(state: State, knight: Knight, to: number): boolean {
  const { grid, contains } = boardOf(state);
  const east = grid.column(to) - grid.column(knight.cell);
  const isDiagonal = Math.abs(east) === 1 && Math.abs(to - east - knight.cell) === grid.columns;
  if (!isDiagonal || allowanceOf(state.rules, knight) < 2) return false;
  return contains(to - east) && !knightAt(state, to - east) && !knightAt(state, to);
}

/** Whether a knight can go to a cell of the lists other than his own. */
function canReach(state: State, knight: Knight, to: number): boolean {
  return (
    straightTo(state, knight, to) !== null ||
    canTurnCorner(state, knight, to) ||
    manoeuvreTo(state, knight, to) !== null
  );
}

function pathOf(state: State, { knight, to }: MovePlan): string[] {
  const board = boardOf(state);
  const heading = straightTo(state, knight, to);
  const cells = heading
    ? lineFrom(board, knight.cell, heading, board.grid.distance(knight.cell, to))
    : pathTo(required(manoeuvreTo(state, knight, to), 'a way'));
  return cells.map(board.grid.label);
}

/** A longer move is a charge, and a charge attacks only the knight at whom it is declared. */
export function keepsAttack(state: State, knight: Knight, to: number): boolean {
  return boardOf(state).grid.distance(knight.cell, to) <= allowanceOf(state.rules, knight);
}

/** A knight's moves. The menu has a place for each that he would have if he were alone in the lists. */
class Moves implements Menu<Move, MovePlan> {
  constructor(
    private readonly state: State,
    private readonly knight: Knight,
    private readonly reach = unopposedReach(state, knight),
    readonly size = reach.length,
  ) {}

  actionAt(place: number): Move {
    const to = boardOf(this.state).grid.label(required(this.reach[place]));
    return { type: 'move', player: this.knight.player, unit: this.knight.id, to };
  }

  planAt(place: number): MovePlan | null {
    const to = required(this.reach[place]);
    return canReach(this.state, this.knight, to) ? { knight: this.knight, to } : null;
  }
}

function planMove(state: State, move: Move): MovePlan | TournamentError {
  const knight = ownKnight(state, move);
  if ('code' in knight) return knight;
  const { unit, to: square } = move;
  const board = boardOf(state);
  const to = board.grid.find(square);
  if (knight.movedOn === state.turn) return refuse('already-moved', '§8', { unit });
  if (to === undefined || !board.contains(to)) return refuse('outside-lists', '§8', { square });
  if (knightAt(state, to)) return refuse('occupied', '§8', { square });
  if (canReach(state, knight, to)) return { knight, to };
  const isInReach = unopposedReach(state, knight).includes(to);
  return refuse(isInReach ? 'no-route' : 'too-far', '§8', { unit, square });
}

/** §8 A rider manoeuvres or goes straight as far as he likes, and a knight on foot walks. */
export const move: ActionRules<Tournament, Move> = planned({
  candidates: (state, _player, _frame, unit) =>
    yetTo(state, 'move', unit).map((knight) => new Moves(state, knight)),

  plan: planMove,

  preview(state, plan) {
    const path = pathOf(state, plan);
    const mayAttack = keepsAttack(state, plan.knight, plan.to);
    return { kind: 'move', path, cost: path.length, mayAttack };
  },

  effect(game, plan, { before, emit }) {
    const { id: unit, player, cell } = plan.knight;
    const from = boardOf(before).grid.label(cell);
    emit?.({ type: 'moved', player, unit, from, path: pathOf(before, plan) });
    const knight = knightOf(game, unit);
    if (!keepsAttack(before, plan.knight, plan.to)) knight.spentOn = before.turn;
    knight.movedOn = before.turn;
    knight.cell = plan.to;
  },
});
