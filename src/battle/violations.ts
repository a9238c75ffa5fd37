import { cachedByIdentity } from '../core/cache.js';
import { firstBroken } from '../core/invariants.js';
import { ownPiece, pieceAt } from '../core/pieces.js';
import { isTroop, lossesOf, mayAlsoHave, troopsOf } from './armies.js';
import { boardOf } from './board.js';
import type { HouseHooks } from './house/hooks.js';
import { Lookups } from './lookups.js';
import { PLAYERS, TURN_PHASES, type Player, type TroopType } from './model/names.js';
import type { BattleState, Frame, Vacated } from './model/state.js';
import type { BattleRules } from './model/tables.js';
import { waysOut } from './movement/make-room.js';
import { catalogue } from './optional/catalogue.js';
import { enemiesInSight } from './optional/fog-of-war.js';
import { checkTile } from './optional/terrain-stage.js';
import { fits, roomFor } from './setup/room.js';
import { boardFlaws, cardFlaws, terrainFlaws } from './setup/soundness.js';
import { awaitsTerrain, isSettingUp, openingStack } from './setup/stages.js';

type Invariant = (state: BattleState) => Iterable<string>;

const flawsOfRules = cachedByIdentity((rules: BattleRules): string[] => [
  ...[...boardFlaws(rules.board), ...cardFlaws(rules.card)].map(([, problem]) => problem),
  ...(catalogue.isResolved(rules.optionalRules)
    ? []
    : ['the optional rules are not a valid choice.']),
]);

function* soundTables({ rules, terrain }: BattleState): Iterable<string> {
  yield* flawsOfRules(rules);
  for (const [, problem] of terrainFlaws(rules.board, terrain)) yield problem;
}

function* soundStack({ rules, stack }: BattleState): Iterable<string> {
  const [phase = '', ...above] = stack.map(({ kind }) => kind);
  const setup = openingStack(rules)
    .map(({ kind }) => kind)
    .slice(1);
  const isSound =
    TURN_PHASES.some((kind) => kind === phase) &&
    (above.every((kind, i) => kind === setup[i]) ||
      (phase === 'movement' && above.join() === 'make-room'));
  if (!isSound) yield `"${[phase, ...above].join(', ')}" is not a possible sequence of play.`;
}

function* soundUnits(state: BattleState): Iterable<string> {
  const board = boardOf(state);
  const ids = new Set<string>();
  for (const { id, type } of [...state.units, ...state.eliminated]) {
    if (ids.has(id)) yield `two units have the id "${id}".`;
    if (isTroop(type) && !state.rules.card.units[type]) {
      yield `"${id}" is ${type}, which is not on the ${state.rules.period} card.`;
    }
    ids.add(id);
  }
  for (const { id, at } of state.units) {
    if (at >= board.cells.length) yield `"${id}" is off the board.`;
  }
}

/** §5 and §5.1 */
function* placement(state: BattleState): Iterable<string> {
  const board = boardOf(state);
  const frame = state.stack[1];
  const holders = new Map<number, string>();
  for (const { id, type, at } of state.units) {
    const hex = board.label(at);
    if (!board.admits(type, at)) {
      yield `"${id}" is ${type}, and cannot be in the ${board.terrainAt(at)} in ${hex}.`;
    }
    if (frame?.kind === 'make-room' && frame.displaced === id) continue;
    if (holders.has(at)) yield `"${holders.get(at)}" and "${id}" are both in ${hex}.`;
    holders.set(at, id);
  }
}

/** §4.2 No unit comes or goes unaccounted for. */
function* armyOf(state: BattleState, player: Player): Iterable<string> {
  const { armies, optionalRules, card } = state.rules;
  const reserve = state.reserves[player];
  const onBoard = state.units.filter((unit) => unit.player === player).map(({ type }) => type);
  const all = [...onBoard, ...lossesOf(state, player), ...reserve];
  if (!state.result && lossesOf(state, player).includes('headquarters')) {
    yield `${player} has lost its headquarters, but the game goes on.`;
  }
  const mayDeploy = isSettingUp(state) && reserve.every((type) => card.units[type]);
  if (
    reserve.length > 0 &&
    !(mayDeploy && fits(card, reserve, roomFor(new Lookups(state), player)))
  ) {
    yield `${player} has units that it cannot deploy.`;
  }
  if (!armies && !optionalRules['buying-armies']) return;

  const troops: TroopType[] = [];
  for (const type of all.filter(isTroop)) {
    if (!mayAlsoHave(state, player, troops, type)) yield `${player} has too many ${type} units.`;
    troops.push(type);
  }
  if (armies && troops.length < troopsOf(armies[player]).length) {
    yield `${player} is short of units.`;
  }
  if (all.length - troops.length !== 1 && !awaitsTerrain(state)) {
    yield `${player} does not have one headquarters.`;
  }
}

/** §4.4 */
function* fog(state: BattleState): Iterable<string> {
  for (const unit of state.units) {
    if (!unit.faceDown) continue;
    if (!unit.faceDown.couldBe.some((type) => type === unit.type)) {
      yield `"${unit.id}" is of a type that its moves rule out.`;
    }
    if (!unit.faceDown.couldBe.every((type) => type in state.rules.card.units)) {
      yield `"${unit.id}" could be of a type that is not on the card.`;
    }
    if (enemiesInSight(state, boardOf(state), unit, [unit.at]).length > 0) {
      yield `"${unit.id}" is face down within two hexes of an enemy.`;
    }
  }
}

/** §7 */
function* advances(state: BattleState, vacated: readonly Vacated[]): Iterable<string> {
  const board = boardOf(state);
  const seen = new Set<string>();
  for (const { hex, attackers } of vacated) {
    const cell = board.find(hex);
    if (cell === undefined || pieceAt(state.units, cell) || seen.has(`hex ${hex}`)) {
      yield `${hex} cannot have been vacated.`;
      continue;
    }
    seen.add(`hex ${hex}`);
    for (const id of attackers) {
      const unit = ownPiece(state.units, state.toMove, id);
      const hasAttacked = unit && isTroop(unit.type) && unit.spentOn === state.turn;
      if (!hasAttacked || !board.areAdjacent(unit.at, cell) || seen.has(`unit ${id}`)) {
        yield `"${id}" cannot have attacked ${hex}.`;
      }
      seen.add(`unit ${id}`);
    }
  }
}

function* soundFrame(state: BattleState, frame: Frame, hooks?: HouseHooks): Iterable<string> {
  if (frame.kind === 'combat' || frame.kind === 'advance') yield* advances(state, frame.vacated);
  if (frame.kind === 'terrain') {
    for (const player of PLAYERS) {
      const laid = frame.laid[player];
      const isWrong = laid.some((tile, i) =>
        checkTile(state.rules, player, laid.slice(0, i), tile),
      );
      if (isWrong) yield `${player}'s tiles are not legally laid.`;
    }
  }
  if (frame.kind === 'make-room') {
    const unit = ownPiece(state.units, state.toMove, frame.displaced);
    const canLeave =
      unit && unit.movedOn !== state.turn && waysOut(new Lookups(state, hooks), unit.id).length > 0;
    const isKnown = frame.chain.every(
      (move) =>
        ownPiece(state.units, state.toMove, move.unit) &&
        boardOf(state).find(move.from) !== undefined,
    );
    if (!canLeave || !isKnown) yield `"${frame.displaced}" cannot make room.`;
  }
}

/** Each group can be checked only once those before it hold. */
const invariantsUnder = (hooks?: HouseHooks): readonly (readonly Invariant[])[] => [
  [soundTables, soundStack],
  [soundUnits],
  [
    placement,
    fog,
    (state) => PLAYERS.flatMap((player) => [...armyOf(state, player)]),
    (state) => state.stack.flatMap((frame) => [...soundFrame(state, frame, hooks)]),
  ],
];

export function violations(state: BattleState, hooks?: HouseHooks): string[] {
  return firstBroken(invariantsUnder(hooks), state);
}
