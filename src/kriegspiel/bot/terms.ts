import { total } from '../../bots/scoring.js';
import type { Lookups } from '../model/game.js';
import { opponentOf, WEAPONS, type Player } from '../model/names.js';
import type { Deal, Duty } from '../model/pieces.js';
import { unlimitedAsf } from '../optional/air/air-factors.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { isNuclearPower } from '../optional/nuclear/nuclear-weapons.js';
import { isAbroad, isBound } from '../optional/peace/deals.js';
import { sharesOf } from '../optional/peace/exchange.js';
import type { Term } from '../optional/peace/table.js';
import { lastTurnOf, partiesTo, strongerFaction } from '../optional/peace/terms.js';
import { replacementFactors } from '../optional/replacements.js';
import { workingDepots } from '../optional/supply/lines.js';
import { logisticUnits } from '../optional/supply/logistic-units.js';
import { stockOf } from '../stocks.js';
import { firstCf, totalCf } from '../units.js';

/* What the terms of a peace deal are worth to the attacker, in combat factors. */

/** A term without an end is reckoned over so many turns. */
const HORIZON = 5;

const ARMS = { rocket: 4, icbm: 8 };
const LOGISTIC_UNIT = 1;

/** The attacker's gain, when a faction loses so much. */
const asLossOf = ({ state }: Lookups, player: Player, loss: number): number =>
  player === state.toMove ? -loss : loss;

const arsenalOf = (lookups: Lookups, player: Player): number =>
  total(WEAPONS, (weapon) => ARMS[weapon] * stockOf(lookups, player, weapon));

const logisticsWorth = (lookups: Lookups): number =>
  isInForce(lookups, logisticUnits) ? LOGISTIC_UNIT : 0;

/** What a duty costs a faction each turn. */
function burdenOf(lookups: Lookups, player: Player, duty: Duty): number {
  const units = lookups.unitsOf(player);
  const lead = totalCf(units) - totalCf(lookups.unitsOf(opponentOf(player)));
  switch (duty) {
    case 'withdraw':
      return totalCf(units.filter(({ at }) => isAbroad(lookups, player, lookups.cell(at)))) / 10;
    case 'no-attacks':
      return Math.max(0, lead) / 10;
    case 'no-manoeuvres':
      return 1;
    case 'no-landings':
      return 0.25;
    case 'no-nuclear-production':
      return isNuclearPower(lookups, player) ? 1.5 : 0;
    case 'no-replacement-factors':
      return termsOf(lookups, replacementFactors).mostPerTurn;
    case 'no-air-factors':
      return isInForce(lookups, unlimitedAsf)
        ? termsOf(lookups, unlimitedAsf).perTurn
        : workingDepots(lookups, player).length;
    case 'one-logistic-unit':
      return -logisticsWorth(lookups) / 2;
    case 'stand-down':
      return units.length > 0 ? Math.min(...units.map(firstCf)) : 0;
  }
}

function worthOfDuty(lookups: Lookups, { duty, player, until }: Deal['terms'][number]): number {
  const last = Math.min(until ?? Infinity, lookups.rules.turnLimit);
  const turns = Math.min(HORIZON, Math.max(0, last - lookups.state.turn));
  return asLossOf(lookups, player, turns * burdenOf(lookups, player, duty));
}

/** What is left of a deal that is in force. */
export function worthOfDeal(lookups: Lookups, id: number): number {
  const terms = lookups.state.deals.find((deal) => deal.id === id)?.terms ?? [];
  return total(terms, (term) => worthOfDuty(lookups, term));
}

/** The weaker faction gives back more factors than it gets. */
function worthOfExchange(lookups: Lookups, rate: Extract<Term, { term: 'exchange' }>): number {
  const stronger = strongerFaction(lookups);
  const shares = sharesOf(lookups, rate, stronger);
  return asLossOf(lookups, stronger, shares.stronger - shares.weaker);
}

function worthOfTerm(lookups: Lookups, term: Term): number {
  const { toMove, deals } = lookups.state;
  if (term.term === 'exchange') return worthOfExchange(lookups, term);
  if (term.term === 'void-deals') return -total(deals, ({ id }) => worthOfDeal(lookups, id));
  // Both lose about as much.
  if (term.term === 'match-arms') return 0;

  const worthFor = (player: Player): number => {
    switch (term.term) {
      case 'destroy-arms':
        return asLossOf(lookups, player, arsenalOf(lookups, player));
      case 'create-logistics':
        return asLossOf(lookups, player, -term.count * logisticsWorth(lookups));
      case 'forfeit-factors':
        return asLossOf(lookups, player, stockOf(lookups, player, 'replacementFactors'));
      case 'duty': {
        const { duty } = term;
        // Only standing down is worse for being promised twice.
        if (duty !== 'stand-down' && isBound(lookups, player, duty)) return 0;
        return worthOfDuty(lookups, {
          duty,
          player,
          until: lastTurnOf(lookups.state, term, player),
        });
      }
    }
  };
  return total(partiesTo(term, toMove, strongerFaction(lookups)), worthFor);
}

/** A cell of Table 10. */
export const worthOfTerms = (lookups: Lookups, terms: readonly Term[]): number =>
  total(terms, (term) => worthOfTerm(lookups, term));
