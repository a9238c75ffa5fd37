import { schedule } from '../../agenda.js';
import { lossesOf } from '../../combat/losses.js';
import type { Frame } from '../../model/frames.js';
import type { Pending, Survey, Umpire } from '../../model/game.js';
import { preparationIn } from '../../stocks.js';
import { breakableFrom, dealsBinding } from './deals.js';

/* §22.1 A deal may have a faction put a unit in reserve in each of its preparation phases. */

function standingDown(survey: Survey, count: number): Frame[] {
  const { toMove } = survey.state;
  const units = survey.unitsOf(toMove).map(({ id }) => id);
  return count > 0 ? [lossesOf(toMove, units, count, 'units', 'stood-down')] : [];
}

/** The unit goes at once, unless the deal can be broken: then the faction has the phase to do that. */
export function beginStandingDown(umpire: Umpire, bindingTurns: number): void {
  const survey = umpire.survey();
  const { toMove, turn } = survey.state;
  const deals = dealsBinding(survey, toMove, 'stand-down');
  const breakable = deals.filter((deal) => turn >= breakableFrom(deal, bindingTurns));
  const atOnce = standingDown(survey, deals.length - breakable.length);
  const phase = preparationIn(umpire.game);
  if (phase && breakable.length > 0) phase.standDowns = breakable.map(({ id }) => id);
  schedule(umpire, ...atOnce);
}

/** What a faction still owes as its preparation phase ends. */
export function standDownsOwed(survey: Survey, { standDowns }: Pending<'preparation'>): Frame[] {
  if (!standDowns) return [];
  return standingDown(
    survey,
    survey.state.deals.filter(({ id }) => standDowns.includes(id)).length,
  );
}
