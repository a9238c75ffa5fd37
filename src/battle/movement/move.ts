import type { Referee } from '../../core/engine/frames.js';
import type { ActionOf } from '../../core/engine/game.js';
import type { Menu } from '../../core/engine/menus.js';
import { required } from '../../core/errors.js';
import { draftOf, ownPiece } from '../../core/pieces.js';
import { cellOf } from '../bare-board.js';
import { abilitiesOf, houseWith, longestMove } from '../board.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleDraft, BattleError } from '../model/game.js';
import type { MovePreview } from '../model/previews.js';
import type { Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import { refuse } from '../refusals.js';
import { identityOf, named } from '../units.js';
import {
  checkPath,
  isStrategic,
  keepsAttack,
  pathCost,
  shownCost,
  stepCost,
  tooFar,
} from './paths.js';
import { aroundEnemies, holdsEnemy, routesOf, unopposedRoutes } from './routes.js';
import { mayStopIn } from './stacking.js';

export type Move = ActionOf<Battle, 'move'>;

/** A legal move, worked out. */
interface MovePlan {
  readonly unit: Unit;
  readonly from: string;
  readonly to: number;
  readonly path: readonly number[];
  readonly mayAttack: boolean;
  /** The friend that must then make room. */
  readonly displaced: Unit | undefined;
}

/** The legal moves of some units that are free to move. */
export function listMoves(lookups: Lookups, units: readonly Unit[]): Move[] {
  const moves: Move[] = [];
  for (const unit of units) {
    const { id, player } = unit;
    for (const { cell, label } of routesOf(lookups, unit)) {
      if (mayStopIn(lookups, unit, cell)) moves.push({ type: 'move', player, unit: id, to: label });
    }
  }
  return moves;
}

function planAlong(lookups: Lookups, unit: Unit, to: number, path: readonly number[]): MovePlan {
  const { board, occupants } = lookups;
  const displaced = to === unit.at ? undefined : occupants[to];
  const mayAttack = keepsAttack(board, unit, path);
  return { unit, from: board.label(unit.at), to, path, mayAttack, displaced };
}

/** The moves that some units would have on an empty board. Those that are blocked have no plan. */
export function menuOfMoves(lookups: Lookups, units: readonly Unit[]): Menu<Move, MovePlan> {
  const routes = units.map((unit) => unopposedRoutes(lookups.board, unit));
  let size = 0;
  for (const own of routes) size += own.length;

  function entryAt(place: number) {
    let index = 0;
    let rest = place;
    while (rest >= required(routes[index]).length) rest -= required(routes[index++]).length;
    return { unit: required(units[index]), route: required(routes[index]?.[rest]) };
  }

  return {
    size,
    actionAt(place) {
      const { unit, route } = entryAt(place);
      return { type: 'move', player: unit.player, unit: unit.id, to: route.label };
    },
    planAt(place) {
      const { unit, route } = entryAt(place);
      if (!mayStopIn(lookups, unit, route.cell)) return null;
      const way = aroundEnemies(lookups, unit, route);
      return way ? planAlong(lookups, unit, way.cell, way.path) : null;
    },
  };
}

/** Says what keeps a unit from a hex to which it has no route. */
function explainNoRoute({ board, occupants }: Lookups, unit: Unit, to: number): BattleError {
  const [who, hex] = [named(board, unit), board.label(to)];
  const budget = longestMove(abilitiesOf(board.rules.card, unit.type));
  if (houseWith(board, 'moveCost')) {
    const way = board.cheapest(unit.at, to, {
      budget: Infinity,
      cost: (from, cell) =>
        holdsEnemy(occupants, cell, unit) ? Infinity : stepCost(board, unit, from, cell),
    });
    return way && way.cost > budget
      ? tooFar(board, unit, to, way.cost)
      : refuse('no-route', '§5', { ...who, hex });
  }
  const distance = board.distance(unit.at, to);
  if (distance > budget) return tooFar(board, unit, to, distance);

  const isOpen = (cell: number) =>
    board.admits(unit.type, cell) && !holdsEnemy(occupants, cell, unit);
  const dryShod = board.cheapest(unit.at, to, {
    budget,
    cost: (_, cell) => (isOpen(cell) ? 1 : Infinity),
  });
  return dryShod
    ? refuse('river', '§5.2', { ...who, hex })
    : refuse('no-route', '§5', { ...who, hex });
}

/** The path that a move names, or else the best, or why the unit cannot take it. */
function pathOf(lookups: Lookups, unit: Unit, move: Move, to: number) {
  const { board, occupants } = lookups;
  if (!move.path) {
    const route = unopposedRoutes(board, unit).find(({ cell }) => cell === to);
    return (
      (route && aroundEnemies(lookups, unit, route))?.path ?? explainNoRoute(lookups, unit, to)
    );
  }
  const unknown = move.path.find((label) => board.find(label) === undefined);
  if (unknown !== undefined) return refuse('off-board', '§5', { hex: unknown });
  if (move.path.at(-1) !== move.to) {
    return refuse('broken-path', '§5', { from: board.label(unit.at), hex: move.to });
  }
  const path = move.path.map((label) => cellOf(board, label));
  const held = path.find((cell) => holdsEnemy(occupants, cell, unit));
  if (held !== undefined) return refuse('enemy-occupied', '§5', { hex: board.label(held) });
  return checkPath(board, unit, path) ?? path;
}

/** §5 */
export function planMove(lookups: Lookups, move: Move): MovePlan | BattleError {
  const { state, board, occupants } = lookups;
  const unit = ownPiece(state.units, move.player, move.unit);
  if (!unit) return refuse('unknown-unit', '§3', { player: move.player, unit: move.unit });
  if (longestMove(abilitiesOf(board.rules.card, unit.type)) === 0) {
    return refuse('immobile', '§2.2', named(board, unit));
  }
  if (unit.movedOn === state.turn) return refuse('already-moved', '§5', named(board, unit));

  const to = board.find(move.to);
  if (to === undefined) return refuse('off-board', '§5', { hex: move.to });
  if (to === unit.at && !move.path) return refuse('already-there', '§5', named(board, unit));
  if (holdsEnemy(occupants, to, unit)) return refuse('enemy-occupied', '§5', { hex: move.to });
  if (!board.admits(unit.type, to)) {
    return refuse('prohibited-terrain', '§5', {
      unitType: unit.type,
      hex: move.to,
      terrain: board.terrainAt(to),
    });
  }
  const path = pathOf(lookups, unit, move, to);
  if ('code' in path) return path;
  return mayStopIn(lookups, unit, to)
    ? planAlong(lookups, unit, to, path)
    : refuse('cannot-make-room', '§5.1', named(board, required(occupants[to])));
}

export function previewMove({ board }: Lookups, plan: MovePlan): MovePreview {
  const { unit, path, mayAttack, displaced } = plan;
  return {
    kind: 'move',
    path: path.map(board.label),
    cost: shownCost(pathCost(board, unit, path)),
    strategic: isStrategic(board, unit, path),
    mayAttack,
    displaces: displaced?.id ?? null,
  };
}

export function makeMove(game: BattleDraft, plan: MovePlan, referee: Referee<Battle>): void {
  const { state, board } = referee.before;
  const { unit, from, to, path, mayAttack } = plan;
  const start = unit.at;
  referee.emit?.({
    type: 'moved',
    ...identityOf(unit),
    from,
    path: path.map(board.label),
    mayAttack,
  });

  const mover = draftOf(game.units, state.units, unit);
  mover.at = to;
  mover.movedOn = state.turn;
  if (!mayAttack) mover.spentOn = state.turn;
  for (const hook of hooksOf(state.rules).afterEntering) hook(game, referee, unit.id, start, path);
}
