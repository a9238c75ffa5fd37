import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import {
  attack,
  codeOf,
  combat,
  destinations,
  game,
  lay,
  move,
  position,
  positionOptions,
  previewOf,
  rules,
  seen,
  setupRefusal,
} from './positions.js';
import { CARDS, PERIODS } from './random-games.js';

const messageFor = (options) => setupRefusal(options).message;
const pathsOf = (options) => battle.provenance(game(options)).map(({ path }) => path);

describe('bad options', () => {
  it.each([
    [{ perod: 'basic' }, /perod.*period/],
    [{ period: 'napoleonik' }, /napoleonik.*napoleonic/],
    [rules('fog-of-wra'), /fog-of-wra.*fog-of-war/],
    [{ period: 'ancient', armies: { red: 'romen' } }, /romen.*roman/],
    [{ card: { units: { infantry: { mvoe: 2 } } } }, /mvoe.*move/],
  ])('a misspelling in %j is named, with the nearest known word', (options, message) => {
    expect(setupRefusal(options).code).toBe('invalid-options');
    expect(messageFor(options)).toMatch(message);
  });

  it('a unit off the board is named, with its hex', () => {
    const message = messageFor(positionOptions({ foot: 'red infantry 0112' }));
    expect(message).toContain('/position/units/0/at');
    expect(message).toContain('"foot" is off the board, which has no hex 0112.');
  });

  it.each([
    [positionOptions({ a: 'red infantry 0605', b: 'blue infantry 0605' }), 'are both in 0605'],
    [positionOptions({ a: 'red pike 0605' }), 'not on the basic card'],
    [positionOptions({ a: 'blue infantry 0605' }, { moved: ['a'] }), 'there is no red unit "a"'],
    [positionOptions({}, { turn: 4, turnLimit: 3 }), 'past the turn limit of 3'],
    [{ board: { columns: 10 } }, 'must be odd'],
    [{ board: { bridges: ['0605|0606'] } }, 'no river to bridge'],
    [{ board: { setupRows: 1 } }, 'does not fit behind its set-up line'],
    [{ layout: { headquarters: { red: '0802' } } }, '0802 is not clear terrain'],
    [{ card: { units: { armoured: null } } }, 'the card has no such type of unit'],
    [{ card: { armies: { standard: { infantry: 999 } } } }, 'an army has at most 999 units'],
    [rules('user-defined'), '"user-defined" needs it'],
    [{ tiles: {} }, 'needs the optional rule "faction-defined"'],
  ])('options that disagree are refused with the cause (%#)', (options, cause) => {
    expect(messageFor(options)).toContain(cause);
  });

  it.each([
    { armies: {}, ...rules('buying-armies') },
    { terrain: {}, ...rules('alternative-setups') },
    { layout: {}, ...rules('faction-defined') },
    { terrain: {}, layout: { hills: [] } },
    { position: { units: [] }, layout: { headquarters: { red: '0502' } } },
    { position: { units: [] }, ...rules('buying-armies') },
  ])('an option that would have no effect is refused: %j', (options) => {
    expect(messageFor(options)).toContain('no effect');
  });

  it('names may be typed in any case, with stray spaces', () => {
    expect(game({ period: ' Ancient ', armies: { red: 'ROMAN' } })).toEqual(
      game({ period: 'ancient', armies: { red: 'roman' } }),
    );
  });
});

describe('replacing tables', () => {
  it('one cell of the card changes, and the rest stand', () => {
    const card = { units: { infantry: { strength: { clear: 5 } } } };
    const state = combat(
      { foot: 'red infantry 0605', foe: 'blue infantry 0606' },
      { card, terrain: { town: ['0606'] } },
    );
    expect(previewOf(state, attack(['foot'], '0606'))).toMatchObject({ attack: 5, defence: 3 });
    expect(seen(game()).rules.card.units.infantry.strength.clear).toBe(1);
  });

  it('removing a cell forbids the terrain', () => {
    const card = { units: { infantry: { strength: { woods: null } } } };
    const state = position({ foot: 'red infantry 0605' }, { card, terrain: { woods: ['0606'] } });
    expect(codeOf(state, move('foot', '0606'))).toBe('prohibited-terrain');
  });

  it('an army can be added', () => {
    const state = game({
      card: { armies: { column: { armoured: 1 } } },
      armies: { red: 'column' },
    });
    expect(seen(state, 'red').reserve).toEqual(['armoured']);
  });

  it("the board's size and rivers can be changed", () => {
    const board = { columns: 13, rivers: ['1205|1206'], bridges: [] };
    const state = position({ foot: 'red infantry 1205' }, { board });
    expect(destinations(state, 'foot')).toEqual(['1104', '1105', '1204', '1304', '1305']);
  });

  it('part of a set-up can be changed, free of the limits on terrain', () => {
    const view = seen(game({ layout: { town: ['0101'], headquarters: { red: '0601' } } }));
    expect(view.terrain).toEqual({ ...seen(game()).terrain, town: ['0101'] });
    expect(view.units.map(({ at }) => at)).toEqual(['0601', '0611']);
  });

  it('tiles can be reshaped and removed', () => {
    const state = game({
      tiles: { town: { shape: ['0202'] }, woods: null },
      ...rules('faction-defined'),
    });
    expect(seen(state, 'red').decision.tilesLeft).not.toContain('woods');
    expect(codeOf(state, lay('town', ['0605']))).toBeUndefined();
  });
});

describe('provenance', () => {
  /** The rows that survive whole. Basic's lack only their costs. */
  const PRINTED_ROWS = {
    basic: [],
    modern: ['infantry'],
    'american-civil-war': ['infantry', 'cavalry'],
    napoleonic: ['infantry', 'cavalry'],
    'pike-and-shot': ['pike', 'cavalry'],
    medieval: [],
    ancient: ['phalanx'],
  };

  it.each(PERIODS)('every row of the %s card that is not wholly printed is listed', (period) => {
    const paths = pathsOf({ period });
    const isListed = (type) => paths.some((path) => `${path}/`.startsWith(`/card/units/${type}/`));
    expect(Object.keys(CARDS[period].units).filter((type) => !isListed(type))).toEqual(
      PRINTED_ROWS[period],
    );
    expect(paths.includes('/card/armies')).toBe(period !== 'basic');
  });

  it('the board and the set-up are listed', () => {
    expect(pathsOf({})).toEqual(
      expect.arrayContaining(['/board/rivers', '/board/setupRows', '/layout']),
    );
  });

  it.each([
    ['buying-armies', '/card/counters'],
    ['faction-defined', '/tiles'],
    ['storming-the-bridge', '/optionalRules/storming-the-bridge/penalty'],
    ['to-the-other-shore', '/optionalRules/to-the-other-shore/penalty'],
  ])('%s adds %s', (id, path) => {
    expect(pathsOf({})).not.toContain(path);
    expect(pathsOf(rules(id))).toContain(path);
  });

  it('data that is replaced or not in use is left out', () => {
    expect(pathsOf({ optionalRules: { 'storming-the-bridge': { penalty: 2 } } })).toEqual(
      pathsOf({}),
    );
    expect(pathsOf({ card: { units: { infantry: { cost: 5 } } } })).not.toContain(
      '/card/units/infantry/cost',
    );
    expect(
      pathsOf(positionOptions({}, rules('ignore-rivers'))).filter(
        (path) => !path.startsWith('/card'),
      ),
    ).toEqual([]);
  });
});
