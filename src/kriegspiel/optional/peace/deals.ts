import { copyJson } from '../../../core/json.js';
import type { Refusal, Survey, Umpire } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { Deal, Duty, Unit } from '../../model/pieces.js';
import { refuse } from '../../refusals.js';
import { payArrears } from '../../stocks.js';

export function isAbroad(survey: Survey, player: Player, cell: number): boolean {
  return survey.ground.nation[cell] === opponentOf(player);
}

/** Whether a term has yet to run its course. A withdrawal is over once no unit is left abroad. */
export function holds(
  survey: Survey,
  { duty, player, until }: Deal['terms'][number],
  turn: number,
): boolean {
  if (until !== null && turn > until) return false;
  return (
    duty !== 'withdraw' ||
    survey.unitsOf(player).some(({ at }) => isAbroad(survey, player, survey.cell(at)))
  );
}

/** The deals that bind a faction to a duty now. */
export function dealsBinding(survey: Survey, player: Player, duty: Duty): Deal[] {
  const { deals, turn } = survey.state;
  return deals.filter(({ terms }) =>
    terms.some((term) => term.duty === duty && term.player === player && holds(survey, term, turn)),
  );
}

export function isBound(survey: Survey, player: Player, duty: Duty): boolean {
  return survey.state.deals.length > 0 && dealsBinding(survey, player, duty).length > 0;
}

/** §22.1 The first turn in which a deal may be broken. */
export function breakableFrom({ turn }: Deal, bindingTurns: number): number {
  return turn + bindingTurns + 1;
}

export function checkDuty(survey: Survey, player: Player, duty: Duty): Refusal | null {
  return isBound(survey, player, duty) ? refuse('peace-deal', '§22.1', { duty }) : null;
}

/** §22.1 A unit that has to withdraw may not give its turn to fortifying or resting instead. */
export function checkLingering(survey: Survey, { id, player, at }: Unit): Refusal | null {
  return isAbroad(survey, player, survey.cell(at)) && isBound(survey, player, 'withdraw')
    ? refuse('must-withdraw', '§22.1', { unit: id })
    : null;
}

export function endDeal(
  umpire: Umpire,
  deal: number,
  cause: 'fulfilled' | 'voided' | 'broken',
): void {
  const { game, emit } = umpire;
  game.deals = game.deals.filter(({ id }) => id !== deal);
  emit?.({ type: 'deal-ended', deal, cause });
  payArrears(umpire);
}

/** Drops the terms that have run their course, and the deals that have none left. */
export function reviewDeals(umpire: Umpire): void {
  if (umpire.game.deals.length === 0) return;
  const survey = umpire.survey();
  const { deals, turn } = survey.state;
  const reviewed = deals.map((deal) => ({
    ...deal,
    terms: deal.terms.filter((term) => holds(survey, term, turn)),
  }));
  umpire.game.deals = copyJson(reviewed);
  for (const { id, terms } of reviewed) {
    if (terms.length === 0) endDeal(umpire, id, 'fulfilled');
  }
}
