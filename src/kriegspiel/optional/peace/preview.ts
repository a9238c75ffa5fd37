import type { Lookups } from '../../model/game.js';
import { COUNTER_OFFERS, OFFERS, type CounterOffer, type Offer } from '../../model/names.js';
import type { PeaceTerm, TalksPreview } from '../../model/previews.js';
import { isInForce, termsOf } from '../hooks.js';
import { peaceNegotiations } from './peace-negotiations.js';
import { logisticUnits } from '../supply/logistic-units.js';
import type { Term } from './table.js';
import { partiesTo, strongerFaction } from './terms.js';

/** §22.1 The cells of Table 10 that the picks made so far leave open, as they would bind each faction. */
export function previewTalks(
  lookups: Lookups,
  picks: { readonly offer?: Offer; readonly counter?: CounterOffer },
): TalksPreview {
  const stronger = strongerFaction(lookups);
  const { table } = termsOf(lookups, peaceNegotiations);
  const applied = (term: Term): PeaceTerm[] => {
    if (!('who' in term)) return [{ ...term }];
    const isLogistic =
      term.term === 'create-logistics' || ('duty' in term && term.duty === 'one-logistic-unit');
    if (isLogistic && !isInForce(lookups, logisticUnits)) return [];
    const { who: _who, onlyIf: _onlyIf, ...rest } = term;
    return partiesTo(term, lookups.state.toMove, stronger).map((player) => ({ ...rest, player }));
  };
  const deals = (picks.offer ? [picks.offer] : OFFERS).flatMap((offer) =>
    (picks.counter ? [picks.counter] : COUNTER_OFFERS).map((counter) => ({
      offer,
      counter,
      terms: table[offer][counter].flatMap(applied),
    })),
  );
  return { kind: 'talks', stronger, deals };
}
