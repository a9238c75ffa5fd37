import fc from 'fast-check';
import { tournament } from '../../../src/battlegames/tournament/index.js';
import { arbitraryOptionalRules } from '../../../src/testing/index.js';

const PLAYERS = ['red', 'blue', 'green', 'yellow'];

export const label = ([x, y]) => `${String.fromCharCode(65 + x)}${y}`;

const knights = fc.record({
  type: fc.constantFrom('mounted', 'on-foot'),
  prowess: fc.integer({ min: 1, max: 6 }),
  at: fc.tuple(fc.nat(6), fc.integer({ min: 2, max: 8 })).map(label),
});

export const melees = fc
  .tuple(
    fc.constantFrom(2, 4),
    fc.uniqueArray(knights, { minLength: 2, maxLength: 12, selector: ({ at }) => at }),
    arbitraryOptionalRules(tournament.optionalRules),
  )
  .map(([players, units, optionalRules]) => ({
    players,
    // A courtesy joust needs two team-mates.
    optionalRules: units.length > players ? optionalRules : {},
    turnLimit: 30,
    position: {
      units: units.map((unit, i) => ({ ...unit, id: `k${i}`, player: PLAYERS[i % players] })),
    },
  }));

export const jousts = fc
  .tuple(
    fc.constantFrom('challenge', 'knock-out', 'opening-joust'),
    fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8], { minLength: 2 }),
  )
  .map(([phase, tents]) => ({
    players: 4,
    turnLimit: 30,
    position: {
      phase,
      units: tents.map((tent, i) => ({ id: `k${i}`, player: PLAYERS[i % 4], tent })),
    },
  }));
