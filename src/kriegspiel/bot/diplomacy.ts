import { bestMix, drawWeighted, fromOtherSide } from '../../bots/matrix-game.js';
import { best, ofType } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import type { KriegspielAction } from '../model/actions.js';
import type { Frame } from '../model/frames.js';
import type { Action, Lookups } from '../model/game.js';
import { COUNTER_OFFERS, OFFERS } from '../model/names.js';
import { isInForce, termsOf } from '../optional/hooks.js';
import { peaceNegotiations, solitairePeace } from '../optional/peace/peace-negotiations.js';
import { stockOf } from '../stocks.js';
import { worthOfDeal, worthOfTerms } from './terms.js';

/** The least that is worth a peace token, in combat factors. */
const WORTH_A_TOKEN = 1;

/** A faction spends a token no more often than once in so many turns, on average. */
const PATIENCE = 3;

/** How much a faction counts on the enemy's misjudging the talks. */
const HOPE = 0.25;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** What the attacker gains by each offer against each counter offer. */
function payoffsOf(lookups: Lookups): number[][] {
  const { table } = termsOf(lookups, peaceNegotiations);
  return OFFERS.map((offer) =>
    COUNTER_OFFERS.map((counter) => worthOfTerms(lookups, table[offer][counter])),
  );
}

/** §30 What an offer brings when a die picks the answer, or leaves it to either faction. */
const againstTheDie = (row: readonly number[]): number =>
  mean([...row, Math.min(...row), Math.max(...row)]);

/** How the attacker mixes its offers, and what it expects of them. */
function bargain(lookups: Lookups): { weights: readonly number[]; gain: number } {
  const payoffs = payoffsOf(lookups);
  if (isInForce(lookups, solitairePeace)) {
    const gains = payoffs.map(againstTheDie);
    const gain = Math.max(...gains);
    return { weights: gains.map((each) => Number(each === gain)), gain };
  }
  // Of offers that are equally safe, this prefers the one that a wrong answer makes the best.
  const { weights, value } = bestMix(
    payoffs.map((row) => row.map((payoff) => (1 - HOPE) * payoff + HOPE * mean(row))),
  );
  return { weights, gain: value };
}

/** Breaks a deal that costs more than breaking it does. */
export function chooseBreach(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  return best(
    ofType(actions, 'break-deal'),
    ({ deal }) => -worthOfDeal(lookups, deal) - termsOf(lookups, peaceNegotiations).penalty,
    0,
  );
}

/** Breaks a costly deal, and calls for talks that promise a gain. */
export function chooseDiplomacy(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const breach = chooseBreach(lookups, actions);
  const [call] = ofType(actions, 'negotiate');
  if (breach || !call) return breach;
  const spent =
    termsOf(lookups, peaceNegotiations).tokens - stockOf(lookups, call.player, 'peaceTokens');
  const isDue = spent * PATIENCE < lookups.state.turn;
  return isDue && bargain(lookups).gain >= WORTH_A_TOKEN ? call : undefined;
}

/** Both sides mix their secret picks, so that neither can be outguessed. */
export function chooseInTalks(
  lookups: Lookups,
  actions: readonly KriegspielAction[],
  random: Random,
): KriegspielAction | undefined {
  const offers = ofType(actions, 'offer');
  if (offers.length > 0) return drawWeighted(offers, bargain(lookups).weights, random);
  const { weights } = bestMix(fromOtherSide(payoffsOf(lookups)));
  return drawWeighted(ofType(actions, 'counter-offer'), weights, random);
}

/** §30 The best answer to an offer that is known. */
export function chooseAnswer(
  lookups: Lookups,
  { player, offer }: Frame<'best-counter-offer'>,
  answers: readonly Action<'counter-offer'>[],
): KriegspielAction | undefined {
  const row = termsOf(lookups, peaceNegotiations).table[offer];
  const side = player === lookups.state.toMove ? 1 : -1;
  return best(answers, ({ counter }) => side * worthOfTerms(lookups, row[counter]));
}
