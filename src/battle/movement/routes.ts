import { cachedByIdentity } from '../../core/cache.js';
import { pathTo, type Reached, type Walk } from '../../core/paths.js';
import { perCell } from '../../hex/board.js';
import { abilitiesOf, groundOf, houseWith, longestMove, type Board } from '../board.js';
import { publicId } from '../house/asking.js';
import type { Occupants } from '../lookups.js';
import type { Unit } from '../model/state.js';
import { stepCost } from './paths.js';

/** The best way to one hex: one that keeps the unit's attack if there is any, then the shortest. */
export interface Route {
  readonly cell: number;
  readonly label: string;
  readonly path: readonly number[];
  readonly mayAttack: boolean;
}

/** Who stands where. */
export interface Whereabouts {
  readonly board: Board;
  readonly occupants: Occupants;
}

/** Less than any step costs that is not free. */
const TRIFLE = 1 / (1 << 25);

/**
 * §5 A ford that stops the unit costs all that it has left. Where a house rule may make a step free,
 * it costs a trifle more, so that not even that can follow.
 */
function walkOf(
  board: Board,
  unit: Unit,
  allowance: number,
  mayFord: boolean,
  isBarred: (cell: number) => boolean,
): Walk {
  const { waters, rules } = board;
  const isHoused = houseWith(board, 'moveCost') !== null;
  const budget = allowance > 0 && isHoused ? allowance + TRIFLE : allowance;
  return {
    budget,
    cheapestStep: isHoused ? 0 : 1,
    cost(from, to, spent) {
      if (spent >= budget || isBarred(to)) return Infinity;
      const cost = stepCost(board, unit, from, to);
      if (waters.between(from, to) !== 'river') return cost;
      if (!mayFord) return Infinity;
      return rules.crossing.fordingStops ? Math.max(cost, budget - spent) : cost;
    },
  };
}

function search(board: Board, unit: Unit, isBarred: (cell: number) => boolean): Route[] {
  const { rules } = board;
  const { fordable, fordingBarsAttack } = rules.crossing;
  const abilities = abilitiesOf(rules.card, unit.type);
  const reach = (budget: number, mayFord: boolean) =>
    board.reachable(unit.at, walkOf(board, unit, budget, mayFord, isBarred)).slice(1);
  const route = (end: Reached, mayAttack: boolean): Route => ({
    cell: end.cell,
    label: board.label(end.cell),
    path: pathTo(end),
    mayAttack,
  });

  const longest = reach(longestMove(abilities), true);
  if (!fordable) return longest.map((end) => route(end, end.cost <= abilities.move));

  // With fords, the cheapest way may cost the attack where a dearer one keeps it.
  const armed = reach(abilities.move, !fordingBarsAttack);
  return longest.map((end) => {
    const better = armed.find(({ cell }) => cell === end.cell);
    return route(better ?? end, better !== undefined);
  });
}

/** The routes from a cell on an empty board, and the cells that they pass through. */
interface OpenRoutes {
  readonly routes: readonly Route[];
  readonly through: readonly number[];
}

const openRoutes = cachedByIdentity<Board, Map<string, (OpenRoutes | undefined)[]>>(
  () => new Map(),
);

/** Units of one kind move alike. A house rule may tell any two units apart. */
export function kindOf(board: Board, unit: Unit): string {
  return houseWith(board, 'moveCost') ? `${unit.player} ${unit.type} ${publicId(unit)}` : unit.type;
}

function openRoutesOf(board: Board, unit: Unit): OpenRoutes {
  const byKind = openRoutes(groundOf(board));
  const kind = kindOf(board, unit);
  let byCell = byKind.get(kind);
  if (!byCell) byKind.set(kind, (byCell = perCell<OpenRoutes | undefined>(board, undefined)));
  return (byCell[unit.at] ??= findOpenRoutes(board, unit));
}

/** The routes that a unit would have with no enemy about. It has no others. */
export function unopposedRoutes(board: Board, unit: Unit): readonly Route[] {
  return openRoutesOf(board, unit).routes;
}

function findOpenRoutes(board: Board, unit: Unit): OpenRoutes {
  const routes = search(board, unit, () => false);
  const through = new Set(routes.flatMap(({ path }) => path.slice(0, -1)));
  return { routes, through: [...through] };
}

/**
 * §5 The hexes that a unit can reach, passing through friends but not enemies. Some of them may be
 * occupied, by either faction. Most moves meet no enemy on the way, and need no search.
 */
export function routesOf({ board, occupants }: Whereabouts, unit: Unit): readonly Route[] {
  const open = openRoutesOf(board, unit);
  if (!meetsEnemy(occupants, open.through, unit)) return open.routes;
  return search(board, unit, (cell) => holdsEnemy(occupants, cell, unit));
}

/** An unopposed route if no enemy is on it, or else the best other way to its end, if there is one. */
export function aroundEnemies(
  whereabouts: Whereabouts,
  unit: Unit,
  route: Route,
): Route | undefined {
  if (!meetsEnemy(whereabouts.occupants, route.path, unit)) return route;
  return routesOf(whereabouts, unit).find(({ cell }) => cell === route.cell);
}

export function holdsEnemy(occupants: Occupants, cell: number, unit: Unit): boolean {
  const occupant = occupants[cell];
  return occupant !== undefined && occupant.player !== unit.player;
}

function meetsEnemy(occupants: Occupants, cells: readonly number[], unit: Unit): boolean {
  for (const cell of cells) if (holdsEnemy(occupants, cell, unit)) return true;
  return false;
}
