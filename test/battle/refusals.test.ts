import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  advance,
  after,
  attack,
  buy,
  callStalemate,
  combat,
  deploy,
  endPhase,
  game,
  lay,
  move,
  position,
  RED_TILES,
  refusalOf,
  reportTime,
  rules,
  seen,
  setupRefusal,
  walk,
} from './positions.js';

const UNITS = {
  foot: 'red infantry 0605',
  tank: 'red armoured 0604',
  hq: 'red headquarters 0705',
  scout: 'red infantry 0307',
  foe: 'blue infantry 0606',
  far: 'blue infantry 0308',
};
const terrain = { woods: ['0603', '0606'] };
const moving = position(UNITS, { terrain });
const fighting = combat(UNITS, { terrain });
const forced = rules('forced-advance');
const advancing = position(
  { foot: 'red infantry 0605' },
  { phase: 'advance', vacated: [{ hex: '0606', attackers: ['foot'] }], ...forced },
);
const buying = (card = {}) => game({ card, ...rules('buying-armies') });
const laying = game(rules('faction-defined'));
const calling = position(UNITS, rules('stalemate'));

const REFUSALS = [
  ['§2.2', 'immobile', moving, move('hq', '0704'), 'The headquarters in 0705 cannot move.'],
  [
    '§2.2',
    'no-strength',
    fighting,
    attack(['hq'], '0606'),
    'The headquarters in 0705 cannot attack.',
  ],
  [
    '§3',
    'unknown-unit',
    moving,
    move('ghost', '0505'),
    'There is no red unit "ghost" on the board.',
  ],
  [
    '§3.1',
    'missing-rule',
    moving,
    callStalemate(),
    '"call-stalemate" needs the optional rule "stalemate".',
  ],
  [
    '§3.1',
    'missing-rule',
    moving,
    reportTime(1),
    '"report-time" needs the optional rule "timed-game" or "timed-moves".',
  ],
  [
    '§3.1',
    'stalemate-stands',
    after(calling, callStalemate()),
    callStalemate(),
    'Stalemate has been called already.',
  ],
  [
    '§3.1',
    'call-out-of-turn',
    calling,
    callStalemate('blue'),
    "Stalemate is called in the faction's own half of a turn.",
  ],
  [
    '§4.2',
    'not-on-card',
    buying(),
    buy('light-cavalry'),
    'This period has no light cavalry units.',
  ],
  [
    '§4.2',
    'cannot-afford',
    buying({ points: 5 }),
    buy('infantry'),
    'The infantry costs 6, and only 5 points are left.',
  ],
  [
    '§4.2',
    'no-counter-left',
    buying({ counters: { armoured: 0 } }),
    buy('armoured'),
    'No counter is left for another armoured unit.',
  ],
  [
    '§4.3',
    'tile-not-in-hand',
    laying,
    lay('swamp', ['0202']),
    'No tile "swamp" is waiting to be laid.',
  ],
  [
    '§4.3',
    'tiles-first',
    laying,
    deploy('infantry', '0202'),
    'The tiles are laid first, then the headquarters, and the army later.',
  ],
  [
    '§4.3',
    'wrong-shape',
    laying,
    lay('small-hill', ['0202', '0204']),
    'The small hill tile cannot cover 0202, 0204.',
  ],
  [
    '§4.3',
    'on-edge',
    laying,
    lay('town', ['0201', '0202']),
    "No tile or headquarters may be in 0201, on the board's edge.",
  ],
  [
    '§4.3',
    'by-river',
    laying,
    lay('town', ['0804', '0805']),
    'No tile may cover 0805, which touches a river.',
  ],
  [
    '§4.3',
    'outside-own-half',
    laying,
    lay('town', ['0606', '0607']),
    "0607 is not on the faction's own side of the board.",
  ],
  [
    '§4.3',
    'tiles-clash',
    after(laying, RED_TILES[3]),
    lay('small-hill', ['0603', '0604']),
    'A tile in 0604 would overlap another, or touch other terrain, in 0605.',
  ],
  [
    '§4.4',
    'no-room-left',
    game({
      ...rules('buying-armies'),
      card: { units: { infantry: { strength: { clear: null, hills: null, woods: null } } } },
    }),
    buy('infantry'),
    'That would leave no legal place for all that must still be set up.',
  ],
  [
    '§4.4',
    'not-in-reserve',
    game(),
    deploy('headquarters', '0101'),
    'No headquarters unit is waiting to be deployed.',
  ],
  [
    '§4.4',
    'beyond-setup-line',
    game(),
    deploy('infantry', '0105'),
    "0105 is not behind the faction's set-up line.",
  ],
  ['§4.4', 'occupied', game(), deploy('infantry', '0602'), 'There is a unit in 0602 already.'],
  [
    '§4.4',
    'time-is-up',
    after(position(UNITS, rules('timed-moves')), reportTime(120)),
    move('foot', '0505'),
    'The time for moves has run out.',
  ],
  ['§5', 'off-board', moving, move('foot', '1205'), 'The board has no hex 1205.'],
  [
    '§5',
    'prohibited-terrain',
    moving,
    move('tank', '0603'),
    'No armoured unit may enter the woods in 0603.',
  ],
  [
    '§5',
    'already-moved',
    after(moving, move('foot', '0505')),
    move('foot', '0506'),
    'The infantry in 0505 has moved this turn.',
  ],
  [
    '§5',
    'already-there',
    moving,
    move('foot', '0605'),
    'The infantry in 0605 needs a path to come back to its own hex.',
  ],
  ['§5', 'no-route', moving, move('tank', '0601'), 'The armoured in 0604 has no open way to 0601.'],
  [
    '§5',
    'too-far',
    moving,
    move('foot', '0607'),
    'The infantry in 0605 moves at most 1, and the way to 0607 takes 2.',
  ],
  ['§5', 'enemy-occupied', moving, move('foot', '0606'), 'An enemy unit holds 0606.'],
  ['§5', 'broken-path', moving, walk('tank', '0505'), 'The path does not lead from 0604 to 0505.'],
  [
    '§5.1',
    'must-make-room',
    after(moving, move('tank', '0605')),
    endPhase(),
    'The infantry in 0605 shares its hex, and must move first.',
  ],
  [
    '§5.1',
    'cannot-make-room',
    moving,
    move('foot', '0705'),
    'The headquarters in 0705 is unable to leave and make room.',
  ],
  [
    '§5.2',
    'river',
    position({ foot: 'red infantry 0307' }),
    move('foot', '0308'),
    'The infantry in 0307 is kept from 0308 by the river.',
  ],
  ['§6', 'no-enemy', fighting, attack(['foot'], '0604'), 'There is no enemy unit in 0604.'],
  [
    '§6',
    'named-twice',
    fighting,
    attack(['foot', 'foot'], '0606'),
    'The infantry in 0605 is named twice.',
  ],
  [
    '§6',
    'not-adjacent',
    fighting,
    attack(['tank'], '0606'),
    'The armoured in 0604 is not next to 0606.',
  ],
  [
    '§6',
    'across-river',
    fighting,
    attack(['scout'], '0308'),
    'The infantry in 0307 cannot attack 0308 across the river.',
  ],
  [
    '§6',
    'already-attacked',
    combat(UNITS, { spent: ['foot'] }),
    attack(['foot'], '0606'),
    'The infantry in 0605 has attacked this turn, or given up its attack to move.',
  ],
  [
    '§6',
    'already-defended',
    combat(UNITS, { defended: ['foe'] }),
    attack(['foot'], '0606'),
    'The infantry in 0606 has been attacked this turn.',
  ],
  [
    '§7',
    'did-not-attack',
    advancing,
    advance('foot', '0604'),
    'The infantry in 0605 has no victory in 0604 to follow up.',
  ],
  ['§7', 'must-advance', advancing, endPhase(), 'A unit must first advance into 0606.'],
  [
    '§7',
    'nobody-could-advance',
    combat({ ...UNITS, tank: 'red armoured 0505' }, { terrain, ...forced }),
    attack(['tank'], '0606'),
    'None of the attackers could advance into 0606.',
  ],
];

describe('refusals', () => {
  it.each(REFUSALS)('%s %s', (rule, code, state, action, message) => {
    expect(refusalOf(state, action)).toMatchObject({ code, rule, message });
    expect(battle.preview(seen(state, action.player), action).left).toEqual(
      refusalOf(state, action),
    );
  });

  it('§4.3 not-symmetric', () => {
    expect(setupRefusal({ terrain: { woods: ['0605'] } })).toMatchObject({
      code: 'not-symmetric',
      rule: '§4.3',
      message: 'The halves must match, but 0605 is woods and 0608 is not.',
    });
  });

  it('the details hold what the message says', () => {
    expect(refusalOf(moving, move('foot', '0607')).details).toEqual({
      unit: 'foot',
      unitType: 'infantry',
      at: '0605',
      hex: '0607',
      length: 2,
      allowance: 1,
    });
  });
});
