import { tableRoll } from '../../../core/combat/rolls.js';
import { itsPlayer } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { undecided } from '../../../core/secret-choice.js';
import { proceed, schedule } from '../../agenda.js';
import { lossesOf } from '../../combat/losses.js';
import type { ActionRules, FrameRules, Lookups } from '../../model/game.js';
import { COUNTER_OFFERS, OFFERS, opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { idsOf } from '../../units.js';
import { isInForce, termsOf } from '../hooks.js';
import { breakableFrom, endDeal } from './deals.js';
import { peaceNegotiations, solitairePeace } from './peace-negotiations.js';
import { previewTalks } from './preview.js';
import { conclude } from './terms.js';

/** §22 */
export const negotiate: ActionRules<'negotiate'> = {
  needs: [peaceNegotiations],
  check: (lookups, { player }) => checkStock(lookups, player, 'peaceTokens', 1, '§22'),
  effect(_game, { player }, referee) {
    changeStock(referee, player, 'peaceTokens', -1);
    schedule(referee, { kind: 'talks', picks: {} });
  },
};

/** §22.1 A faction that breaks a deal frees both from it, and loses units to defection. */
export const breakDeal: ActionRules<'break-deal'> = {
  needs: [peaceNegotiations],
  candidates: ({ state }) => state.deals.map(({ id }) => ({ deal: id })),
  check(lookups, { deal: wanted }) {
    const { deals, turn: now } = lookups.state;
    const deal = deals.find(({ id }) => id === wanted);
    const choices = deals.map(({ id }) => `${id}`);
    if (!deal) return checkChoice('§22.1', `${wanted}`, choices);
    const turn = breakableFrom(deal, termsOf(lookups, peaceNegotiations).bindingTurns);
    return now >= turn ? null : refuse('deal-binding', '§22.1', { turn });
  },
  effect(_game, { player, deal }, referee) {
    const lookups = referee.before;
    const units = idsOf(lookups.unitsOf(player));
    const { penalty } = termsOf(lookups, peaceNegotiations);
    endDeal(referee, deal, 'broken');
    schedule(referee, lossesOf(player, units, penalty, 'whole-factors', 'defection'));
  },
};

/** §30 In a solitaire game the defender is not asked. */
export function negotiators(lookups: Lookups): readonly Player[] {
  return isInForce(lookups, solitairePeace) ? [lookups.state.toMove] : PLAYERS;
}

const counterOffers = () => COUNTER_OFFERS.map((counter) => ({ counter }));

/** §22.1 The attacker picks an offer, and the defender a counter offer, in secret. */
export const talks: FrameRules<'talks'> = {
  toAct: (lookups, { picks }) => undecided(negotiators(lookups), picks),

  actions: {
    offer: {
      candidates: () => OFFERS.map((offer) => ({ offer })),
      check: ({ state }, { player }) =>
        player === state.toMove ? null : refuse('other-side', '§22.1'),
      preview: (lookups, { offer }) => previewTalks(lookups, { offer }),
      effect: (_game, { player, offer }, _referee, { picks }) => void (picks[player] = offer),
    },
    'counter-offer': {
      candidates: counterOffers,
      check: ({ state }, { player }) =>
        player === state.toMove ? refuse('other-side', '§22.1') : null,
      preview: (lookups, { counter }) => previewTalks(lookups, { counter }),
      effect: (_game, { player, counter }, _referee, { picks }) => void (picks[player] = counter),
    },
  },

  resolve(game, referee, { picks }) {
    const attacker = game.toMove;
    const defender = opponentOf(attacker);
    const offer = required(OFFERS.find((each) => each === picks[attacker]));
    const picked = COUNTER_OFFERS.find((each) => each === picks[defender]);
    if (picked) return conclude(referee, offer, picked);

    // Table 14: a counter offer, or the faction that picks one.
    const column = [...COUNTER_OFFERS, defender, attacker];
    const rolled = tableRoll({ player: defender, purpose: 'counter-offer' }, column)(referee.dice);
    if (rolled !== 'red' && rolled !== 'blue') return conclude(referee, offer, rolled);
    proceed(referee, { kind: 'best-counter-offer', player: rolled, offer });
  },
};

/** §30 */
export const bestCounterOffer: FrameRules<'best-counter-offer'> = {
  toAct: itsPlayer,
  actions: {
    'counter-offer': {
      candidates: counterOffers,
      preview: (lookups, { counter }, { offer }) => previewTalks(lookups, { offer, counter }),
      effect: (_game, { counter }, referee, { offer }) => conclude(referee, offer, counter),
    },
  },
};
