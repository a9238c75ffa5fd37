import * as c from '../../../core/codec/index.js';
import { controlsCity } from '../../cities.js';
import { PLAYERS } from '../../model/names.js';
import { earn, setStock, stockOf } from '../../stocks.js';
import { optionalRule } from '../hooks.js';
import { SUPPLY_RULES, workingDepots } from '../supply/lines.js';

const amount = c.integer(0, 1000);

/** For each of its supply installations, the attacker may move one battle's odds by a column. */
export const groundSupport = optionalRule({
  id: 'ground-support',
  title: 'Ground support only',
  section: '§17.1',
  requiresOneOf: [SUPPLY_RULES],
  excludes: ['ground-support-and-cap'],
  hooks: () => ({
    atStartOfCombat(referee) {
      const state = referee.read();
      setStock(referee, state.toMove, 'airMarkers', workingDepots({ state }, state.toMove).length);
    },
    beforeTactics: () => [{ kind: 'air-support' }],
    atEndOfHalfTurn: (referee) => setStock(referee, referee.game.toMove, 'airMarkers', 0),
  }),
});

/** Air factors add to an attack, and the defender's cancel them one for one. */
export const groundSupportAndCap = optionalRule({
  id: 'ground-support-and-cap',
  title: 'Ground support and CAP',
  section: '§17.2',
  requiresOneOf: [['unlimited-asf', 'limited-asf']],
  hooks: () => ({ beforeTactics: () => [{ kind: 'air-support' }, { kind: 'patrol' }] }),
});

/** A faction earns air factors for as long as it controls all of its capital. */
export const unlimitedAsf = optionalRule({
  id: 'unlimited-asf',
  title: 'Unlimited ASF',
  section: '§17.2.1',
  requires: ['ground-support-and-cap'],
  excludes: ['limited-asf'],
  parameters: {
    codec: c.object({ fromTurn: c.integer(1), perTurn: amount }),
    defaults: { fromTurn: 3, perTurn: 3 },
  },
  hooks: ({ fromTurn, perTurn }) => ({
    prepare(referee) {
      const lookups = referee.lookups();
      const { turn, toMove } = lookups.state;
      if (turn >= fromTurn && controlsCity(lookups, toMove, lookups.board.capitals[toMove])) {
        earn(referee, 'airFactors', perTurn);
      }
    },
  }),
});

/** Each supply installation yields one air factor, up to a ceiling. */
export const limitedAsf = optionalRule({
  id: 'limited-asf',
  title: 'Limited ASF',
  section: '§17.2.2',
  requires: ['ground-support-and-cap'],
  requiresOneOf: [SUPPLY_RULES],
  parameters: {
    codec: c.object({ start: c.each(PLAYERS, amount), most: amount }),
    defaults: { start: { red: 3, blue: 6 }, most: 9 },
  },
  hooks: ({ start, most }) => ({
    muster({ factions }) {
      for (const player of PLAYERS) factions[player].stocks.airFactors = start[player];
    },
    prepare(referee) {
      const lookups = referee.lookups();
      const { toMove } = lookups.state;
      const room = Math.max(0, most - stockOf(lookups, toMove, 'airFactors'));
      earn(referee, 'airFactors', Math.min(room, workingDepots(lookups, toMove).length));
    },
  }),
});
