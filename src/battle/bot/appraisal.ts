import { crossingPenalty } from '../combat/strength.js';
import { abilitiesOf, fieldOf, type Field } from '../field.js';
import type { Player, UnitType } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import { routesOf } from '../movement/routes.js';
import { occupantsOf, type Occupants } from '../units.js';
import { costsFrom, remembered } from '../../bots/marches.js';
import { best } from '../../bots/scoring.js';

/** A position, as one faction weighs it. */
export interface Appraisal {
  readonly state: BattleState;
  readonly field: Field;
  readonly occupants: Occupants;
  readonly friends: readonly Unit[];
  readonly enemies: readonly Unit[];
  readonly home: Unit | undefined;
  readonly objective: Unit | undefined;
  /** The enemy that is nearest to the headquarters. */
  readonly intruder: Unit | undefined;
  /** For each empty cell, the greatest strength with which an enemy could attack from it. */
  readonly menace: readonly number[];
}

export function strengthAt(field: Field, type: UnitType, cell: number): number {
  return abilitiesOf(field.rules.card, type).strength[field.terrainAt(cell)] ?? 0;
}

/** The cells from which a unit could attack in its next combat phase. */
export function firingPositions(field: Field, occupants: Occupants, unit: Unit): number[] {
  const routes = routesOf(field, occupants, unit).filter(
    ({ cell, mayAttack }) => mayAttack && !occupants[cell],
  );
  return [unit.at, ...routes.map(({ cell }) => cell)];
}

export function appraise(state: BattleState, player: Player): Appraisal {
  const field = fieldOf(state);
  const occupants = occupantsOf(state, field);
  const own = state.units.filter((unit) => unit.player === player);
  const enemies = state.units.filter((unit) => unit.player !== player);
  const isHeadquarters = (unit: Unit) => unit.type === 'headquarters';
  const home = own.find(isHeadquarters);

  const menace = field.board.cells.map(() => 0);
  for (const enemy of enemies) {
    for (const cell of firingPositions(field, occupants, enemy)) {
      menace[cell] = Math.max(menace[cell] ?? 0, strengthAt(field, enemy.type, cell));
    }
  }
  return {
    state,
    field,
    occupants,
    friends: own.filter((unit) => !isHeadquarters(unit)),
    enemies,
    home,
    intruder: home && best(enemies, ({ at }) => -field.board.distance(at, home.at)),
    objective: enemies.find(isHeadquarters) ?? enemies[0],
    menace,
  };
}

/** What eliminating an enemy is worth: its cost, and more the nearer it is to the headquarters. */
export function worthOf({ field, home }: Appraisal, enemy: Unit): number {
  if (enemy.type === 'headquarters') return 1e6;
  const nearness = home ? Math.max(0, 5 - field.board.distance(home.at, enemy.at)) : 0;
  return abilitiesOf(field.rules.card, enemy.type).cost + 10 * nearness * nearness;
}

/** How many hexes a type of unit has to go, around rivers and woods, from each cell to a goal. */
export const marchTo = remembered((field: Field, type: UnitType, goal) => {
  const cost = (from: number, to: number) =>
    field.admits(type, to) && field.isPassable(from, to) ? 1 : Infinity;
  return costsFrom(field.board, [goal], cost, (cell) => 2 * field.board.distance(cell, goal));
});

/** Whether a cell is one from which the headquarters could be attacked by an enemy now near it. */
export function isOpenGate(
  { field, home, enemies, menace, occupants }: Appraisal,
  cell: number,
): boolean {
  if (!home || !field.board.areAdjacent(home.at, cell)) return false;
  if (crossingPenalty(field, cell, home.at) === null) return false;
  if (!occupants[cell]) return (menace[cell] ?? 0) > 0;
  return enemies.some(
    ({ at, type }) => field.board.distance(at, cell) <= abilitiesOf(field.rules.card, type).move,
  );
}

/** An enemy near the headquarters that this unit is placed to meet, or else the enemy's own. */
function goalOf({ field: { board }, home, intruder, objective }: Appraisal, unit: Unit): number {
  if (!home || !objective) return objective?.at ?? unit.at;
  const threat = intruder ? board.distance(intruder.at, home.at) : Infinity;
  const isNeeded = threat <= 5 && board.distance(unit.at, home.at) <= threat + 1;
  return intruder && isNeeded ? intruder.at : objective.at;
}

function couldBeLost({ field, menace }: Appraisal, unit: Unit, cell: number): boolean {
  let attack = 0;
  for (const next of field.board.neighbours(cell)) attack += menace[next] ?? 0;
  return attack > strengthAt(field, unit.type, cell);
}

/** Gives how good each cell would be for a unit to stand in during the enemy's half of the turn. */
export function postsFor(appraisal: Appraisal, unit: Unit): (cell: number) => number {
  const { field, state } = appraisal;
  const march = marchTo(field, unit.type, goalOf(appraisal, unit));
  // Two careful armies would face each other for ever, so caution wears off.
  const caution = Math.max(0, 4 - state.turn / 8);
  return (cell) =>
    -march(cell) +
    0.15 * caution * strengthAt(field, unit.type, cell) -
    (couldBeLost(appraisal, unit, cell) ? caution : 0) +
    (isOpenGate(appraisal, cell) ? 50 : 0);
}
