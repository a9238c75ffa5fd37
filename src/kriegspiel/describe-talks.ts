import { capitalised } from '../core/english.js';
import { counted, inLines } from '../core/previews.js';
import { opponentOf, type Player } from './model/names.js';
import type { Duty } from './model/pieces.js';
import type { PeaceTerm, TalksPreview } from './model/previews.js';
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

/** §22.1 The terms of each deal that an offer or a counter offer can lead to, a line each. */
export function describeTalks({ stronger, deals }: TalksPreview): string {
  return inLines(
    ...deals.map(({ offer, counter, terms }) => {
      const told = terms.map((term) => termText(term, stronger)).join('; ') || 'no deal';
      return `${capitalised(OFFER_NAMES[offer])}, met by counter offer ${counter.toUpperCase()}: ${told}.`;
    }),
  );
}
