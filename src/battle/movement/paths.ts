import { abilitiesOf, longestMove, type Board } from '../board.js';
import type { BattleError } from '../model/game.js';
import type { Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { named } from '../units.js';

/* A path lists the cells that a unit enters, in order. */

function fordsAt({ waters }: Board, start: number, path: readonly number[]): boolean[] {
  return path.map((cell, step) => waters.between(path[step - 1] ?? start, cell) === 'river');
}

/** §5, §5.2 Why a unit could not follow a path, even with no enemy on it. */
export function checkPath(board: Board, unit: Unit, path: readonly number[]): BattleError | null {
  const { rules } = board;
  const fords = fordsAt(board, unit.at, path);
  for (const [step, cell] of path.entries()) {
    const from = path[step - 1] ?? unit.at;
    const hex = board.label(cell);
    if (!board.areAdjacent(from, cell))
      return refuse('broken-path', '§5', { from: board.label(from), hex });
    if (!board.admits(unit.type, cell)) {
      return refuse('prohibited-terrain', '§5', {
        unitType: unit.type,
        hex,
        terrain: board.terrainAt(cell),
      });
    }
    const hasStopped = rules.crossing.fordingStops && fords[step - 1];
    if (hasStopped || !board.isPassable(from, cell)) {
      return refuse('river', '§5.2', { ...named(board, unit), hex });
    }
  }
  const allowance = longestMove(abilitiesOf(rules.card, unit.type));
  if (path.length <= allowance) return null;
  const end = board.label(path.at(-1) ?? unit.at);
  return refuse('too-far', '§5', {
    ...named(board, unit),
    hex: end,
    length: path.length,
    allowance,
  });
}

/** §5.3 Whether a path is longer than the unit's normal allowance. */
export function isStrategic({ rules }: Board, unit: Unit, path: readonly number[]): boolean {
  return path.length > abilitiesOf(rules.card, unit.type).move;
}

/** §5.3 Whether a unit may still attack after following a path. */
export function keepsAttack(board: Board, unit: Unit, path: readonly number[]): boolean {
  if (isStrategic(board, unit, path)) return false;
  return !board.rules.crossing.fordingBarsAttack || !fordsAt(board, unit.at, path).includes(true);
}
