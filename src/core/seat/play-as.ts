import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import { decode, shown } from '../codec/codec.js';
import { failure, type CoreRefusal, type RuleError } from '../errors.js';
import { catchDeadEnd } from '../match/dead-ends.js';
import { checkAlive, play, type Match } from '../match/match.js';
import { isReport } from '../match/reports.js';
import { cannotUndo, lastReversible, undo } from '../match/undo.js';
import type { BaseAction, BaseEvent, BaseState, RefusalIn } from '../ruleset.js';

/** Refuses a match that cannot be played, or a seat that it does not have. */
export function checkSeat(match: Match, seat: unknown): RuleError | null {
  const lost = checkAlive(match);
  if (lost) return lost;
  const players = match.ruleset.players(match.state);
  if (players.some((player) => player === seat)) return null;
  const message = `There is no player ${shown(seat)}: the players are ${players.join(', ')}.`;
  const player = typeof seat === 'string' ? seat : shown(seat);
  return failure('unknown-player', message, { player, players });
}

const hostOnly = ({ type }: BaseAction) =>
  left(failure('host-only', `"${type}" is for the host to report, not a player.`, { type }));

/** A player's own types of action are listed, apart from resigning and an open table's measurements. */
function isPlayers({ ruleset, state }: Match, { type, player }: BaseAction): boolean {
  if (type === 'resign' || ruleset.legalActions(state, player, { type }).length > 0) return true;
  return ruleset.scene?.(ruleset.view(state, player)).table !== undefined;
}

/** A refusal, or else the news that house rules leave the seat nothing at all to do. */
function refused({ ruleset, state }: Match, seat: string, error: RuleError) {
  if (ruleset.variantOf === undefined) return left(error);
  const legal = catchDeadEnd(() => right(ruleset.legalActions(state, seat)));
  return isLeft(legal) ? legal : left(error);
}

function judge(match: Match, seat: string, input: unknown): Either<RuleError, Match> {
  const stranger = checkSeat(match, seat);
  if (stranger) return left(stranger);
  const decoded = decode(match.ruleset.codecs.action, input, 'invalid-action');
  if (isLeft(decoded)) return decoded;
  const action = decoded.right;
  // These come before the rules, whose refusal of another's action could tell that one's secrets.
  if (action.player !== seat) {
    const message = `This seat plays ${seat}, not ${action.player}.`;
    return left(failure('wrong-seat', message, { player: seat }));
  }
  if (isReport(action)) return hostOnly(action);
  const next = play(match, action);
  if (isLeft(next)) return refused(match, seat, next.left);
  return isPlayers(match, action) ? next : hostOnly(action);
}

/**
 * Takes an action that a player has sent, which may be anything at all. It refuses another seat's action
 * and the host's reports, and the dice are always the game's own. A refusal is safe to send back.
 */
export function playAs<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  seat: string,
  input: unknown,
): Either<RefusalIn<R>, Match<S, A, E, R>> {
  return judge(match, seat, input) as Either<RefusalIn<R>, Match<S, A, E, R>>;
}

/** Why a seat may not undo, as far as that shows without playing the record again. */
function checkUndo(match: Match, seat: string): Either<RuleError, unknown> {
  const stranger = checkSeat(match, seat);
  if (stranger) return left(stranger);
  const toAct = match.ruleset.toAct(match.state);
  if (toAct.length > 0 && !toAct.includes(seat)) {
    return cannotUndo('other-player', `Play has passed to ${toAct.join(' and ')}.`);
  }
  const last = lastReversible(match, seat);
  if (isLeft(last) || !isReport(last.right.own.entry.action)) return last;
  return cannotUndo('report', "The last action was the host's report.");
}

/** `undo` for a player who is not trusted: only until play has passed on, and never of the host's report. */
export function undoAs<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  seat: string,
): Either<RuleError & CoreRefusal, Match<S, A, E, R>> {
  const allowed = checkUndo(match, seat);
  return isLeft(allowed)
    ? left(allowed.left as RuleError & CoreRefusal)
    : undo<S, A, E, R, string>(match, seat);
}

/** Whether `undoAs` would be accepted. Only where others are to act too does that need the earlier state. */
export function canUndo(match: Match, seat: string): boolean {
  if (isLeft(checkUndo(match, seat))) return false;
  return match.ruleset.toAct(match.state).length === 1 || !isLeft(undo(match, seat));
}
