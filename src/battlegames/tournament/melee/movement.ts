import { cachedByIdentity } from '../../../core/cache.js';
import type { ActionOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { HEADINGS, type Heading } from '../../../core/grid.js';
import { pathTo, type Reached } from '../../../core/paths.js';
import { fieldOf } from '../field.js';
import { checkOwn, knightAt, knightOf, typeOf } from '../knights.js';
import { lineFrom, type Lists } from '../lists.js';
import type { MeleeRules, Tournament, TournamentError } from '../model/game.js';
import type { Knight, TournamentState } from '../model/state.js';
import type { TournamentRules } from '../model/tables.js';
import { refuse } from '../refusals.js';
import { clearRun, type Runs } from './riding.js';

type Move = ActionOf<Tournament, 'move'>;

/** §8 The squares of a knight's manoeuvre, or of his move on foot. */
export function allowanceOf({ figures }: TournamentRules, knight: Knight): number {
  return figures.moves[typeOf(knight)];
}

const knownReaches = cachedByIdentity<TournamentRules, Map<number, readonly number[]>>(
  () => new Map(),
);

/** Where a knight could go if he were alone in the lists. */
export function unopposedReach(state: TournamentState, knight: Knight): readonly number[] {
  const { cell, mounted } = knight;
  const known = knownReaches(state.rules);
  const key = 2 * cell + Number(mounted);
  const remembered = known.get(key);
  if (remembered) return remembered;

  const field = fieldOf(state);
  const near = field.grid.reachable(cell, {
    budget: allowanceOf(state.rules, knight),
    cost: (_from, to) => (field.contains(to) ? 1 : Infinity),
  });
  const lines = mounted
    ? HEADINGS.flatMap((way) => lineFrom(field, cell, way, field.toEdge(cell, way)))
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
  const field = fieldOf(state);
  const heading = headingBetween(field, knight.cell, to);
  const squares = field.grid.distance(knight.cell, to);
  if (!heading || (!knight.mounted && squares > allowanceOf(state.rules, knight))) return null;
  const run = (runs[heading] ??= clearRun(field, state.knights, knight.cell, heading));
  return run >= squares ? heading : null;
}

/** §8 The shortest way over free squares, within a knight's allowance. */
function manoeuvreTo(state: TournamentState, knight: Knight, to: number): Reached | null {
  const { grid, contains } = fieldOf(state);
  const budget = allowanceOf(state.rules, knight);
  if (grid.distance(knight.cell, to) > budget) return null;
  const cost = (_from: number, cell: number) =>
    contains(cell) && !knightAt(state, cell) ? 1 : Infinity;
  return grid.cheapest(knight.cell, to, { budget, cost }, (cell) => grid.distance(cell, to));
}

/** Whether a knight can go to a cell other than his own. */
export function canReach(state: TournamentState, knight: Knight, to: number, runs?: Runs): boolean {
  return straightTo(state, knight, to, runs) !== null || manoeuvreTo(state, knight, to) !== null;
}

function pathOf(state: TournamentState, knight: Knight, to: number): string[] {
  const field = fieldOf(state);
  const heading = straightTo(state, knight, to);
  const cells = heading
    ? lineFrom(field, knight.cell, heading, field.grid.distance(knight.cell, to))
    : pathTo(required(manoeuvreTo(state, knight, to), 'a way'));
  return cells.map(field.grid.label);
}

/** A longer move is a charge, and a charge attacks only the knight at whom it is declared. */
export function keepsAttack(state: TournamentState, knight: Knight, to: number): boolean {
  return fieldOf(state).grid.distance(knight.cell, to) <= allowanceOf(state.rules, knight);
}

function checkMove(state: TournamentState, move: Move): TournamentError | null {
  const error = checkOwn(state, move);
  if (error) return error;
  const { unit, to: square } = move;
  const knight = knightOf(state, unit);
  const field = fieldOf(state);
  const to = field.grid.find(square);
  if (knight.movedOn === state.turn) return refuse('already-moved', '§8', { unit });
  if (to === undefined || !field.contains(to)) return refuse('outside-lists', '§8', { square });
  if (knightAt(state, to)) return refuse('occupied', '§8', { square });
  if (canReach(state, knight, to)) return null;
  const isInReach = unopposedReach(state, knight).includes(to);
  return refuse(isInReach ? 'no-route' : 'too-far', '§8', { unit, square });
}

/** §8 A rider manoeuvres or goes straight as far as he likes, and a knight on foot walks. */
export const move: MeleeRules<Move> = {
  check: checkMove,

  preview(state, { unit, to: square }) {
    const knight = knightOf(state, unit);
    const to = required(fieldOf(state).grid.find(square));
    const path = pathOf(state, knight, to);
    return { kind: 'move', path, cost: path.length, mayAttack: keepsAttack(state, knight, to) };
  },

  effect(game, { unit, to: square }, referee) {
    const state = referee.read();
    const { grid } = fieldOf(state);
    const to = required(grid.find(square));
    const knight = knightOf(game, unit);
    referee.emit?.({
      type: 'moved',
      player: knight.player,
      unit,
      from: grid.label(knight.cell),
      path: pathOf(state, knight, to),
    });
    if (!keepsAttack(state, knight, to)) knight.spentOn = state.turn;
    knight.movedOn = state.turn;
    knight.cell = to;
  },
};
