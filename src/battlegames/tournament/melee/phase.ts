import type { Draft } from 'immer';
import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { hasKnights, playersLeft } from '../knights.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { TournamentState } from '../model/state.js';
import { nextTurn } from '../sequence.js';
import { attack } from './attack.js';
import { charge } from './charge.js';
import { fightBout, isBoutDue, previewBout } from './lull.js';
import { move } from './movement.js';

type Melee = FrameOf<Tournament, 'melee'>;

/** The other players clockwise from one, and then he himself. */
function seatsAfter({ rules }: TournamentState, player: Player): Player[] {
  const next = PLAYERS.indexOf(player) + 1;
  return [...PLAYERS.slice(next, rules.players), ...PLAYERS.slice(0, next)];
}

/** The next player with knights in this turn, which ends as play comes round to `first`. */
function nextInTurn(state: TournamentState, { first }: Melee): Player | undefined {
  const seats = seatsAfter(state, state.toMove);
  return seats.slice(0, seats.indexOf(first)).find((player) => hasKnights(state, player));
}

/** Ends a turn of the melee, and gives the player who begins the next, if there is one. */
function endTurn(
  game: TournamentDraft,
  referee: TournamentReferee,
  frame: Draft<Melee>,
): Player | undefined {
  if (game.rules.figures.lull) frame.quietSince ??= game.turn;
  if (isBoutDue(referee.read(), frame)) fightBout(game, referee);
  const state = referee.read();
  if (playersLeft(state).length < 2 || !nextTurn(game, referee)) return undefined;
  return [frame.first, ...seatsAfter(state, frame.first)].find((player) =>
    hasKnights(state, player),
  );
}

/** Play passes clockwise to the next player with knights. */
function passPlay(game: TournamentDraft, referee: TournamentReferee, frame: Draft<Melee>): void {
  const player = nextInTurn(referee.read(), frame) ?? endTurn(game, referee, frame);
  if (!player) return;
  game.toMove = player;
  referee.emit?.({ type: 'turn-began', turn: game.turn, player });
}

/** §8 Each of the player's knights may move once and then attack once, in any order among them. */
export const melee: FrameRules<Tournament, 'melee'> = {
  toAct: (state) => (hasKnights(state, state.toMove) ? [state.toMove] : []),

  actions: {
    move,
    attack,
    charge,
    'end-phase': {
      preview: (state, _action, frame) =>
        isBoutDue(state, frame) && !nextInTurn(state, frame)
          ? previewBout(state)
          : { kind: 'plain' },
      effect: (game, _action, referee, frame) => passPlay(game, referee, frame),
    },
  },

  // The player to move has resigned, or has lost his last knight in an attack of his own.
  resolve: passPlay,
};
