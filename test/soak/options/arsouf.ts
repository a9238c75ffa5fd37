import fc from 'fast-check';
import { arsouf } from '../../../src/battlegames/index.js';
import { crowds } from '../../battlegames/arsouf/arbitraries.js';
import { piece } from '../../battlegames/arsouf/positions.js';
import { liveOptions } from '../../battlegames/live-options.js';
import { between, someOf, together } from '../patches.js';
import { variedScenarios } from '../scenarios.js';

const troop = someOf({
  count: between(0, 1),
  value: between(0, 6),
  move: between(0, 5),
  roadMove: between(0, 5),
  leadership: between(0, 3),
  charge: between(0, 3),
});

const houseRules = someOf({
  turnLimit: between(1, 40),
  passThroughFriends: fc.boolean(),
  armies: someOf({
    crusaders: someOf({ richard: troop, knights: troop, infantry: troop, baggage: troop }),
    moslems: someOf({ saladin: troop, mamelukes: troop, skirmishers: troop }),
  }),
  figures: someOf({
    baggageNeeded: between(0, 2),
    othersNeeded: between(0, 4),
    woundedMove: between(0, 3),
    recoveryDistance: between(0, 5),
  }),
});

/** A board so small that the armies meet at once, and pieces reach Arsouf. */
const cramped = fc
  .record({
    drawing: fc.constant([
      'A= =  =  =  C= C  C  C',
      'A  .  ~  .  C  C  C  C',
      'M  M  M  M  C  C  C  C',
      'M  M  M  M  C  C  C  C',
      'M  M  M  M  .  ~  -  .',
      'M  M  M  M  .  .  .  .',
    ]),
    river: fc.subarray(['A4|A5', 'B4|B5', 'C4|C5', 'D4|D5']),
    ford: fc.subarray(['A4|A5']),
  })
  .map((board) => ({ board }));

const positions = together(
  crowds.map((pieces) => ({ units: pieces.map(piece) })),
  someOf({
    toMove: fc.constantFrom('crusaders', 'moslems'),
    phase: fc.constantFrom('movement', 'combat'),
  }),
).map((position) => ({ position, figures: { baggageNeeded: 0, othersNeeded: 2 } }));

/** Some of these have no effect together. */
export const anyOptions = fc.oneof(
  variedScenarios(arsouf),
  houseRules,
  together(cramped, houseRules),
  together(positions, houseRules),
);

export default anyOptions.map((options) => liveOptions(arsouf, options));
