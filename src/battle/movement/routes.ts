import { cachedByIdentity } from '../../core/cache.js';
import { pathTo, type Reached, type Walk } from '../../core/paths.js';
import { abilitiesOf, longestMove, type Field } from '../field.js';
import type { UnitType } from '../model/names.js';
import type { Unit } from '../model/state.js';
import type { Occupants } from '../units.js';

/** The best way to one hex: one that keeps the unit's attack if there is any, then the shortest. */
export interface Route {
  readonly cell: number;
  readonly label: string;
  readonly end: Reached;
  readonly mayAttack: boolean;
}

/** §5 A step costs one hex. A ford that stops the unit costs all that it has left. */
function walkOf(
  field: Field,
  type: UnitType,
  budget: number,
  mayFord: boolean,
  isBarred: (cell: number) => boolean,
): Walk {
  const { waters, rules } = field;
  const admitted = admittedCells(field)(type);
  return {
    budget,
    cost(from, to, spent) {
      if (spent >= budget || !admitted[to] || isBarred(to)) return Infinity;
      if (waters.between(from, to) !== 'river') return 1;
      if (!mayFord) return Infinity;
      return rules.crossing.fordingStops ? budget - spent : 1;
    },
  };
}

function search(
  field: Field,
  type: UnitType,
  start: number,
  isBarred: (cell: number) => boolean,
): Route[] {
  const { board, rules } = field;
  const { fordable, fordingBarsAttack } = rules.crossing;
  const abilities = abilitiesOf(rules.card, type);
  const reach = (budget: number, mayFord: boolean) =>
    board.reachable(start, walkOf(field, type, budget, mayFord, isBarred)).slice(1);
  const route = (end: Reached, mayAttack: boolean): Route => ({
    cell: end.cell,
    label: board.label(end.cell),
    end,
    mayAttack,
  });

  const longest = reach(longestMove(abilities), fordable);
  if (!fordable) return longest.map((end) => route(end, end.cost <= abilities.move));

  // With fords, the cheapest way may cost the attack where a dearer one keeps it.
  const armed = reach(abilities.move, !fordingBarsAttack);
  return longest.map((end) => {
    const better = armed.find(({ cell }) => cell === end.cell);
    return route(better ?? end, better !== undefined);
  });
}

/** Gives, for a field, a lookup by type of unit that is filled in as it is asked. */
function byType<T>(build: (field: Field, type: UnitType) => T) {
  return cachedByIdentity((field: Field) => {
    const known = new Map<UnitType, T>();
    return (type: UnitType): T => {
      let value = known.get(type);
      if (value === undefined) known.set(type, (value = build(field, type)));
      return value;
    };
  });
}

const admittedCells = byType((field, type) =>
  field.board.cells.map((cell) => field.admits(type, cell)),
);

/** The routes from a cell on an empty board, and the cells that they pass through. */
interface OpenRoutes {
  readonly routes: readonly Route[];
  readonly through: readonly number[];
}

const openRoutes = byType((field) =>
  field.board.cells.map((): OpenRoutes | undefined => undefined),
);

function openRoutesOf(field: Field, unit: Unit): OpenRoutes {
  return (openRoutes(field)(unit.type)[unit.at] ??= findOpenRoutes(field, unit));
}

/** The routes that a unit would have with no enemy about. It has no others. */
export function unopposedRoutes(field: Field, unit: Unit): readonly Route[] {
  return openRoutesOf(field, unit).routes;
}

function findOpenRoutes(field: Field, { type, at }: Unit): OpenRoutes {
  const routes = search(field, type, at, () => false);
  return { routes, through: [...new Set(routes.flatMap(({ end }) => pathTo(end).slice(0, -1)))] };
}

/**
 * §5 The hexes that a unit can reach, passing through friends but not enemies. Some of them may be
 * occupied, by either faction. Most moves meet no enemy on the way, and need no search.
 */
export function routesOf(field: Field, occupants: Occupants, unit: Unit): readonly Route[] {
  const open = openRoutesOf(field, unit);
  for (const cell of open.through) {
    if (holdsEnemy(occupants, cell, unit)) {
      return search(field, unit.type, unit.at, (other) => holdsEnemy(occupants, other, unit));
    }
  }
  return open.routes;
}

export function holdsEnemy(occupants: Occupants, cell: number, unit: Unit): boolean {
  const occupant = occupants[cell];
  return occupant !== undefined && occupant.player !== unit.player;
}
