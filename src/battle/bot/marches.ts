import { costsFrom, remembered, type Costs } from '../../bots/marches.js';
import { cachedByIdentity } from '../../core/cache.js';
import { abilitiesOf, groundOf, longestMove, type Board } from '../board.js';
import type { Unit } from '../model/state.js';
import { stepCost } from '../movement/paths.js';
import { kindOf, type Whereabouts } from '../movement/routes.js';

/** A unit's costs to a goal, with a toll for each cell that it passes. */
function costsTo(board: Board, unit: Unit, goal: number, tollAt: Costs = () => 0): Costs {
  // The search spreads from the goal, so the unit takes each step the other way.
  function cost(near: number, far: number): number {
    if (!board.admits(unit.type, far)) return Infinity;
    if (!board.admits(unit.type, near)) return board.isPassable(far, near) ? 1 : Infinity;
    return tollAt(near) + stepCost(board, board.house ? { ...unit, at: far } : unit, far, near);
  }
  return costsFrom(board, [goal], cost, (cell) => 2 * board.distance(cell, goal));
}

const marchOn = remembered(costsTo, kindOf);

/** How one kind of unit gets to a goal. */
export interface March {
  /** How far it has to go from a cell, around rivers and woods. */
  readonly from: Costs;
  /** How far it goes in a turn if it is to attack, and if not. */
  readonly move: number;
  readonly pace: number;
}

/** The goals whose marches are kept at hand. Two headquarters with their gates make 14. */
const MOST_GOALS = 32;

/** And the kinds for each, of which a house rule can make one for every unit. */
const MOST_KINDS = 64;

/** A decision asks for hundreds of marches, which is too many to look up by `marchOn`. */
const atHand = cachedByIdentity<Board, Map<number, (unit: Unit) => March>>(() => new Map());

function findMarches(ground: Board, goal: number): (unit: Unit) => March {
  const byKind = new Map<string, March>();
  return (unit) => {
    const kind = kindOf(ground, unit);
    let march = byKind.get(kind);
    if (!march) {
      if (byKind.size >= MOST_KINDS) byKind.clear();
      const abilities = abilitiesOf(ground.rules.card, unit.type);
      const pace = Math.max(0.1, longestMove(abilities));
      byKind.set(kind, (march = { from: marchOn(ground, unit, goal), move: abilities.move, pace }));
    }
    return march;
  };
}

/** Gives each unit's march to a goal. */
export function marchesTo(board: Board, goal: number): (unit: Unit) => March {
  const ground = groundOf(board);
  const byGoal = atHand(ground);
  let marches = byGoal.get(goal);
  if (!marches) {
    if (byGoal.size >= MOST_GOALS) byGoal.clear();
    byGoal.set(goal, (marches = findMarches(ground, goal)));
  }
  return marches;
}

/** The hexes that it is worth going out of the way to avoid an enemy. */
const ENEMY_TOLL = 8;

/** Gives each unit's costs to a goal round the units on the board. They hold for one position, and so are dear. */
export function detoursTo(
  { board, occupants }: Whereabouts,
  goal: number,
  friendToll: number,
): (unit: Unit) => Costs {
  const byType = new Map<string, Costs>();
  return (unit) => {
    const tollAt = (cell: number) => {
      const holder = occupants[cell];
      if (!holder || cell === goal) return 0;
      return holder.player === unit.player ? friendToll : ENEMY_TOLL;
    };
    const costs = byType.get(unit.type) ?? costsTo(board, unit, goal, tollAt);
    byType.set(unit.type, costs);
    return costs;
  };
}
