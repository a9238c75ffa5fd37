import { cachedByIdentity } from '../../../core/cache.js';
import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { menu } from '../../../core/engine/menus.js';
import { HEADINGS, type Heading } from '../../../core/grid.js';
import { pathTo, type Reached } from '../../../core/paths.js';
import { boardOf } from '../board.js';
import { knightAt, knightOf, ownKnight, typeOf, yetTo } from '../knights.js';
import { lineFrom, type Lists } from '../lists.js';
import type { Tournament, TournamentError } from '../model/game.js';
import type { Knight, TournamentState } from '../model/state.js';
import type { TournamentRules } from '../model/tables.js';
import { refuse } from '../refusals.js';
import { clearRun, type Runs } from './riding.js';

type Move = ActionOf<Tournament, 'move'>;

/** A move, worked out. */
interface MovePlan {
  readonly knight: Knight;
  readonly to: number;
  readonly way: Heading | Reached;
}

/** §8 The squares of a knight's manoeuvre, or of his move on foot. */
export function allowanceOf({ figures }: TournamentRules, knight: Knight): number {
  return figures.moves[typeOf(knight)];
}

const knownReaches = cachedByIdentity<TournamentRules, Map<number, readonly number[]>>(
  () => new Map(),
);

/** Where a knight could go if he were alone in the lists. */
function unopposedReach(state: TournamentState, knight: Knight): readonly number[] {
  const { cell, mounted } = knight;
  const known = knownReaches(state.rules);
  const key = 2 * cell + Number(mounted);
  const remembered = known.get(key);
  if (remembered) return remembered;

  const board = boardOf(state);
  const near = board.grid.reachable(cell, {
    budget: allowanceOf(state.rules, knight),
    cost: (_from, to) => (board.contains(to) ? 1 : Infinity),
  });
  const lines = mounted
    ? HEADINGS.flatMap((way) => lineFrom(board, cell, way, board.toEdge(cell, way)))
    : [];
  const reach = [...new Set([...near.slice(1).map((step) => step.cell), ...lines])];
  known.set(key, reach);
  return reach;
}

function headingBetween({ grid }: Lists, from: number, to: number): Heading | null {
  if (grid.row(from) === grid.row(to)) return to > from ? 'east' : 'west';
  if (grid.column(from) === grid.column(to)) return to > from ? 'south' : 'north';
  return null;
}

/** §8 The heading on which a knight can go straight to a cell, if he can. */
function straightTo(
  state: TournamentState,
  knight: Knight,
  to: number,
  runs: Runs = {},
): Heading | null {
  const board = boardOf(state);
  const heading = headingBetween(board, knight.cell, to);
  const squares = board.grid.distance(knight.cell, to);
  if (!heading || (!knight.mounted && squares > allowanceOf(state.rules, knight))) return null;
  const run = (runs[heading] ??= clearRun(board, state.knights, knight.cell, heading));
  return run >= squares ? heading : null;
}

/** §8 The shortest way over free squares, within a knight's allowance. */
function manoeuvreTo(state: TournamentState, knight: Knight, to: number): Reached | null {
  const { grid, contains } = boardOf(state);
  const budget = allowanceOf(state.rules, knight);
  if (grid.distance(knight.cell, to) > budget) return null;
  const cost = (_from: number, cell: number) =>
    contains(cell) && !knightAt(state, cell) ? 1 : Infinity;
  return grid.cheapest(knight.cell, to, { budget, cost }, (cell) => grid.distance(cell, to));
}

/** A knight's way to a cell other than his own: the heading of a straight one, or else a manoeuvre. */
function wayTo(state: TournamentState, knight: Knight, to: number, runs?: Runs) {
  return straightTo(state, knight, to, runs) ?? manoeuvreTo(state, knight, to);
}

function pathOf(lists: Lists, { knight, to, way }: MovePlan): string[] {
  const { distance, label } = lists.grid;
  const cells =
    typeof way === 'string'
      ? lineFrom(lists, knight.cell, way, distance(knight.cell, to))
      : pathTo(way);
  return cells.map(label);
}

/** A longer move is a charge, and a charge attacks only the knight at whom it is declared. */
export function keepsAttack(state: TournamentState, knight: Knight, to: number): boolean {
  return boardOf(state).grid.distance(knight.cell, to) <= allowanceOf(state.rules, knight);
}

function moveOf({ grid }: Lists, { id, player }: Knight, to: number): Move {
  return { type: 'move', player, unit: id, to: grid.label(to) };
}

function planMove(state: TournamentState, move: Move): MovePlan | TournamentError {
  const knight = ownKnight(state, move);
  if ('code' in knight) return knight;
  const { unit, to: square } = move;
  const board = boardOf(state);
  const to = board.grid.find(square);
  if (knight.movedOn === state.turn) return refuse('already-moved', '§8', { unit });
  if (to === undefined || !board.contains(to)) return refuse('outside-lists', '§8', { square });
  if (knightAt(state, to)) return refuse('occupied', '§8', { square });
  const way = wayTo(state, knight, to);
  if (way) return { knight, to, way };
  const isInReach = unopposedReach(state, knight).includes(to);
  return refuse(isInReach ? 'no-route' : 'too-far', '§8', { unit, square });
}

/** §8 A rider manoeuvres or goes straight as far as he likes, and a knight on foot walks. */
export const move: ActionRules<Tournament, Move> = planned({
  candidates: (state, _player, _frame, unit) =>
    yetTo(state, 'move', unit).map((knight) =>
      menu(unopposedReach(state, knight), (to) => moveOf(boardOf(state), knight, to)),
    ),

  list(state, _player, _frame, unit) {
    const moves: Move[] = [];
    for (const knight of yetTo(state, 'move', unit)) {
      const runs = {};
      for (const to of unopposedReach(state, knight)) {
        if (wayTo(state, knight, to, runs)) moves.push(moveOf(boardOf(state), knight, to));
      }
    }
    return moves;
  },

  plan: planMove,

  preview(state, plan) {
    const path = pathOf(boardOf(state), plan);
    const mayAttack = keepsAttack(state, plan.knight, plan.to);
    return { kind: 'move', path, cost: path.length, mayAttack };
  },

  effect(game, plan, { before, emit }) {
    const board = boardOf(before);
    const { id: unit, player, cell } = plan.knight;
    emit?.({
      type: 'moved',
      player,
      unit,
      from: board.grid.label(cell),
      path: pathOf(board, plan),
    });
    const knight = knightOf(game, unit);
    if (!keepsAttack(before, plan.knight, plan.to)) knight.spentOn = before.turn;
    knight.movedOn = before.turn;
    knight.cell = plan.to;
  },
});
