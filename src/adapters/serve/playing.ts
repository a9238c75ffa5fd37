import { history, orThrow, play, playForced, redo, takeBack, undo } from '../../core/index.js';
import type { Match } from '../../core/index.js';
import { actionFor, playerNamed, positionReport } from './position.js';
import type { Extras } from './requests.js';
import type { Operations, Session } from './session.js';

/** Puts a game at an earlier or later point of its record, and reports on it. */
function goTo(session: Session, request: Extras & { game: string }, match: Match): object {
  session.keep(request.game, match);
  return { ...positionReport(match, request), length: match.length };
}

/** The requests with which the host changes a game. */
export const PLAYING: Operations<'play' | 'play-forced' | 'undo' | 'take-back' | 'redo'> = {
  play(session, request) {
    const { game, action, faces } = request;
    const before = session.match(game);
    const match = orThrow(play(before, actionFor(before.ruleset, action), faces));
    const entries = history(match, before.length);
    session.keep(game, match);
    return positionReport(match, request, entries);
  },
  'play-forced'(session, request) {
    const before = session.match(request.game);
    const players = request.players?.map((name, index) =>
      playerNamed(before, name, `/players/${index}`),
    );
    const match = playForced(before, players);
    const entries = history(match, before.length);
    session.keep(request.game, match);
    return { ...positionReport(match, request, entries), played: entries.length };
  },

  undo(session, request) {
    const match = session.match(request.game);
    const player = playerNamed(match, request.player, '/player');
    return goTo(session, request, orThrow(undo(match, player)));
  },
  'take-back'(session, request) {
    const match = session.match(request.game);
    const player = playerNamed(match, request.player, '/player');
    return goTo(session, request, orThrow(takeBack(match, player)));
  },
  redo: (session, request) => goTo(session, request, orThrow(redo(session.match(request.game)))),
};
