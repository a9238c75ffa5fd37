import { capitalised } from '../core/english.js';
import { counted, inLines } from '../core/previews.js';
import { createRandom } from '../core/random.js';
import { knownState } from './knowledge/determinize.js';
import type { KriegspielAction } from './model/actions.js';
import type { KriegspielEvent } from './model/events.js';
import type { LookUp } from './model/game.js';
import { opponentOf, type Player } from './model/names.js';
import type { Duty } from './model/pieces.js';
import type { PeaceTerm, TalksPreview } from './model/previews.js';
import type { KriegspielView } from './model/state.js';
import { previewTalks, termsOfDeal } from './optional/peace/preview.js';
import { OFFER_NAMES } from './terms.js';

const DUTIES: Readonly<Record<Duty, string>> = {
  withdraw: "withdraws from the enemy's nation",
  'no-attacks': 'makes no attacks',
  'no-manoeuvres': 'moves no units',
  'no-landings': 'makes no drops or invasions',
  'no-nuclear-production': 'builds no nuclear weapons',
  'no-replacement-factors': 'earns no replacement factors',
  'no-air-factors': 'earns no air factors',
  'one-logistic-unit': 'gets at least one logistic unit a turn',
  'stand-down': 'puts a unit into reserve each turn',
};

function termText(term: PeaceTerm, stronger: Player): string {
  switch (term.term) {
    case 'duty': {
      const span = term.turns === undefined ? '' : ` for ${counted(term.turns, 'turn')}`;
      return `${term.player} ${DUTIES[term.duty]}${span}`;
    }
    case 'destroy-arms':
      return `${term.player} destroys its nuclear weapons`;
    case 'match-arms':
      return 'the faction with fewer nuclear weapons destroys them all, and the other as many';
    case 'create-logistics':
      return `${term.player} gets ${counted(term.count, 'logistic unit')}`;
    case 'forfeit-factors':
      return `${term.player} forfeits its replacement factors`;
    case 'exchange':
      return `${stronger} gives back ${counted(term.stronger, 'factor')} of prisoners for each ${term.weaker} that ${opponentOf(stronger)} does`;
    case 'void-deals':
      return 'all earlier deals are void';
  }
}

const termsText = (terms: readonly PeaceTerm[], stronger: Player): string =>
  terms.map((term) => termText(term, stronger)).join('; ') || 'no deal';

/** §22.1 The terms that an action gives or breaks, as sentences to follow its own. */
export function termsOfAction(
  action: KriegspielAction,
  view: KriegspielView,
  lookUp: LookUp,
): string {
  if (action.type === 'break-deal') {
    const terms = view.deals.find(({ id }) => id === action.deal)?.terms ?? [];
    const duties = terms.map(({ player, duty }) => `${player} ${DUTIES[duty]}`);
    return duties.length > 0 ? ` Its terms: ${duties.join('; ')}.` : '';
  }
  const { decision } = view;
  const isOpen = decision?.kind === 'best-counter-offer';
  if (action.type !== 'counter-offer' || !(isOpen || decision?.kind === 'talks')) return '';
  const picks = { counter: action.counter, ...(isOpen && { offer: decision.offer }) };
  const { deals, stronger } = previewTalks(lookUp(knownState(view, createRandom(0))), picks);
  return deals
    .map(
      ({ offer, terms }) => ` In answer to ${OFFER_NAMES[offer]}: ${termsText(terms, stronger)}.`,
    )
    .join('');
}

/** §22.1 What some talks led to, as a sentence to follow the event's own. */
export function termsAgreed(
  talks: Extract<KriegspielEvent, { type: 'talks-ended' }>,
  view: KriegspielView,
): string {
  const terms = termsOfDeal(view, talks);
  if (terms.length === 0) return ' There is no deal.';
  return ` Peace deal ${talks.deal}: ${termsText(terms, talks.stronger)}.`;
}

/** §22.1 The terms of each deal that an offer or a counter offer can lead to, a line each. */
export function describeTalks({ stronger, deals }: TalksPreview): string {
  return inLines(
    ...deals.map(
      ({ offer, counter, terms }) =>
        `${capitalised(OFFER_NAMES[offer])}, met by counter offer ${counter.toUpperCase()}: ${termsText(terms, stronger)}.`,
    ),
  );
}
