import { costsFrom, remembered } from '../../bots/marches.js';
import type { Zone } from '../../hex/zoc.js';
import { enemiesBeside } from '../combat/engagement.js';
import { canRetreat } from '../combat/retreat.js';
import { defenceMultiplier } from '../combat/strength.js';
import { houseStrength, mayAttack } from '../house.js';
import { MF, type Board } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { UnitType } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { marchingPaces, reachOf } from '../movement/reach.js';

/** A unit, as an attacker or a target. */
export interface Piece {
  readonly unit: Unit;
  readonly cell: number;
  readonly cf: number;
  /** What it may yet spend on moving, in sixths. */
  readonly budget: number;
}

/** A piece, and the cell from which it would attack. */
export interface Part {
  readonly piece: Piece;
  readonly cell: number;
  /** A bit for each of the target's neighbouring cells that its zone of control would cover. */
  readonly cuts: number;
  /** What it would add to the odds from there. */
  readonly strength: number;
}

/** A target, with the attackers that are held next to it and those that might come. */
export interface Front {
  readonly target: Piece;
  readonly defence: number;
  /** A bit for each neighbouring cell into which it could retreat. */
  readonly ways: number;
  /** The shortest retreat that it has no room for as things stand. */
  readonly cutAt: number;
  readonly held: readonly Part[];
  readonly open: readonly Part[];
}

/** Longer than any retreat. */
const UNCUT = 7;

/** What it costs a type of unit to get to a goal from each cell, with no other unit about. */
export const costTo = remembered((board: Board, type: UnitType, goal) => {
  const { admits, stepCost } = board;
  const cost = (from: number, to: number) => (admits[type][to] ? stepCost(to, from) : Infinity);
  return costsFrom(board, [goal], cost, (cell) => 3 * MF * board.distance(cell, goal));
});

/** Whether the book's costs and zones say little about where a unit can go. */
const hasHouseMoves = ({ house }: Lookups): boolean =>
  house.moveCost.length + house.zoneOfControl.length > 0;

/** A quick test that a piece is not too far from a cell beside the target. */
function mightReach(lookups: Lookups, piece: Piece, cell: number, target: Piece): boolean {
  const { board, state } = lookups;
  const { unit, budget, cell: start } = piece;
  if (budget === 0 || !board.admits[unit.type][cell]) return false;
  if (hasHouseMoves(lookups)) {
    const reach = () => reachOf(lookups, unit, marchingPaces(lookups, unit));
    return lookups.once(`reach ${unit.id}`, reach).includes(cell);
  }
  const isBehind = board.distance(start, cell) > board.distance(start, target.cell);
  const detours = Number(isBehind) + Number(lookups.zoneAgainst(state.toMove)[start]);
  return costTo(board, unit.type, cell)(start) + MF * detours <= budget;
}

function cutAtOf(lookups: Lookups, { unit }: Piece): number {
  if (canRetreat(lookups, unit, 4)) return UNCUT;
  return canRetreat(lookups, unit, 2) ? 3 : 1;
}

/** The front round a target, if any attacker is near. `cordon` is the zone of those that have moved. */
export function frontOf(
  lookups: Lookups,
  target: Piece,
  attackers: readonly Piece[],
  cordon: Zone,
): Front | undefined {
  const { board, state } = lookups;
  const cheapestStep = lookups.house.moveCost.length > 0 ? 0 : board.cheapestStep;
  const near = attackers.filter(
    ({ cell, budget }) => (board.distance(cell, target.cell) - 1) * cheapestStep <= budget,
  );
  if (near.length === 0) return undefined;

  const around = board.neighbours(target.cell);
  const bitsOf = (test: (cell: number) => boolean): number =>
    around.reduce((bits, cell, index) => (test(cell) ? bits | (1 << index) : bits), 0);
  const isEnemy = (cell: number) => lookups.holdsEnemyOf(state.toMove, cell);
  const held: Part[] = [];
  const open: Part[] = [];
  for (const cell of around.filter((next) => !isEnemy(next))) {
    const there = near.filter((piece) => piece.cell === cell);
    // A unit that touched a second enemy would owe a second battle.
    const isInviting = enemiesBeside(lookups, cell).every((next) => next === target.cell);
    const comers = near.filter(
      (piece) => there.length === 0 && isInviting && mightReach(lookups, piece, cell, target),
    );
    const cuts = bitsOf((other) => board.distance(cell, other) <= 1);
    for (const piece of [...there, ...comers]) {
      const unit = { ...piece.unit, at: board.label(cell) };
      if (!mayAttack(lookups, unit, target.cell, 'attack')) continue;
      const strength = houseStrength(lookups, unit, 'attack', [target.unit], piece.cf);
      (piece.budget === 0 ? held : open).push({ piece, cell, cuts, strength });
    }
  }

  const admitted = board.admits[target.unit.type];
  const printed = target.cf * defenceMultiplier(lookups, target.unit);
  const enemies = [...new Set([...held, ...open].map(({ piece }) => piece.unit))];
  const defence =
    enemies.length > 0 ? houseStrength(lookups, target.unit, 'defence', enemies, printed) : printed;
  return {
    target,
    defence: Math.max(1, defence),
    ways: bitsOf((cell) => admitted[cell] === true && !isEnemy(cell) && !cordon[cell]),
    cutAt: held.length > 0 ? cutAtOf(lookups, target) : UNCUT,
    held,
    open,
  };
}
