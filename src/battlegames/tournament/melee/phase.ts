import type { Draft } from 'immer';
import type { FrameRules } from '../../../core/engine/frames.js';
import type { FrameOf } from '../../../core/engine/game.js';
import { required } from '../../../core/errors.js';
import { hasKnights, playersLeft } from '../knights.js';
import type { Tournament, TournamentDraft, TournamentReferee } from '../model/game.js';
import { PLAYERS, type Player } from '../model/names.js';
import type { TournamentState as State } from '../model/state.js';
import { nextTurn } from '../sequence.js';
import { attack } from './attack.js';
import { charge } from './charge.js';
import { fightBout, isBoutDue, previewBout } from './lull.js';
import { move } from './movement.js';

type Melee = FrameOf<Tournament, 'melee'>;

function seatAfter({ rules }: State, player: Player): Player {
  return required(PLAYERS[(PLAYERS.indexOf(player) + 1) % rules.players]);
}

/** The next player with knights after one in a turn, which ends as play comes round to `first`. */
function nextInTurn(state: State, frame: Melee, after = state.toMove): Player | undefined {
  const seat = seatAfter(state, after);
  if (seat === frame.first) return undefined;
  return hasKnights(state, seat) ? seat : nextInTurn(state, frame, seat);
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
  return hasKnights(state, frame.first) ? frame.first : nextInTurn(state, frame, frame.first);
}

/** Play passes clockwise to the next player with knights. */
function passPlay(game: TournamentDraft, referee: TournamentReferee, frame: Draft<Melee>): void {
  const player = nextInTurn(referee.before, frame) ?? endTurn(game, referee, frame);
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
