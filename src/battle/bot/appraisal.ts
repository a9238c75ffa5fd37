import { costsFrom, remembered } from '../../bots/marches.js';
import { best, total } from '../../bots/scoring.js';
import { occupantsOf } from '../../core/pieces.js';
import { perCell } from '../../hex/board.js';
import { abilitiesOf, boardUnder, groundOf, strengthAt, type Board } from '../board.js';
import { crossingPenalty } from '../combat/strength.js';
import type { HouseHooks } from '../house/hooks.js';
import type { Player } from '../model/names.js';
import type { BattleState, Unit } from '../model/state.js';
import { stepCost } from '../movement/paths.js';
import { kindOf, routesOf, type Whereabouts } from '../movement/routes.js';

/** A position, as one faction weighs it. */
export interface Appraisal extends Whereabouts {
  readonly state: BattleState;
  readonly friends: readonly Unit[];
  readonly enemies: readonly Unit[];
  readonly home: Unit | undefined;
  readonly objective: Unit | undefined;
  /** The enemy that is nearest to the headquarters. */
  readonly intruder: Unit | undefined;
  /** For each empty cell, the greatest strength with which an enemy could attack from it. */
  menace(): readonly number[];
}

/** The cells from which a unit could attack in its next combat phase. */
export function firingPositions(whereabouts: Whereabouts, unit: Unit): number[] {
  const { occupants } = whereabouts;
  const cells = [unit.at];
  for (const { cell, mayAttack } of routesOf(whereabouts, unit)) {
    if (mayAttack && !occupants[cell]) cells.push(cell);
  }
  return cells;
}

function menaceOf(whereabouts: Whereabouts, enemies: readonly Unit[]): number[] {
  const menace = perCell<number>(whereabouts.board, 0);
  for (const enemy of enemies) {
    for (const cell of firingPositions(whereabouts, enemy)) {
      menace[cell] = Math.max(menace[cell] ?? 0, strengthAt(whereabouts.board, enemy.type, cell));
    }
  }
  return menace;
}

export function appraise(state: BattleState, player: Player, hooks?: HouseHooks): Appraisal {
  const board = boardUnder(state, hooks);
  const occupants = occupantsOf(state.units, board.cells.length);
  const own = state.units.filter((unit) => unit.player === player);
  const enemies = state.units.filter((unit) => unit.player !== player);
  const isHeadquarters = (unit: Unit) => unit.type === 'headquarters';
  const home = own.find(isHeadquarters);
  let menace: number[] | undefined;
  return {
    state,
    board,
    occupants,
    friends: own.filter((unit) => !isHeadquarters(unit)),
    enemies,
    home,
    intruder: home && best(enemies, ({ at }) => -board.distance(at, home.at)),
    objective: enemies.find(isHeadquarters) ?? enemies[0],
    menace: () => (menace ??= menaceOf({ board, occupants }, enemies)),
  };
}

/** What eliminating an enemy is worth: its cost, and more the nearer it is to the headquarters. */
export function worthOf({ board, home }: Appraisal, enemy: Unit): number {
  if (enemy.type === 'headquarters') return 1e6;
  const nearness = home ? Math.max(0, 5 - board.distance(home.at, enemy.at)) : 0;
  return abilitiesOf(board.rules.card, enemy.type).cost + 10 * nearness * nearness;
}

const marchOn = remembered((board: Board, unit: Unit, goal) => {
  // The search spreads from the goal, so the unit takes each step the other way.
  function cost(near: number, far: number): number {
    if (!board.admits(unit.type, far)) return Infinity;
    if (!board.admits(unit.type, near)) return board.isPassable(far, near) ? 1 : Infinity;
    return stepCost(board, board.house ? { ...unit, at: far } : unit, far, near);
  }
  return costsFrom(board, [goal], cost, (cell) => 2 * board.distance(cell, goal));
}, kindOf);

/** How far a unit has to go, around rivers and woods, from each cell to a goal. */
export const marchTo = (board: Board, unit: Unit, goal: number) =>
  marchOn(groundOf(board), unit, goal);

/** Whether a cell is one from which the headquarters could be attacked by an enemy now near it. */
export function isOpenGate(
  { board, home, enemies, menace, occupants }: Appraisal,
  cell: number,
): boolean {
  if (!home || !board.areAdjacent(home.at, cell)) return false;
  if (crossingPenalty(board, cell, home.at) === null) return false;
  if (!occupants[cell]) return (menace()[cell] ?? 0) > 0;
  return enemies.some(
    ({ at, type }) => board.distance(at, cell) <= abilitiesOf(board.rules.card, type).move,
  );
}

/** An enemy near the headquarters that this unit is placed to meet, or else the enemy's own. */
function goalOf({ board, home, intruder, objective }: Appraisal, unit: Unit): number {
  if (!home || !objective) return objective?.at ?? unit.at;
  const threat = intruder ? board.distance(intruder.at, home.at) : Infinity;
  const isNeeded = threat <= 5 && board.distance(unit.at, home.at) <= threat + 1;
  return intruder && isNeeded ? intruder.at : objective.at;
}

/** Gives how good each cell would be for a unit to stand in during the enemy's half of the turn. */
export function postsFor(appraisal: Appraisal, unit: Unit): (cell: number) => number {
  const { board, state } = appraisal;
  const march = marchTo(board, unit, goalOf(appraisal, unit));
  // Two careful armies would face each other for ever, so caution wears off.
  const caution = Math.max(0, 4 - state.turn / 8);
  const menace = appraisal.menace();
  return (cell) => {
    const strength = strengthAt(board, unit.type, cell);
    const threat = total(board.neighbours(cell), (next) => menace[next] ?? 0);
    return (
      -march(cell) +
      0.15 * caution * strength -
      (threat > strength ? caution : 0) +
      (isOpenGate(appraisal, cell) ? 50 : 0)
    );
  };
}
