import { itsPlayer, menu, only } from '../../../core/engine/procedures.js';
import { required } from '../../../core/errors.js';
import { undecided } from '../../../core/secret-choice.js';
import { proceed, schedule } from '../../agenda.js';
import { lossesOf } from '../../combat/losses.js';
import type { Order, Procedure, Survey } from '../../model/game.js';
import { COUNTER_OFFERS, OFFERS, opponentOf, PLAYERS, type Player } from '../../model/names.js';
import { checkChoice, refuse } from '../../refusals.js';
import { changeStock, checkStock } from '../../stocks.js';
import { isInForce, termsOf } from '../hooks.js';
import { breakableFrom, endDeal } from './deals.js';
import { peaceNegotiations, solitairePeace } from './peace-negotiations.js';
import { conclude } from './terms.js';

/** §22 */
export const negotiate: Order<'negotiate'> = {
  needs: [peaceNegotiations],
  candidates: (_survey, player) => only({ type: 'negotiate', player }),
  check: (survey, { player }) => checkStock(survey, player, 'peaceTokens', 1, '§22'),
  effect(umpire, { player }) {
    changeStock(umpire, player, 'peaceTokens', -1);
    schedule(umpire, { kind: 'talks', picks: {} });
  },
};

/** §22.1 A faction that breaks a deal frees both from it, and loses units to defection. */
export const breakDeal: Order<'break-deal'> = {
  needs: [peaceNegotiations],
  candidates: ({ state }, player) => [
    menu(state.deals, ({ id }) => ({ type: 'break-deal', player, deal: id })),
  ],
  check(survey, { deal: wanted }) {
    const { deals, turn: now } = survey.state;
    const deal = deals.find(({ id }) => id === wanted);
    if (!deal) {
      return checkChoice(
        '§22.1',
        `${wanted}`,
        deals.map(({ id }) => `${id}`),
      );
    }
    const turn = breakableFrom(deal, termsOf(survey, peaceNegotiations).bindingTurns);
    return now >= turn ? null : refuse('deal-binding', '§22.1', { turn });
  },
  effect(umpire, { player, deal }, survey) {
    const units = survey.unitsOf(player).map(({ id }) => id);
    endDeal(umpire, deal, 'broken');
    schedule(
      umpire,
      lossesOf(
        player,
        units,
        termsOf(survey, peaceNegotiations).penalty,
        'whole-factors',
        'defection',
      ),
    );
  },
};

/** §30 In a solitaire game the defender is not asked. */
export function negotiators(survey: Survey): readonly Player[] {
  return isInForce(survey, solitairePeace) ? [survey.state.toMove] : PLAYERS;
}

const counterOffers: Order<'counter-offer'>['candidates'] = (_survey, player) => [
  menu(COUNTER_OFFERS, (counter) => ({ type: 'counter-offer', player, counter })),
];

/** §22.1 The attacker picks an offer, and the defender a counter offer, in secret. */
export const talks: Procedure<'talks'> = {
  toAct: (survey, { picks }) => undecided(negotiators(survey), picks),

  orders: {
    offer: {
      candidates: (_survey, player) => [
        menu(OFFERS, (offer) => ({ type: 'offer', player, offer })),
      ],
      check: ({ state }, { player }) =>
        player === state.toMove ? null : refuse('other-side', '§22.1'),
      effect: (_umpire, { player, offer }, _survey, { picks }) => void (picks[player] = offer),
    },
    'counter-offer': {
      candidates: counterOffers,
      check: ({ state }, { player }) =>
        player === state.toMove ? refuse('other-side', '§22.1') : null,
      effect: (_umpire, { player, counter }, _survey, { picks }) => void (picks[player] = counter),
    },
  },

  resolve(umpire, { picks }) {
    const attacker = umpire.game.toMove;
    const defender = opponentOf(attacker);
    const offer = required(OFFERS.find((each) => each === picks[attacker]));
    const picked = COUNTER_OFFERS.find((each) => each === picks[defender]);
    if (picked) return conclude(umpire, offer, picked);

    // Table 14
    const face = umpire.dice.roll({ sides: 6, player: defender, purpose: 'counter-offer' });
    const rolled = COUNTER_OFFERS[face - 1];
    if (rolled) conclude(umpire, offer, rolled);
    else {
      proceed(umpire, {
        kind: 'best-counter-offer',
        player: face === 5 ? defender : attacker,
        offer,
      });
    }
  },
};

/** §30 */
export const bestCounterOffer: Procedure<'best-counter-offer'> = {
  toAct: itsPlayer,
  orders: {
    'counter-offer': {
      candidates: counterOffers,
      effect: (umpire, { counter }, _survey, { offer }) => conclude(umpire, offer, counter),
    },
  },
};
