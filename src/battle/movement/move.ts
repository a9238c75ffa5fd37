import type { ActionOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { pathTo } from '../../core/paths.js';
import { abilitiesOf, longestMove } from '../field.js';
import { cellOf } from '../map.js';
import type { BattleAction } from '../model/actions.js';
import type { Battle, BattleDraft, BattleError, BattleReferee } from '../model/game.js';
import type { MovePreview } from '../model/previews.js';
import type { BattleState, Unit } from '../model/state.js';
import { hooksOf } from '../optional/catalogue.js';
import * as refuse from '../refusals.js';
import { editable, identityOf, named, ownUnit, unitCalled } from '../units.js';
import { checkPath, isStrategic, keepsAttack } from './paths.js';
import { holdsEnemy, routesOf } from './routes.js';
import { mayStopIn, routeTo, trafficOf, type Traffic } from './stacking.js';

type Move = ActionOf<Battle, 'move'>;

/** Adds a unit's legal moves to a list. */
export function listMoves(traffic: Traffic, unit: Unit, moves: BattleAction[]): void {
  const { id, player } = unit;
  for (const { cell, label } of routesOf(traffic.field, traffic.occupants, unit)) {
    if (mayStopIn(traffic, unit, cell)) moves.push({ type: 'move', player, unit: id, to: label });
  }
}

/** Says what keeps a unit from a hex to which it has no route. */
function explainNoRoute({ field, occupants }: Traffic, unit: Unit, to: number): BattleError {
  const { board, rules } = field;
  const [who, hex] = [named(field, unit), board.label(to)];
  const budget = longestMove(abilitiesOf(rules.card, unit.type));
  const distance = board.distance(unit.at, to);
  if (distance > budget) return refuse.tooFar(who, hex, distance, budget);

  const isOpen = (cell: number) =>
    field.admits(unit.type, cell) && !holdsEnemy(occupants, cell, unit);
  const dryShod = board.cheapest(unit.at, to, {
    budget,
    cost: (_, cell) => (isOpen(cell) ? 1 : Infinity),
  });
  return dryShod ? refuse.riverInTheWay(who, hex) : refuse.noRoute(who, hex);
}

function checkChosenPath(traffic: Traffic, unit: Unit, labels: readonly string[], to: string) {
  const { field, occupants } = traffic;
  const unknown = labels.find((label) => field.board.find(label) === undefined);
  if (unknown !== undefined) return refuse.offBoard(unknown);
  if (labels.at(-1) !== to) return refuse.brokenPath(field.board.label(unit.at), to);
  const path = labels.map((label) => cellOf(field, label));
  const held = path.find((cell) => holdsEnemy(occupants, cell, unit));
  return held === undefined
    ? checkPath(field, unit, path)
    : refuse.enemyInHex(field.board.label(held));
}

function checkWay(traffic: Traffic, unit: Unit, move: Move, to: number): BattleError | null {
  if (move.path) return checkChosenPath(traffic, unit, move.path, move.to);
  return routeTo(traffic, unit, to) ? null : explainNoRoute(traffic, unit, to);
}

/** §5 */
export function checkMove(state: BattleState, move: Move): BattleError | null {
  const unit = ownUnit(state, move.player, move.unit);
  if (!unit) return refuse.unknownUnit(move.player, move.unit);
  const traffic = trafficOf(state);
  const { field, occupants } = traffic;
  const to = field.board.find(move.to);

  if (longestMove(abilitiesOf(field.rules.card, unit.type)) === 0) {
    return refuse.immobile(named(field, unit));
  }
  if (unit.movedOn === state.turn) return refuse.alreadyMoved(named(field, unit));
  if (to === undefined) return refuse.offBoard(move.to);
  if (to === unit.at && !move.path) return refuse.alreadyThere(named(field, unit));
  if (holdsEnemy(occupants, to, unit)) return refuse.enemyInHex(move.to);
  if (!field.admits(unit.type, to)) {
    return refuse.prohibitedTerrain('§5', unit.type, move.to, field.terrainAt(to));
  }
  const error = checkWay(traffic, unit, move, to);
  if (error || mayStopIn(traffic, unit, to)) return error;
  return refuse.cannotMakeRoom(named(field, required(occupants[to])));
}

/** Works out a move that is legal. */
function plan(state: BattleState, move: Move) {
  const unit = unitCalled(state, move.unit);
  const traffic = trafficOf(state);
  const { field } = traffic;
  const to = cellOf(field, move.to);
  const path =
    move.path?.map((label) => cellOf(field, label)) ??
    pathTo(required(routeTo(traffic, unit, to)).end);
  const mayAttack = keepsAttack(field, unit, path);
  const displaced = to === unit.at ? undefined : traffic.occupants[to];
  return { field, unit, to, path, mayAttack, displaced };
}

export function previewMove(state: BattleState, move: Move): MovePreview {
  const { field, unit, path, mayAttack, displaced } = plan(state, move);
  return {
    kind: 'move',
    path: path.map(field.board.label),
    cost: path.length,
    strategic: isStrategic(field, unit, path),
    mayAttack,
    displaces: displaced?.id ?? null,
  };
}

/** Moves the unit. Gives where it came from, and the friend that must now make room, if any. */
export function makeMove(game: BattleDraft, move: Move, referee: BattleReferee) {
  const state = referee.read();
  const { field, unit, to, path, mayAttack, displaced } = plan(state, move);
  const start = unit.at;
  const from = field.board.label(start);
  referee.emit?.({
    type: 'moved',
    ...identityOf(unit),
    from,
    path: path.map(field.board.label),
    mayAttack,
  });

  const mover = editable(game, state, unit);
  mover.at = to;
  mover.movedOn = state.turn;
  if (!mayAttack) mover.spentOn = state.turn;
  for (const hook of hooksOf(state).afterEntering) hook(game, referee, unit.id, start, path);
  return { from, displaced };
}
