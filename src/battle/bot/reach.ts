import { cachedByIdentity } from '../../core/cache.js';
import { perCell } from '../../hex/board.js';
import type { Board } from '../board.js';
import type { Unit } from '../model/state.js';
import { checkPath, keepsAttack } from '../movement/paths.js';
import { holdsEnemy, unopposedRoutes, type Route, type Whereabouts } from '../movement/routes.js';

/** For each cell, the units that could attack from it if it were empty. */
export type Reach = readonly (readonly Unit[] | undefined)[];

/** A cell that a unit can move to and keep its attack. */
interface Step {
  readonly cell: number;
  /** The earlier steps that lead to it. There are none for the first step of a move. */
  readonly after: readonly number[];
}

function findSteps(board: Board, unit: Unit, routes: readonly Route[]): Step[] {
  const armed = routes.filter(({ mayAttack }) => mayAttack);
  const places = new Map(armed.map(({ cell }, place) => [cell, place]));
  return armed.map(({ cell, path }, own) => {
    const leadsOn = (place: number) => {
      const way = [...(armed[place]?.path ?? []), cell];
      return place < own && !checkPath(board, unit, way) && keepsAttack(board, unit, way);
    };
    const beside = board.neighbours(cell).map((next) => places.get(next) ?? own);
    return { cell, after: path.length > 1 ? beside.filter(leadsOn) : [] };
  });
}

const known = cachedByIdentity<readonly Route[], { steps?: readonly Step[] }>(() => ({}));

function stepsOf(board: Board, unit: Unit): readonly Step[] {
  const routes = unopposedRoutes(board, unit);
  return (known(routes).steps ??= findSteps(board, unit, routes));
}

/** Where some units could attack from. It is quicker than the rules' search, and misses only long detours. */
export function reachOf(
  { board, occupants }: Whereabouts,
  units: readonly Unit[],
  mayMove: (unit: Unit) => boolean = () => true,
): Reach {
  const reach = perCell<Unit[] | undefined>(board, undefined);
  const isOpen: boolean[] = [];
  const isOpenAt = (place: number) => isOpen[place];
  for (const unit of units) {
    (reach[unit.at] ??= []).push(unit);
    if (!mayMove(unit)) continue;
    let place = 0;
    for (const { cell, after } of stepsOf(board, unit)) {
      const isReached = after.length === 0 || after.some(isOpenAt);
      if (isReached) (reach[cell] ??= []).push(unit);
      isOpen[place++] = isReached && !holdsEnemy(occupants, cell, unit);
    }
  }
  return reach;
}
