import { required } from '../../core/errors.js';
import { frozenCopy } from '../../core/json.js';
import type { Random } from '../../core/random.js';
import { cellOf } from '../bare-board.js';
import { boardOf, type Board } from '../board.js';
import type { HouseHooks } from '../house/hooks.js';
import { Lookups } from '../lookups.js';
import type { BattleDraft } from '../model/game.js';
import { PLAYERS } from '../model/names.js';
import type { BattleState, Frame, Unit } from '../model/state.js';
import type { BattleView } from '../model/view.js';
import { waysOut } from '../movement/make-room.js';
import { isSettingUp, openingStack } from '../setup/stages.js';
import { guessSetup } from './guess-setup.js';
import { guessTypes } from './guess-types.js';

function stackOf(view: BattleView): Frame[] {
  const { phase, vacated, makingRoom } = view;
  if (phase === 'combat' || phase === 'advance') return [{ kind: phase, vacated }];
  if (phase === 'movement') {
    const movement: Frame = { kind: phase, seconds: view.movementSeconds };
    return makingRoom ? [movement, { kind: 'make-room', ...makingRoom }] : [movement];
  }

  const stages = openingStack(view.rules);
  const stack = stages.slice(0, stages.findIndex(({ kind }) => kind === phase) + 1);
  const stage = stack.at(-1);
  if (stage?.kind === 'buying') {
    stage.pending = PLAYERS.filter((player) => view.toAct.includes(player));
  }
  for (const player of PLAYERS) {
    if (stage?.kind !== 'terrain' || player !== view.viewer) continue;
    stage.laid[player] = view.laidTiles.map(({ tile, hexes }) => ({ tile, hexes: [...hexes] }));
  }
  return stack;
}

function unitsOf(view: BattleView, board: Board, random: Random): Unit[] {
  const guesses = guessTypes(view, random);
  const disguises = new Map(
    view.faceDown.map(({ unit, cover, couldBe }) => [unit, frozenCopy({ cover, couldBe })]),
  );
  const stamp = (ids: readonly string[], id: string) => (ids.includes(id) ? view.turn : 0);
  // Frozen here, they need no second copy when the whole guess is.
  return view.units.map(({ id, player, type, at }) =>
    Object.freeze({
      id,
      player,
      type: type ?? required(guesses.get(id), 'what is known of a face-down unit'),
      at: cellOf(board, at),
      movedOn: stamp(view.moved, id),
      spentOn: stamp(view.spent, id),
      defendedOn: stamp(view.defended, id),
      faceDown: disguises.get(id) ?? null,
    }),
  );
}

/** Only a view that no game could give runs out of guesses. */
const MOST_GUESSES = 10_000;

/** §5.1 A move on to a friend betrays that the friend can leave, so guess again until it can. */
function withWayOut(
  state: BattleState,
  view: BattleView,
  random: Random,
  hooks?: HouseHooks,
): BattleState {
  if (!view.makingRoom) return state;
  let guess = state;
  for (let guesses = 1; guesses < MOST_GUESSES; guesses++) {
    if (waysOut(new Lookups(guess, hooks), view.makingRoom.displaced).length > 0) break;
    guess = { ...state, units: unitsOf(view, boardOf(state), random) };
  }
  return guess;
}

export function determinize(view: BattleView, random: Random, hooks?: HouseHooks): BattleState {
  const constants = { rules: frozenCopy(view.rules), terrain: frozenCopy(view.terrain) };
  const reserveOf = (player: string) => (player === view.viewer ? [...view.reserve] : []);
  const state: BattleState = {
    rng: random.position(),
    result: view.result,
    ...constants,
    turn: view.turn,
    toMove: view.toMove,
    stack: stackOf(view),
    units: unitsOf(view, boardOf(constants), random),
    reserves: { red: reserveOf('red'), blue: reserveOf('blue') },
    eliminated: view.eliminated,
    clocks: view.clocks,
    stalemateCalledOn: view.stalemateCalledOn,
  };
  for (const player of isSettingUp(state) ? PLAYERS : []) {
    // The parts that this writes to were all made afresh above.
    if (player !== view.viewer) guessSetup(state as BattleDraft, view, player, random);
  }
  return withWayOut(state, view, random, hooks);
}
