import { copyJson } from '../../../core/json.js';
import type { Lookups, Referee } from '../../model/game.js';
import { opponentOf, type Player } from '../../model/names.js';
import type { Deal, Duty, Unit } from '../../model/pieces.js';
import { refuse, type Refusal } from '../../refusals.js';
import { payArrears } from '../../stocks.js';

export function isAbroad(lookups: Lookups, player: Player, cell: number): boolean {
  return lookups.board.nation[cell] === opponentOf(player);
}

/** Whether a term has yet to run its course. A withdrawal is over once no unit is left abroad. */
export function holds(
  lookups: Lookups,
  { duty, player, until }: Deal['terms'][number],
  turn: number,
): boolean {
  if (until !== null && turn > until) return false;
  return (
    duty !== 'withdraw' ||
    lookups.unitsOf(player).some(({ at }) => isAbroad(lookups, player, lookups.cell(at)))
  );
}

/** The deals that bind a faction to a duty now. */
export function dealsBinding(lookups: Lookups, player: Player, duty: Duty): Deal[] {
  const { deals, turn } = lookups.state;
  return deals.filter(({ terms }) =>
    terms.some(
      (term) => term.duty === duty && term.player === player && holds(lookups, term, turn),
    ),
  );
}

export function isBound(lookups: Lookups, player: Player, duty: Duty): boolean {
  return lookups.state.deals.length > 0 && dealsBinding(lookups, player, duty).length > 0;
}

/** §22.1 The first turn in which a deal may be broken. */
export function breakableFrom({ turn }: Deal, bindingTurns: number): number {
  return turn + bindingTurns + 1;
}

export function checkDuty(lookups: Lookups, player: Player, duty: Duty): Refusal | null {
  return isBound(lookups, player, duty) ? refuse('peace-deal', '§22.1', { duty }) : null;
}

/** §22.1 A unit that has to withdraw may not give its turn to fortifying or resting instead. */
export function checkLingering(lookups: Lookups, { id, player, at }: Unit): Refusal | null {
  return isAbroad(lookups, player, lookups.cell(at)) && isBound(lookups, player, 'withdraw')
    ? refuse('must-withdraw', '§22.1', { unit: id })
    : null;
}

export function endDeal(
  referee: Referee,
  deal: number,
  cause: 'fulfilled' | 'voided' | 'broken',
): void {
  const { game, emit } = referee;
  game.deals = game.deals.filter(({ id }) => id !== deal);
  emit?.({ type: 'deal-ended', deal, cause });
  payArrears(referee);
}

/** Drops the terms that have run their course, and the deals that have none left. */
export function reviewDeals(referee: Referee): void {
  if (referee.game.deals.length === 0) return;
  const lookups = referee.lookups();
  const { deals, turn } = lookups.state;
  const reviewed = deals.map((deal) => ({
    ...deal,
    terms: deal.terms.filter((term) => holds(lookups, term, turn)),
  }));
  referee.game.deals = copyJson(reviewed);
  for (const { id, terms } of reviewed) {
    if (terms.length === 0) endDeal(referee, id, 'fulfilled');
  }
}
