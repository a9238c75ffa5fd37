import { orThrow, playAs, seatView, undoAs, type Match } from '../../core/index.js';
import { eventReport, playerNamed, viewerNamed } from './position.js';
import type { Request } from './requests.js';
import type { Operations } from './session.js';

type Looking = Pick<Request<'seat-view'>, 'cursor' | 'lean' | 'text'>;

/** All that a seat may know, and nothing else, so that the client can pass it on whole. */
function seatReport(match: Match, seat: string | null, { cursor, lean, text }: Looking): object {
  const seen = orThrow(seatView(match, seat, cursor, { lean }));
  return { ...seen, log: { ...seen.log, ...eventReport(match, seat, seen.log.events, text) } };
}

/** The requests that the client makes for a player whom it does not trust. */
export const SEATS: Operations<'seat-view' | 'play-as' | 'undo-as'> = {
  'seat-view'(session, request) {
    const match = session.match(request.game);
    return seatReport(match, viewerNamed(match, request.seat, '/seat'), request);
  },
  'play-as'(session, request) {
    const before = session.match(request.game);
    const seat = playerNamed(before, request.seat, '/seat');
    const match = orThrow(playAs(before, seat, request.action));
    session.keep(request.game, match);
    return seatReport(match, seat, request);
  },
  'undo-as'(session, request) {
    const before = session.match(request.game);
    const seat = playerNamed(before, request.seat, '/seat');
    const match = orThrow(undoAs(before, seat));
    session.keep(request.game, match);
    return seatReport(match, seat, request);
  },
};
