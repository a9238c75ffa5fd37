import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { cellAt, cellsOf, patchAt } from '../changed-cells.js';
import { game, positionOptions, rules, seen, setupRefusal } from './positions.js';
import { CARDS, PERIODS } from './random-games.js';

const messageOf = (options) => setupRefusal(options)?.message;

describe('each figure of a period card', () => {
  /** Whether the rules ever look a figure up, with these two armies on these terrains. */
  function isLookedUp(card, names, terrains, [table, key, column, terrain]) {
    if (table === 'armies') return names.includes(key);
    if (table !== 'units') return false;
    const armies = names.map((name) => Object.keys(card.armies[name]));
    const foes = armies.flatMap((army, side) => (army.includes(key) ? armies[1 - side] : []));
    const isTriggered = card.triggers[column]?.some((type) => foes.includes(type)) ?? true;
    return foes.length > 0 && isTriggered && (!terrain || terrains.includes(terrain));
  }

  it.each(PERIODS)(
    'in %s is refused if the armies and the terrain leave it unused, and only then',
    (period) => {
      const card = CARDS[period];
      const all = Object.keys(card.armies);
      const figures = cellsOf(card).filter((keys) => typeof cellAt(card, keys) === 'number');
      const games = [
        [[all[0], all[0]], ['clear', 'hills', 'woods', 'town'], {}],
        [[all.at(-1), all[0]], ['clear', 'hills'], { layout: { woods: [], town: [] } }],
      ];
      for (const [[red, blue], terrains, more] of games) {
        for (const keys of figures) {
          const value = cellAt(card, keys) + (keys.at(-1) === 'move' ? -1 : 1);
          const message = messageOf({
            period,
            armies: { red, blue },
            ...more,
            card: patchAt(keys, value),
          });
          const idle = expect.stringContaining(`/card/${keys.join('/')}: it would have no effect`);
          expect([keys, message]).toEqual([
            keys,
            isLookedUp(card, [red, blue], terrains, keys) ? undefined : idle,
          ]);
        }
      }
    },
  );

  it('may be given back unchanged, with the board, in every scenario', () => {
    for (const { options } of Object.values(battle.scenarios)) {
      const { card, board } = seen(game(options)).rules;
      expect(messageOf({ ...options, card, board })).toBeUndefined();
    }
  });
});

const row = (type, changes) => ({ card: { units: { [type]: changes } } });
const duel = (settings) =>
  positionOptions({ gun: 'red artillery 0605', tank: 'blue armoured 0606' }, settings);
const BUYING = rules('buying-armies');
const DRY = { board: { rivers: [], bridges: [] } };
const BRIDGED = { board: { rivers: ['0208|0209', '1004|1005'] } };
const GUARD = { counter: 'armoured', strength: { clear: 3, woods: 3 }, move: 1, cost: 9 };
const LAYOUT = { hills: [], woods: [], town: [], headquarters: { red: '0602', blue: '0611' } };
const timed = (optionalRules) => ({ turnLimit: 10, optionalRules });

it.each([
  ['neither faction has any guard', row('guard', GUARD)],
  ['neither faction has any infantry', duel(row('infantry', { move: 2 }))],
  [
    'neither faction can buy any armoured',
    { ...BUYING, ...row('armoured', { cost: 91, move: 1 }) },
  ],
  ['armoured may not enter woods', row('armoured', { opposing: { woods: 1 } })],
  [
    'no enemy of artillery is of a type in /card/triggers/opposing',
    duel(row('artillery', { opposing: { clear: 5 } })),
  ],
  [
    'no enemy of infantry is of a type in /card/triggers/attacked',
    row('infantry', { attacked: { clear: 5 } }),
  ],
  [
    'no armoured can meet an enemy that has "attacked" values',
    { card: { triggers: { attacked: ['armoured'] } } },
  ],
  [
    'the board has no town',
    {
      ...rules('faction-defined'),
      tiles: { town: null },
      ...row('infantry', { strength: { town: 1 } }),
    },
  ],
  ['the armies are bought', { ...BUYING, card: { armies: { standard: { infantry: 1 } } } }],
  [
    'no type on the card uses that counter',
    { ...BUYING, card: { counters: { reconnaissance: 1 } } },
  ],
  ['rivers are ignored', { ...rules('ignore-rivers'), ...BRIDGED }],
  ['bridges are ignored', { ...rules('ignore-bridges'), board: { bridges: ['0307|0308'] } }],
  ['a position skips deployment', duel({ board: { setupRows: 3 } })],
  ['the board has no river', { ...rules('ignore-rivers'), ...DRY }],
  ['the board has no bridge', { ...rules('ignore-bridges'), board: { bridges: [] } }],
  [
    'the board has no bridge',
    {
      optionalRules: {
        'storming-the-bridge': true,
        'ignore-part-of-the-rivers': { hexsides: BRIDGED.board.rivers },
      },
    },
  ],
  ['the board has no river without a bridge', { ...rules('stop-on-crossing'), ...BRIDGED }],
  ['the board has no river without a bridge', { ...rules('no-attack-on-crossing'), ...DRY }],
  [
    'the board has no river without a bridge',
    { ...rules('to-the-other-shore', 'storming-the-bridge'), ...BRIDGED },
  ],
  ['"layout" replaces all of the set-up', { ...rules('alternative-setups'), layout: LAYOUT }],
  ['the turn limit of 10 comes first', timed({ 'victory-points': { turns: 11 } })],
  ['the turn limit of 10 comes first', timed({ stalemate: { turns: 10 } })],
  [
    'the time of "timed-game" runs out first',
    timed({ 'timed-game': { seconds: 120 }, 'timed-moves': true }),
  ],
])('an option is refused where %s', (cause, options) => {
  expect(messageOf(options)).toContain(`no effect, since ${cause}`);
});

it.each([
  ['a type that can be bought', { ...BUYING, ...row('guard', GUARD) }],
  ['a price that puts a type out of reach', { ...BUYING, ...row('armoured', { cost: 91 }) }],
  ['the budget and the counters', { ...BUYING, card: { points: 50, counters: { infantry: 2 } } }],
  [
    'the cost of a type that is lost',
    duel({
      eliminated: [{ id: 'x', player: 'red', type: 'infantry' }],
      ...row('infantry', { cost: 1 }),
    }),
  ],
  [
    'the move of a type that a face-down unit could be',
    duel({ ...rules('fog-of-war'), ...row('infantry', { move: 2 }) }),
  ],
  [
    '† values removed with their triggers',
    { card: { triggers: { opposing: [] }, units: { artillery: { opposing: null } } } },
  ],
  [
    'a terrain closed with its † value',
    row('artillery', { strength: { woods: null }, opposing: { woods: null } }),
  ],
  [
    'a type removed from the card and the army',
    { card: { units: { armoured: null }, armies: { standard: { armoured: null } } } },
  ],
  [
    'a small board with the lines and rivers that it needs',
    positionOptions({}, { board: { rows: 6, setupRows: 2, rivers: [], bridges: [] } }),
  ],
  ['attacks across bridges alone', { ...rules('to-the-other-shore'), ...BRIDGED }],
  ['a turn limit before the default turns', timed({ 'victory-points': true })],
])('%s: that has an effect, and is accepted', (_what, options) => {
  expect(messageOf(options)).toBeUndefined();
});

describe('a position', () => {
  it('§2.2 has no headquarters that moved', () => {
    expect(
      messageOf(positionOptions({ hq: 'red headquarters 0602' }, { moved: ['hq'] })),
    ).toContain('neither moves nor attacks');
  });

  it('§3.1 does not begin after the last turn of Victory points', () => {
    expect(messageOf(duel({ ...rules('victory-points'), turnLimit: 30, turn: 16 }))).toContain(
      'limit of 15',
    );
  });

  it('§6 gives no advance to a unit that could not attack across the river', () => {
    const vacated = [{ hex: '0209', attackers: ['foot'] }];
    const across = (more) =>
      messageOf(
        positionOptions({ foot: 'red infantry 0208' }, { phase: 'advance', vacated, ...more }),
      );
    expect(across({})).toContain('across the river');
    expect(across(rules('storming-the-bridge'))).toBeUndefined();
  });
});
