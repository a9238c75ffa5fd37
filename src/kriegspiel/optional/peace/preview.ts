import type { Lookups } from '../../model/game.js';
import {
  COUNTER_OFFERS,
  OFFERS,
  type CounterOffer,
  type Offer,
  type Player,
} from '../../model/names.js';
import type { PeaceTerm, TalksPreview } from '../../model/previews.js';
import { isInForce, termsOf } from '../hooks.js';
import { peaceNegotiations } from './peace-negotiations.js';
import { logisticUnits } from '../supply/logistic-units.js';
import { partiesTo, strongerFaction } from './terms.js';

/** §22.1 One cell of Table 10, as it binds each faction. `player` is the one that made the offer. */
export function termsOfDeal(
  game: Pick<Lookups, 'rules'>,
  talks: { player: Player; stronger: Player; offer: Offer; counter: CounterOffer },
): PeaceTerm[] {
  const { table } = termsOf(game, peaceNegotiations);
  return table[talks.offer][talks.counter].flatMap((term): PeaceTerm[] => {
    if (!('who' in term)) return [{ ...term }];
    const isLogistic =
      term.term === 'create-logistics' || ('duty' in term && term.duty === 'one-logistic-unit');
    if (isLogistic && !isInForce(game, logisticUnits)) return [];
    const { who: _who, onlyIf: _onlyIf, ...rest } = term;
    return partiesTo(term, talks.player, talks.stronger).map((player) => ({ ...rest, player }));
  });
}

/** §22.1 The cells of Table 10 that the picks made so far leave open, as they would bind each faction. */
export function previewTalks(
  lookups: Lookups,
  picks: { readonly offer?: Offer; readonly counter?: CounterOffer },
): TalksPreview {
  const stronger = strongerFaction(lookups);
  const player = lookups.state.toMove;
  const deals = (picks.offer ? [picks.offer] : OFFERS).flatMap((offer) =>
    (picks.counter ? [picks.counter] : COUNTER_OFFERS).map((counter) => ({
      offer,
      counter,
      terms: termsOfDeal(lookups, { player, stronger, offer, counter }),
    })),
  );
  return { kind: 'talks', stronger, deals };
}
