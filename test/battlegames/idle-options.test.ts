import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOARD as ARSOUF } from '../../src/battlegames/arsouf/data/board.js';
import { BOARD as BORDER } from '../../src/battlegames/borderraiders/data/board.js';
import { arsouf, borderRaiders, siege, tournament } from '../../src/battlegames/index.js';
import { BOARD as CASTLE } from '../../src/battlegames/siege/data/board.js';
import { orThrow, overlayOptions } from '../../src/core/index.js';
import { anyOptions as marches } from '../soak/options/arsouf.js';
import { anyOptions as raids } from '../soak/options/border-raiders.js';
import { anyOptions as sieges } from '../soak/options/siege.js';
import { anyOptions as tournaments } from '../soak/options/tournament.js';
import { piece } from './arsouf/positions.js';
import { band, optionsFor } from './borderraiders/positions.js';
import { idleKeysIn, liveOptions, without } from './live-options.js';
import { positionOptions } from './siege/positions.js';
import { unit } from './tournament/positions.js';
import { walk } from './walks.js';

const nested = (keys, value) => keys.reduceRight((inner, key) => ({ [key]: inner }), value);
const redrawn = (drawing, sign, other) => drawing.map((line) => line.replaceAll(sign, other));

const march = (pieces, rest = {}) => ({ position: { units: pieces.map(piece), ...rest } });
const DUEL = march(['knights I6', 'mamelukes I7']);
const NO_WEAPONS = { figures: { weapons: { 'greek-fire': 0, 'boiling-oil': 0, rocks: 0 } } };
const RAID = optionsFor([...band('km', 5, 'I3'), 'cm A1']);
const FIVE_DEFENDERS = {
  armies: { conrad: { 'men-at-arms': { count: 3 }, archers: { count: 0 } } },
};
const UNARMED = { armies: { karl: { archers: { count: 0 } }, conrad: { archers: { count: 0 } } } };
const melee = (...knights) => ({ position: { units: knights.map(unit) } });
const COURTESY = {
  optionalRules: { 'courtesy-joust': true },
  position: { phase: 'courtesy', units: ['a', 'b'].map((id) => ({ id, player: 'red' })) },
};

/** Each row has a setting, a value for it, the options that leave it idle, and the cause. */
const IDLE = new Map([
  [
    arsouf,
    [
      ['/armies/crusaders/knights/count', 2, DUEL, 'names its own pieces'],
      ['/armies/moslems/skirmishers', null, DUEL, 'names its own pieces'],
      ['/armies/crusaders/templars/value', 5, DUEL, 'no templars in play'],
      [
        '/armies/moslems/saladin/move',
        5,
        { armies: { moslems: { saladin: { count: 0 } } } },
        'no saladin',
      ],
      ['/armies/crusaders/knights/roadMove', 2, {}, 'off the road too'],
      [
        '/armies/crusaders/baggage/roadMove',
        3,
        {
          board: {
            drawing: redrawn(ARSOUF.drawing, / =/g, ' .').map((line) => line.replaceAll('=', ' ')),
          },
        },
        'no road',
      ],
      [
        '/armies/crusaders/knights/charge',
        2,
        { armies: { crusaders: { knights: { move: 1 } } } },
        'two spaces of a charge',
      ],
      ['/armies/crusaders/knights/leadership', 1, DUEL, 'no other piece'],
      [
        '/figures/woundedMove',
        2,
        march(['infantry I6', 'baggage I5']),
        'no piece moves more than 1',
      ],
      ['/figures/recoveryDistance', 2, march(['knights I6']), 'one side has no pieces'],
      ['/passThroughFriends', true, DUEL, 'a friend'],
      ['/board/drawing', redrawn(ARSOUF.drawing, 'M', '.'), DUEL, 'starting areas'],
      ['/board/ford', ['C18|C19'], {}, 'open unless "river" lists it'],
      ['/board/ford', [...ARSOUF.ford, 'I6|I7'], {}, 'does not list I6|I7'],
      ['/board/river', ['E16|E17'], {}, 'marsh'],
      ['/board/river', ['I6|I7', 'I7|I6'], {}, 'listed already'],
      [
        '/position/charges',
        [{ unit: 'I6', at: 'I9' }],
        march(['knights I6'], { moved: ['I6'] }),
        'not next to I9',
      ],
      [
        '/position/charges',
        [{ unit: 'I6', at: 'I7' }],
        march(['richard I6'], { moved: ['I6'] }),
        'cannot charge',
      ],
    ],
  ],
  [
    siege,
    [
      ['/turnLimit', 41, {}, 'lifted after 40 days'],
      ['/figures/days', 30, { turnLimit: 20 }, 'after 20 days'],
      ['/figures/knights', { attacker: 5 }, positionOptions({ a1: 'F5' }), 'names its own men'],
      ['/figures/menThroughGate', 3, {}, 'more than 2 men'],
      [
        '/figures/menThroughGate',
        1,
        { board: redrawn(CASTLE, 'R', '.').with(8, CASTLE[8].replace('R  R  C', '.  .  .')) },
        'no gate',
      ],
      ['/fightThroughGates', true, { figures: { knights: { attacker: 2 } } }, 'no gate'],
      ['/figures/catapultBonus', 2, { board: redrawn(CASTLE, 'C', '.') }, 'catapult'],
      ['/figures/contactBonus', 3, { figures: { knights: { defender: 0 } } }, 'no knight'],
      ['/figures/weaponValue', 4, NO_WEAPONS, 'no weapon pieces'],
      ['/weaponAttacks', 'fight', NO_WEAPONS, 'no weapon pieces'],
      [
        '/figures/assaultMargin',
        2,
        positionOptions({ a1: 'F5', d1: 'G5' }, NO_WEAPONS),
        'no engine',
      ],
      ['/figures/winningThrow', 4, positionOptions({ a1: 'F5' }), 'no men'],
      ['/undefendedWalls', 'climb', { figures: { knights: { attacker: 0 } } }, 'no tower'],
      ['/board', CASTLE.with(0, CASTLE[0].replace('W5', 'W9')), {}, 'no engine faces'],
      ['/position/breaches', ['E1'], positionOptions({ a1: 'F5' }), 'no engine faces E1'],
    ],
  ],
  [
    borderRaiders,
    [
      ['/armies/karl/men-at-arms/count', 4, RAID, 'names its own men'],
      ['/armies/karl/archers/moves', 5, UNARMED, 'no archers'],
      ['/figures/townGarrison', 6, RAID, 'places the men'],
      ['/figures/townGarrison', 6, FIVE_DEFENDERS, 'only 5 men'],
      ['/figures/arrowKillsOn', 5, UNARMED, 'neither side has archers'],
      ['/figures/stackLimit', 5, optionsFor(band('km', 4, 'I3')), 'more than 4 men'],
      ['/figures/divisor', 3, optionsFor(band('km', 4, 'I3')), 'no men to fight'],
      [
        '/figures/menToSack',
        3,
        overlayOptions(RAID, { position: { destroyed: ['G2'] } }),
        'no village',
      ],
      [
        '/figures/herdingMoves',
        3,
        { board: redrawn(BORDER, /[SH]/g, '.'), goal: { flocks: 0, herds: 0 } },
        'no animal',
      ],
      ['/board', redrawn(BORDER, ':', '='), {}, 'treat alike'],
      ['/position/fired', ['km1'], RAID, 'not a band of archers'],
      [
        '/position/shaken',
        [{ unit: 'km1', until: 2 }],
        overlayOptions(RAID, { position: { turn: 3 } }),
        'is past',
      ],
      [
        '/position/aftermath',
        { kind: 'casualties', at: 'E5', loser: 'karl', points: { karl: 3, conrad: 3 } },
        overlayOptions(RAID, { position: { phase: 'combat' } }),
        'nobody in E5',
      ],
    ],
  ],
  [
    tournament,
    [
      ['/figures/markers', { helm: 2 }, melee('R C4', 'B C5'), 'after the last joust'],
      ['/figures/needed/joust', 9, melee('R C4', 'B C5'), 'after the last joust'],
      ['/figures/prowess/start', 2, melee('R C4', 'B C5'), 'every knight his prowess'],
      ['/figures/prowess/most', 8, melee('R C4 3', 'B C5'), 'above 3'],
      ['/figures/teamBonus', 2, melee('R C4', 'B C5'), 'two knights'],
      ['/optionalRules/courtesy-joust', true, melee('R C4', 'B C5'), 'two knights'],
      ['/figures/needed/rider-on-rider', 9, melee('R C4', 'b C5'), 'only red has a rider'],
      ['/figures/moves/mounted', 3, melee('r C4', 'b C5'), 'on foot'],
      ['/figures/moves', { 'on-foot': 3 }, COURTESY, 'after the melee'],
      ['/figures/lull', 12, { turnLimit: 9 }, 'before such a lull'],
      ['/position/quietSince', 1, { ...melee('R C4', 'B C5'), figures: { lull: null } }, 'lull'],
      ['/position/missed', true, melee('R C4', 'B C5'), 'nobody is jousting'],
    ],
  ],
]);

const ANY = new Map([
  [arsouf, marches],
  [siege, sieges],
  [borderRaiders, raids],
  [tournament, tournaments],
]);

describe.each([...IDLE.keys()])('$id', (ruleset) => {
  it.each(IDLE.get(ruleset))(
    'refuses %s where it can have no effect',
    (path, value, others, cause) => {
      expect(ruleset.setup(others, 1).left).toBeUndefined();
      const { message } = ruleset.setup(
        overlayOptions(others, nested(path.split('/').slice(1), value)),
        1,
      ).left;
      expect(message).toContain(path);
      expect(message).toContain(cause);
    },
  );

  it('takes its default tables back, with any position', () => {
    const [, , options] = IDLE.get(ruleset).find(([, , { position }]) => position);
    const { figures, armies } = ruleset.view(orThrow(ruleset.setup({}, 1)), null).rules;
    expect(
      ruleset.setup({ ...options, figures, ...(armies && { armies }) }, 1).left,
    ).toBeUndefined();
  });

  it('plays just the same when a setting that it refuses is forced on it', () => {
    const record = (start) =>
      [...walk(ruleset, start, 60)].map(({ state, legal }) =>
        JSON.stringify([state.units ?? state.knights, legal]),
      );
    const drawn = fc.sample(fc.noBias(ANY.get(ruleset)), { seed: 1, numRuns: 80 });
    const cases = drawn.filter((options) => idleKeysIn(ruleset, options)).slice(0, 6);
    expect(cases).toHaveLength(6);
    for (const options of cases) {
      const start = orThrow(ruleset.setup(liveOptions(ruleset, options), 1));
      let { rules } = start;
      let left = options;
      for (let keys; (keys = idleKeysIn(ruleset, left)); left = without(left, keys)) {
        const value = keys.reduce((part, key) => part[key], left);
        const change = keys[0] === 'optionalRules' ? {} : value;
        rules = value === null ? without(rules, keys) : overlayOptions(rules, nested(keys, change));
      }
      expect(record({ ...start, rules })).toEqual(record(start));
    }
  });
});

it('takes a ford in a river, and a board without either', () => {
  const narrowed = { river: [...ARSOUF.river, ...ARSOUF.ford], ford: ['C18|C19'] };
  for (const board of [narrowed, { river: [], ford: [] }])
    expect(arsouf.setup({ board }, 1).left).toBeUndefined();
});
