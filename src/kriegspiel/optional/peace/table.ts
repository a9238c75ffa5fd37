import * as c from '../../../core/codec/index.js';
import { COUNTER_OFFERS, OFFERS } from '../../model/names.js';
import { duty } from '../../model/pieces.js';

const who = c.oneOf('party', ['attacker', 'defender', 'stronger', 'weaker', 'both']);

/** A term with this applies to a faction only if that is the stronger, or the weaker. */
const onlyIf = c.optional(c.oneOf('standing', ['stronger', 'weaker']));

const termCodec = c.variants('term', {
  /** For so many of the faction's own turns. Without `turns`, for as long as the deal stands. */
  duty: { duty, who, onlyIf, turns: c.optional(c.integer(0, 1000)) },
  'destroy-arms': { who, onlyIf },
  /** The faction with fewer weapons destroys them all, and the other as many of each kind. */
  'match-arms': {},
  'create-logistics': { who, onlyIf, count: c.integer(1, 1000) },
  'forfeit-factors': { who, onlyIf },
  /** The ratio of the factors of prisoners that the two factions give back. */
  exchange: { stronger: c.integer(1, 1000), weaker: c.integer(1, 1000) },
  'void-deals': {},
});

export type Term = c.TypeOf<typeof termCodec>;

export const peaceTableCodec = c.each(OFFERS, c.each(COUNTER_OFFERS, c.array(termCodec, 0, 20)));

/** Table 10 */
export const TABLE_10: c.TypeOf<typeof peaceTableCodec> = {
  'nuclear-ban': {
    a: [
      { term: 'duty', duty: 'withdraw', who: 'attacker' },
      { term: 'destroy-arms', who: 'defender' },
    ],
    b: [
      { term: 'duty', duty: 'no-nuclear-production', who: 'both' },
      { term: 'destroy-arms', who: 'both' },
      { term: 'create-logistics', who: 'attacker', count: 1 },
      { term: 'create-logistics', who: 'defender', onlyIf: 'stronger', count: 1 },
    ],
    c: [{ term: 'duty', duty: 'no-nuclear-production', who: 'both' }, { term: 'match-arms' }],
    d: [],
  },
  'prisoner-exchange': {
    a: [
      { term: 'exchange', stronger: 1, weaker: 2 },
      { term: 'create-logistics', who: 'attacker', onlyIf: 'stronger', count: 2 },
      { term: 'create-logistics', who: 'attacker', onlyIf: 'weaker', count: 1 },
    ],
    b: [{ term: 'exchange', stronger: 2, weaker: 3 }],
    c: [
      { term: 'exchange', stronger: 1, weaker: 1 },
      { term: 'duty', duty: 'no-landings', who: 'weaker', turns: 2 },
    ],
    d: [],
  },
  'de-escalation': {
    a: [{ term: 'void-deals' }],
    b: [
      { term: 'duty', duty: 'no-attacks', who: 'both', turns: 3 },
      { term: 'duty', duty: 'no-manoeuvres', who: 'weaker', turns: 3 },
    ],
    c: [
      { term: 'duty', duty: 'no-replacement-factors', who: 'attacker', turns: 3 },
      { term: 'duty', duty: 'no-air-factors', who: 'attacker', onlyIf: 'weaker', turns: 3 },
      { term: 'duty', duty: 'one-logistic-unit', who: 'attacker' },
      { term: 'forfeit-factors', who: 'defender' },
    ],
    d: [
      { term: 'duty', duty: 'stand-down', who: 'attacker' },
      { term: 'duty', duty: 'no-replacement-factors', who: 'defender' },
      { term: 'duty', duty: 'no-air-factors', who: 'defender' },
    ],
  },
};
