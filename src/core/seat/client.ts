import type { LeanSeatView, SeatView } from './seat-view.js';
import { withTables } from './tables.js';

/** A seat as its client holds it: the last answer, with a whole view and all the events so far. */
export type Seat<Whole extends SeatView = SeatView> = Omit<Whole, 'log'> & {
  readonly events: Whole['log']['events'];
};

/** What a client holds after an answer of `seatView`. `held` is what it had, whose cursor it sent. */
export function caughtUp<Whole extends SeatView = SeatView>(
  held: Seat<Whole> | null | undefined,
  answer: Whole | LeanSeatView<Whole>,
): Seat<Whole> {
  const { view, log, ...rest } = answer as SeatView;
  const events = [...(held?.events.slice(0, log.keep) ?? []), ...log.events];
  return { ...rest, view: withTables(view, held?.view), events } as unknown as Seat<Whole>;
}
