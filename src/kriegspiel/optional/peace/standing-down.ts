import { schedule } from '../../agenda.js';
import { lossesOf } from '../../combat/losses.js';
import type { Frame } from '../../model/frames.js';
import type { Lookups, Referee } from '../../model/game.js';
import { preparationIn } from '../../stocks.js';
import { idsOf } from '../../units.js';
import { breakableFrom, dealsBinding } from './deals.js';

/* §22.1 A deal may have a faction put a unit in reserve in each of its preparation phases. */

function standingDown(lookups: Lookups, count: number): Frame[] {
  const { toMove } = lookups.state;
  const units = idsOf(lookups.unitsOf(toMove));
  return count > 0 ? [lossesOf(toMove, units, count, 'units', 'stood-down')] : [];
}

/** The unit goes at once, unless the deal can be broken: then the faction has the phase to do that. */
export function beginStandingDown(referee: Referee, bindingTurns: number): void {
  const lookups = referee.lookups();
  const { toMove, turn } = lookups.state;
  const deals = dealsBinding(lookups, toMove, 'stand-down');
  const breakable = deals.filter((deal) => turn >= breakableFrom(deal, bindingTurns));
  const atOnce = standingDown(lookups, deals.length - breakable.length);
  const phase = preparationIn(referee.game);
  if (phase && breakable.length > 0) phase.standDowns = breakable.map(({ id }) => id);
  schedule(referee, ...atOnce);
}

/** What a faction still owes as its preparation phase ends. */
export function standDownsOwed(lookups: Lookups, { standDowns }: Frame<'preparation'>): Frame[] {
  if (!standDowns) return [];
  const unbroken = lookups.state.deals.filter(({ id }) => standDowns.includes(id));
  return standingDown(lookups, unbroken.length);
}
