import { isLeft, left, right, type Either } from 'fp-ts/lib/Either.js';
import type { RuleError } from '../errors.js';
import { catchDeadEnd } from '../match/dead-ends.js';
import { checkAlive, type Match } from '../match/match.js';
import { isReport } from '../match/reports.js';
import type { PromptFacts } from '../prompt-facts.js';
import type { BaseAction, BaseEvent, BaseState, BaseView } from '../ruleset.js';
import { choicesOf, type Choice } from './choices.js';
import { cursorOf, logAfter, readCursor } from './cursor.js';
import { canUndo, checkSeat } from './play-as.js';
import { seenBy } from './seen.js';
import { withoutTables } from './tables.js';

/** All that one seat may know of a match, and nothing else. It is plain JSON. */
export interface SeatView<
  View = BaseView,
  Action extends BaseAction = BaseAction,
  Event = BaseEvent,
  Facts = PromptFacts,
> {
  readonly view: View;
  /** What the seat must decide, or whom it waits for, in English. */
  readonly prompt: string;
  /** The same as data, with the pieces and cells that it is about. */
  readonly promptFacts: Facts;
  /** What the seat may do, apart from resigning. It is empty while the seat waits. */
  readonly choices: readonly Choice<Action>[];
  /** The client cuts its log to `keep` events, and appends `events`. */
  readonly log: { readonly keep: number; readonly events: readonly Event[] };
  /** For the client to send back with its next request. */
  readonly cursor: string;
  /** Whether `undoAs` would be accepted. */
  readonly canUndo: boolean;
}

/** A seat's view that may lack its `rules`. `caughtUp` puts them back. */
export type LeanSeatView<Whole extends SeatView = SeatView> = Omit<Whole, 'view'> & {
  readonly view: Omit<Whole['view'], 'rules'>;
};

type Gives<R, Member extends string, Plain> = 0 extends 1 & R
  ? Plain
  : R extends Record<Member, (...given: never[]) => infer Given extends Plain>
    ? Given
    : Plain;

type SeatViewOf<R, A extends BaseAction, E> = SeatView<
  Gives<R, 'view', BaseView>,
  A,
  E,
  Gives<R, 'promptFacts', PromptFacts>
>;

/**
 * What to send a seat, or a spectator for `null`. With the `cursor` of its last answer, the log has only
 * what has changed since, even across an undo.
 */
export function seatView<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  seat: string | null,
  cursor?: string | null,
): Either<RuleError, SeatViewOf<R, A, E>>;
/** With `lean`, the view also leaves out the `rules` that the client holds already. */
export function seatView<S extends BaseState, A extends BaseAction, E extends BaseEvent, R>(
  match: Match<S, A, E, R>,
  seat: string | null,
  cursor: string | null | undefined,
  settings: { readonly lean?: boolean },
): Either<RuleError, LeanSeatView<SeatViewOf<R, A, E>>>;
export function seatView(
  match: Match,
  seat: string | null,
  cursor?: string | null,
  settings?: { readonly lean?: boolean },
): Either<RuleError, SeatView<object>> {
  const stranger = seat === null ? checkAlive(match) : checkSeat(match, seat);
  if (stranger) return left(stranger);
  const held = readCursor(cursor);
  if (isLeft(held)) return held;

  const { ruleset, state } = match;
  const view = ruleset.view(state, seat);
  const sent = settings?.lean ? withoutTables(view, held.right.tables) : { view, digests: [] };
  const legal = catchDeadEnd(() => right(seat === null ? [] : ruleset.legalActions(state, seat)));
  if (isLeft(legal)) return legal;
  const own = legal.right.filter((action) => !isReport(action));
  const seen = seenBy(match, seat);
  return right({
    view: sent.view,
    prompt: ruleset.prompt(view),
    promptFacts: ruleset.promptFacts(view),
    choices: choicesOf(ruleset, view, own),
    log: logAfter(held.right, seen),
    cursor: cursorOf(seen, sent.digests),
    canUndo: seat !== null && canUndo(match, seat),
  });
}
