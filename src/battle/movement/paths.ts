import { abilitiesOf, houseWith, longestMove, type Board } from '../board.js';
import { askMoveCost, type Piece } from '../house/asking.js';
import type { BattleError } from '../model/game.js';
import type { Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { named } from '../units.js';

/* A path lists the cells that a unit enters, in order. */

function fordsAt({ waters }: Board, start: number, path: readonly number[]): boolean[] {
  return path.map((cell, step) => waters.between(path[step - 1] ?? start, cell) === 'river');
}

/** §5, §5.2 What a unit pays to go from a cell to its neighbour: `Infinity` if it cannot. */
export function stepCost(board: Board, unit: Piece, from: number, to: number): number {
  if (!board.admits(unit.type, to)) return Infinity;
  const printed = board.isPassable(from, to) ? 1 : Infinity;
  const house = houseWith(board, 'moveCost');
  return house ? askMoveCost(board, house, printed, { unit, from, to }) : printed;
}

/** §5.2 Why a unit cannot go from a cell to a neighbour whose terrain it may enter. */
export function checkStep(board: Board, unit: Unit, from: number, to: number): BattleError | null {
  if (stepCost(board, unit, from, to) < Infinity) return null;
  const details = { ...named(board, unit), hex: board.label(to) };
  return board.isPassable(from, to)
    ? refuse('step-barred', 'house rule', details)
    : refuse('river', '§5.2', details);
}

/** What a path that is open costs in all. */
export function pathCost(board: Board, unit: Unit, path: readonly number[]): number {
  if (!houseWith(board, 'moveCost')) return path.length;
  const costs = path.map((cell, step) => stepCost(board, unit, path[step - 1] ?? unit.at, cell));
  return costs.reduce((total, cost) => total + cost, 0);
}

/** A cost as it is shown, without the last digits of a fraction. */
export const shownCost = (cost: number): number => Math.round(cost * 1e4) / 1e4;

/** §5 The refusal of a way that costs more than a unit has. */
export function tooFar(board: Board, unit: Unit, to: number, cost: number): BattleError {
  return refuse('too-far', '§5', {
    ...named(board, unit),
    hex: board.label(to),
    length: shownCost(cost),
    allowance: longestMove(abilitiesOf(board.rules.card, unit.type)),
  });
}

/** §5, §5.2 Why a unit could not follow a path, even with no enemy on it. */
export function checkPath(board: Board, unit: Unit, path: readonly number[]): BattleError | null {
  const { rules } = board;
  const fords = fordsAt(board, unit.at, path);
  for (const [step, cell] of path.entries()) {
    const from = path[step - 1] ?? unit.at;
    const hex = board.label(cell);
    if (!board.areAdjacent(from, cell)) {
      return refuse('broken-path', '§5', { from: board.label(from), hex });
    }
    if (!board.admits(unit.type, cell)) {
      return refuse('prohibited-terrain', '§5', {
        unitType: unit.type,
        hex,
        terrain: board.terrainAt(cell),
      });
    }
    const hasStopped = rules.crossing.fordingStops && fords[step - 1];
    if (hasStopped) return refuse('river', '§5.2', { ...named(board, unit), hex });
    const error = checkStep(board, unit, from, cell);
    if (error) return error;
  }
  const allowance = longestMove(abilitiesOf(rules.card, unit.type));
  const cost = pathCost(board, unit, path);
  const isInReach = allowance > 0 && cost <= allowance;
  return isInReach ? null : tooFar(board, unit, path.at(-1) ?? unit.at, cost);
}

/** §5.3 Whether a path costs more than the unit's normal allowance. */
export function isStrategic(board: Board, unit: Unit, path: readonly number[]): boolean {
  return pathCost(board, unit, path) > abilitiesOf(board.rules.card, unit.type).move;
}

/** §5.3 Whether a unit may still attack after following a path. */
export function keepsAttack(board: Board, unit: Unit, path: readonly number[]): boolean {
  if (isStrategic(board, unit, path)) return false;
  return !board.rules.crossing.fordingBarsAttack || !fordsAt(board, unit.at, path).includes(true);
}
