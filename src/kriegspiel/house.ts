import { chain, COST, numberFrom, YES_OR_NO } from '../core/answers.js';
import type { HookLists } from '../core/optional-rules.js';
import { MF } from './map/board.js';
import type { Lookups } from './model/game.js';
import type {
  Circumstances,
  KriegspielHooks,
  MayAttackFacts,
  StrengthFacts,
  ZoneOfControlFacts,
} from './model/house-hooks.js';
import type { Unit } from './model/pieces.js';
import { garrisonOf } from './units.js';

/* Puts the rules' questions to the hooks of house rules, in public terms. */

/** The hooks of the printed game. */
export const NO_HOUSE_HOOKS: HookLists<KriegspielHooks> = {
  moveCost: [],
  zoneOfControl: [],
  mayAttack: [],
  strength: [],
};

/** What each hook must give. */
export const ANSWERS = {
  moveCost: COST,
  zoneOfControl: YES_OR_NO,
  mayAttack: YES_OR_NO,
  strength: numberFrom(0, 1e6),
};

function circumstancesAt({ board, state }: Lookups, cell: number): Circumstances {
  const { turn, weather } = state;
  return { hex: board.label(cell), terrain: board.surface[cell] ?? 'clear', turn, weather };
}

/** What a step of a march costs, in sixths. */
export function houseStepCost(lookups: Lookups, unit: Unit, from: number, to: number): number {
  const { board, house } = lookups;
  const isRoad = Boolean(board.roads.between(from, to));
  const facts = { unit, from: board.label(from), isRoad, ...circumstancesAt(lookups, to) };
  return MF * chain(house.moveCost, board.stepCost(from, to) / MF, facts);
}

/** Whether an enemy's zone of control holds in a cell. */
export function houseZoneHolds(
  lookups: Lookups,
  holds: boolean,
  cell: number,
  { unit, enemy, purpose }: Omit<ZoneOfControlFacts, keyof Circumstances>,
): boolean {
  const facts = { unit, enemy, purpose, ...circumstancesAt(lookups, cell) };
  return chain(lookups.house.zoneOfControl, holds, facts);
}

/** Whether a unit may attack a cell that the enemy holds. `may` is the book's answer. */
export function mayAttack(
  lookups: Lookups,
  unit: Unit,
  cell: number,
  role: MayAttackFacts['role'],
  may = true,
): boolean {
  const hooks = lookups.house.mayAttack;
  if (hooks.length === 0) return may;
  const defenders = [...garrisonOf(lookups, cell)];
  const distance = lookups.board.distance(lookups.cell(unit.at), cell);
  const facts = { unit, defenders, role, distance, ...circumstancesAt(lookups, cell) };
  return chain(hooks, may, facts);
}

/** What a unit adds to its side of the odds. `printed` is the book's answer. */
export function houseStrength(
  lookups: Lookups,
  unit: Unit,
  role: StrengthFacts['role'],
  enemies: readonly Unit[],
  printed: number,
): number {
  const hooks = lookups.house.strength;
  if (hooks.length === 0) return printed;
  const hex = circumstancesAt(lookups, lookups.cell(unit.at));
  return chain(hooks, printed, { unit, role, enemies: [...enemies], ...hex });
}
