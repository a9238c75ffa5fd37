import type { Survey } from '../model/game.js';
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

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The attacker's gain, when a faction loses so much. */
const asLossOf = ({ state }: Survey, player: Player, loss: number): number =>
  player === state.toMove ? -loss : loss;

const arsenalOf = (survey: Survey, player: Player): number =>
  sum(WEAPONS.map((weapon) => ARMS[weapon] * stockOf(survey, player, weapon)));

const logisticsWorth = (survey: Survey): number =>
  isInForce(survey, logisticUnits) ? LOGISTIC_UNIT : 0;

/** What a duty costs a faction each turn. */
function burdenOf(survey: Survey, player: Player, duty: Duty): number {
  const units = survey.unitsOf(player);
  const lead = totalCf(units) - totalCf(survey.unitsOf(opponentOf(player)));
  switch (duty) {
    case 'withdraw':
      return totalCf(units.filter(({ at }) => isAbroad(survey, player, survey.cell(at)))) / 10;
    case 'no-attacks':
      return Math.max(0, lead) / 10;
    case 'no-manoeuvres':
      return 1;
    case 'no-landings':
      return 0.25;
    case 'no-nuclear-production':
      return isNuclearPower(survey, player) ? 1.5 : 0;
    case 'no-replacement-factors':
      return termsOf(survey, replacementFactors).mostPerTurn;
    case 'no-air-factors':
      return isInForce(survey, unlimitedAsf)
        ? termsOf(survey, unlimitedAsf).perTurn
        : workingDepots(survey, player).length;
    case 'one-logistic-unit':
      return -logisticsWorth(survey) / 2;
    case 'stand-down':
      return units.length > 0 ? Math.min(...units.map(firstCf)) : 0;
  }
}

function worthOfDuty(survey: Survey, { duty, player, until }: Deal['terms'][number]): number {
  const last = Math.min(until ?? Infinity, survey.rules.turnLimit);
  const turns = Math.min(HORIZON, Math.max(0, last - survey.state.turn));
  return asLossOf(survey, player, turns * burdenOf(survey, player, duty));
}

/** What is left of a deal that is in force. */
export function worthOfDeal(survey: Survey, id: number): number {
  const terms = survey.state.deals.find((deal) => deal.id === id)?.terms ?? [];
  return sum(terms.map((term) => worthOfDuty(survey, term)));
}

/** The weaker faction gives back more factors than it gets. */
function worthOfExchange(survey: Survey, rate: Extract<Term, { term: 'exchange' }>): number {
  const stronger = strongerFaction(survey);
  const shares = sharesOf(survey, rate, stronger);
  return asLossOf(survey, stronger, shares.stronger - shares.weaker);
}

function worthOfTerm(survey: Survey, term: Term): number {
  const { toMove, deals } = survey.state;
  if (term.term === 'exchange') return worthOfExchange(survey, term);
  if (term.term === 'void-deals') return -sum(deals.map(({ id }) => worthOfDeal(survey, id)));
  // Both lose about as much.
  if (term.term === 'match-arms') return 0;

  const worthFor = (player: Player): number => {
    switch (term.term) {
      case 'destroy-arms':
        return asLossOf(survey, player, arsenalOf(survey, player));
      case 'create-logistics':
        return asLossOf(survey, player, -term.count * logisticsWorth(survey));
      case 'forfeit-factors':
        return asLossOf(survey, player, stockOf(survey, player, 'replacementFactors'));
      case 'duty': {
        const { duty } = term;
        // Only standing down is worse for being promised twice.
        if (duty !== 'stand-down' && isBound(survey, player, duty)) return 0;
        return worthOfDuty(survey, { duty, player, until: lastTurnOf(survey.state, term, player) });
      }
    }
  };
  return sum(partiesTo(term, toMove, strongerFaction(survey)).map(worthFor));
}

/** A cell of Table 10. */
export const worthOfTerms = (survey: Survey, terms: readonly Term[]): number =>
  sum(terms.map((term) => worthOfTerm(survey, term)));
