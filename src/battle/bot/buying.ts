import { best, ofType } from '../../bots/scoring.js';
import type { Random } from '../../core/random.js';
import { costOf } from '../armies.js';
import type { BattleAction } from '../model/actions.js';
import type { TroopType } from '../model/names.js';
import type { PeriodCard } from '../model/tables.js';
import type { BattleView } from '../model/view.js';
import type { Weights } from './weights.js';
import { worthsOf } from './worth.js';

/** By how much a type may seem better than it is, so that no one army is the answer to all that it buys. */
const WHIM = 0.25;

interface Offer {
  readonly type: TroopType;
  readonly value: number;
}

/** The value that the points and counters which an army leaves would buy, taking the offers in order. */
function valueOfRest(card: PeriodCard, army: readonly TroopType[], offers: readonly Offer[]) {
  const counters = { ...card.counters };
  for (const row of army.map((type) => card.units[type])) {
    if (row) counters[row.counter] = (counters[row.counter] ?? 0) - 1;
  }
  let points = card.points - costOf(card, army);
  let sum = 0;
  for (const { type, value } of offers) {
    const row = card.units[type];
    if (!row) continue;
    const left = counters[row.counter] ?? 0;
    const count = row.cost > 0 ? Math.min(left, Math.floor(points / row.cost)) : left;
    counters[row.counter] = left - count;
    points -= count * row.cost;
    sum += count * value;
  }
  return sum;
}

/** The purchase that leads to the best army, if the best bargains are bought after it. */
export function choosePurchase(
  { rules, reserve }: BattleView,
  actions: readonly BattleAction[],
  random: Random,
  weights: Weights,
): BattleAction | undefined {
  const { card } = rules;
  const { might, punch } = worthsOf(rules, weights);
  // The stronger side of a fight loses nothing, so strength counts twice over.
  const valueOf = (type: TroopType) => might(type) * punch(type);
  const bargain = (offer: Offer) => offer.value / Math.max(0.1, costOf(card, [offer.type]));
  const offers = ofType(actions, 'buy')
    .map((action) => {
      const type = action.unitType;
      return { action, type, value: valueOf(type) * (1 + WHIM * random.fraction()) };
    })
    .sort((a, b) => bargain(b) - bargain(a));
  const armyWith = (offer: Offer) =>
    offer.value + valueOfRest(card, [...reserve, offer.type], offers);
  return best(offers, armyWith)?.action;
}
