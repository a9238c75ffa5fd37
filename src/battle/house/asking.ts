import { chain, COST, FINITE, YES_OR_NO } from '../../core/answers.js';
import type { Board, House } from '../board.js';
import type { Unit } from '../model/state.js';
import type { BattleUnitFacts } from './hooks.js';

/* Puts the rules' questions to the hooks of house rules, in public terms. */

/** What movement and combat need to know of a unit. */
export type Piece = Pick<Unit, 'id' | 'player' | 'type' | 'at' | 'faceDown'>;

/** An id of the user's choice may be a secret, and what a face-down unit can do must not turn on it. */
export const publicId = ({ id, faceDown }: Piece): string => faceDown?.cover ?? id;

function factsOf(board: Board, unit: Piece): BattleUnitFacts {
  return { id: publicId(unit), player: unit.player, type: unit.type, at: board.label(unit.at) };
}

/** What each hook must give. */
export const ANSWERS = { moveCost: COST, mayAttack: YES_OR_NO, strength: FINITE };

/** Costs in whole parts of this size add up exactly, so that five fifths never come to more than 1. */
const GRAIN = 1 / 0x1000000;

/** What a step costs under house rules. */
export function askMoveCost(
  board: Board,
  { hooks, turn }: House,
  printed: number,
  step: { unit: Piece; from: number; to: number },
): number {
  const { unit, from, to } = step;
  const cost = chain(hooks.moveCost, printed, {
    unit: factsOf(board, unit),
    from: board.label(from),
    to: board.label(to),
    terrain: board.terrainAt(to),
    hexside: board.waters.between(from, to) ?? null,
    turn,
  });
  return Math.floor(cost / GRAIN) * GRAIN;
}

/** Whether house rules let a unit attack an enemy. */
export function askMayAttack(
  board: Board,
  { hooks, turn }: House,
  printed: boolean,
  { unit, target }: { unit: Piece; target: Piece },
): boolean {
  return chain(hooks.mayAttack, printed, {
    unit: factsOf(board, unit),
    target: factsOf(board, target),
    distance: board.distance(unit.at, target.at),
    terrain: board.terrainAt(unit.at),
    targetTerrain: board.terrainAt(target.at),
    hexside: board.waters.between(unit.at, target.at) ?? null,
    turn,
  });
}

/** A unit's strength under house rules. */
export function askStrength(
  board: Board,
  { hooks, turn }: House,
  printed: number,
  combat: { unit: Piece; enemies: readonly Piece[]; isDefending: boolean },
): number {
  const { unit, enemies, isDefending } = combat;
  const strength = chain(hooks.strength, printed, {
    unit: factsOf(board, unit),
    role: isDefending ? 'defender' : 'attacker',
    enemies: enemies.map((enemy) => factsOf(board, enemy)),
    distance: Math.min(...enemies.map(({ at }) => board.distance(unit.at, at))),
    terrain: board.terrainAt(unit.at),
    turn,
  });
  return Math.max(0, Math.floor(strength));
}
