import { cachedByIdentity } from '../../../core/cache.js';
import { tabulate } from '../../../core/json.js';
import { pathTo } from '../../../core/paths.js';
import { admits, boardOf, DROVER } from '../board.js';
import { countIn, type Kind } from '../men.js';
import { opponentOf, PLAYERS, UNIT_TYPES, type Player } from '../model/names.js';
import type { BorderRaidersState as State } from '../model/state.js';
import type { BorderRaidersRules } from '../model/tables.js';

/** A shortest way to a space. */
export interface Route {
  readonly cell: number;
  readonly label: string;
  /** Each cell entered, ending with `cell`. */
  readonly path: readonly number[];
}

/** How one kind of piece gets about. */
export interface Gait {
  readonly player: Player;
  readonly moves: number;
  /** For each cell, whether it may enter. */
  readonly isOpen: readonly boolean[];
  /** Where it could go from a cell if there were no enemy. */
  routesFrom(cell: number): readonly Route[];
}

function createGait(rules: BorderRaidersRules, { player, type }: Kind, moves: number): Gait {
  const board = boardOf(rules);
  const { grid } = board;
  const isOpen = grid.cells.map((cell) => admits(board, player, type, cell));
  const known: (Route[] | undefined)[] = grid.cells.map(() => undefined);
  const walk = { budget: moves, cost: (_: number, to: number) => (isOpen[to] ? 1 : Infinity) };
  const search = (from: number): Route[] =>
    grid
      .reachable(from, walk)
      .slice(1)
      .map((end) => ({ cell: end.cell, label: grid.label(end.cell), path: pathTo(end) }));
  return { player, moves, isOpen, routesFrom: (cell) => (known[cell] ??= search(cell)) };
}

/** §6, §7 The gait of each side's types, and of an animal with its herders. */
export const gaitsOf = cachedByIdentity((rules: BorderRaidersRules) => {
  const men = tabulate(PLAYERS, (player) =>
    tabulate(UNIT_TYPES, (type) =>
      createGait(rules, { player, type }, rules.armies[player][type].moves),
    ),
  );
  return { men, herding: createGait(rules, DROVER, rules.figures.herdingMoves) };
});

export function gaitOf(rules: BorderRaidersRules, unit: Kind): Gait {
  return gaitsOf(rules).men[unit.player][unit.type];
}

function passesEnemy({ rules, units }: State, gait: Gait, { cell, path }: Route): boolean {
  const { distance } = boardOf(rules).grid;
  for (const { player, at } of units) {
    if (player === gait.player || at === cell) continue;
    // Most enemies are far off, and that is quicker to tell than to read the path.
    if (distance(at, cell) < gait.moves && path.includes(at)) return true;
  }
  return false;
}

/** §8 To enter a space with enemy men is to attack it, so a route must go round them. */
export function openPath(
  state: State,
  gait: Gait,
  from: number,
  route: Route,
): readonly number[] | null {
  if (!passesEnemy(state, gait, route)) return route.path;
  const enemy = opponentOf(gait.player);
  const mayEnter = (cell: number): boolean =>
    cell === route.cell || (gait.isOpen[cell] === true && countIn(state, enemy, cell) === 0);
  const detour = boardOf(state.rules).grid.cheapest(from, route.cell, {
    budget: gait.moves,
    cost: (_, to) => (mayEnter(to) ? 1 : Infinity),
  });
  return detour && pathTo(detour);
}
