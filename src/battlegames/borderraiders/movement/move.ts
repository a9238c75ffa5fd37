import { planned, type ActionRules } from '../../../core/engine/frames.js';
import type { ActionOf } from '../../../core/engine/game.js';
import type { Menu } from '../../../core/engine/menus.js';
import { required } from '../../../core/errors.js';
import { ownPiece, pieceById } from '../../../core/pieces.js';
import { boardOf } from '../board.js';
import { isShaken, yetToMove } from '../men.js';
import type { Raid, RaidError } from '../model/game.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refuse } from '../refusals.js';
import { journeyOn, labelled, planJourney, previewArrival, type Journey } from './journey.js';
import { gaitOf, gaitsOf, type Route } from './routes.js';

type Move = ActionOf<Raid, 'move'>;

/** Among no more men than this, it is quicker to look at them all than to pick out those who are near. */
const FEW_MEN = 24;

function partyOf(state: State, man: Unit) {
  const restraint = isShaken(state, man) ? 'shaken' : null;
  return { id: man.id, at: man.at, men: 1, gait: gaitOf(state.rules, man), restraint } as const;
}

/** A man's moves. The menu has a place for each that he would have if he were alone on the board. */
class Moves implements Menu<Move, Journey> {
  constructor(
    private readonly state: State,
    private readonly man: Unit,
    private readonly routes: readonly Route[],
    readonly size = routes.length,
  ) {}

  actionAt(place: number): Move {
    const { id, player } = this.man;
    return { type: 'move', player, unit: id, to: required(this.routes[place]).label };
  }

  planAt(place: number): Journey | null {
    const { state, man, routes } = this;
    const journey = journeyOn(state, partyOf(state, man), required(routes[place]));
    return typeof journey === 'string' ? null : journey;
  }
}

/** The game with only the men who could be in a man's way, so that his moves take no longer in a large one. */
function around(state: State, man: Unit): State {
  if (state.units.length <= FEW_MEN) return state;
  const [{ distance }, { moves }] = [boardOf(state.rules).grid, gaitOf(state.rules, man)];
  return { ...state, units: state.units.filter(({ at }) => distance(man.at, at) <= moves) };
}

function planMove(state: State, { player, unit, to }: Move): Journey | RaidError {
  const man = ownPiece(state.units, player, unit);
  if (!man) return refuse('unknown-unit', '§5', { unit, player });
  if (man.movedOn === state.turn) return refuse('already-moved', '§5', { unit });
  return planJourney(state, partyOf(state, man), to);
}

/** §6 A man moves once in a turn, along rows and columns. */
export const move: ActionRules<Raid, Move> = planned({
  candidates(state, player, _frame, unit) {
    const gaits = gaitsOf(state.rules).men[player];
    return yetToMove(state, unit).map(
      (man) => new Moves(around(state, man), man, gaits[man.type].routesFrom(man.at)),
    );
  },

  plan: planMove,

  effect(game, journey, { before, emit }) {
    const { id: unit } = journey.party;
    emit?.({ type: 'moved', player: before.toMove, unit, ...labelled(before, journey) });
    const man = pieceById(game.units, unit);
    man.at = journey.to;
    man.movedOn = before.turn;
  },

  preview: (state, journey) => previewArrival(state, [journey.party.id], journey),
});
