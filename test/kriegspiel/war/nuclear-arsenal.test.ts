import { describe, expect, it } from 'vitest';
import {
  after,
  blue,
  codeOf,
  combat,
  game,
  isValidChoice,
  launch,
  listed,
  onTo,
  position,
  preparation,
  red,
  selectionOf,
  stocksOf,
  strike,
} from './positions.js';

const NUCLEAR = ['replacement-factors', 'nuclear-weapons'];
const WITH_AIR = [...NUCLEAR, 'ground-support-and-cap', 'unlimited-asf'];
const build = (weapon, airFactors = 0) => red('build', { weapon, airFactors });
const rich = (turn) => ({ turn, stocks: { red: { replacementFactors: 30 } } });

describe('the arsenal', () => {
  it('§19 needs replacement factors or air factors', () => {
    expect(isValidChoice('nuclear-weapons')).toBe(false);
    expect(isValidChoice('nuclear-weapons', 'ground-support-and-cap', 'unlimited-asf')).toBe(true);
  });

  it('§19 Table 6: red starts with 5 rockets and an ICBM, and blue with 2 of each', () => {
    const state = game({ optionalRules: selectionOf(NUCLEAR) });
    expect(stocksOf(state)).toMatchObject({ rocket: 5, icbm: 1 });
    expect(stocksOf(state, 'blue')).toMatchObject({ rocket: 2, icbm: 2 });
  });

  it('§19 one rocket can be built in a turn, from turn 2, for 3 factors', () => {
    expect(listed(preparation(NUCLEAR, {}, rich(1)), 'build')).toEqual([]);
    const state = after(preparation(NUCLEAR, { R5: 'eliminated' }, rich(2)), build('rocket'));
    expect(stocksOf(state)).toMatchObject({ rocket: 6, replacementFactors: 30 });
    expect(codeOf(state, build('rocket'))).toBe('cannot-build');
    expect(codeOf(onTo(state, 3, 'red', 'preparation'), build('rocket'))).toBeUndefined();
  });

  it('§19 an ICBM can be built every third turn, for 6 factors', () => {
    expect(codeOf(preparation(NUCLEAR, {}, rich(3)), build('icbm'))).toBe('cannot-build');
    const state = after(preparation(NUCLEAR, {}, rich(4)), build('icbm'));
    expect(stocksOf(state)).toMatchObject({ icbm: 2, replacementFactors: 27 });
    expect(codeOf(onTo(state, 6, 'red', 'preparation'), build('icbm'))).toBe('cannot-build');
    expect(codeOf(onTo(state, 7, 'red', 'preparation'), build('icbm'))).toBeUndefined();
  });

  it('§19 any mix of replacement factors and air factors pays for a weapon', () => {
    const state = preparation(WITH_AIR, {}, { turn: 4 });
    expect(listed(state, 'build')).toEqual([
      ...[0, 1, 2, 3].map((airFactors) => build('rocket', airFactors)),
      build('icbm', 3),
    ]);
    const stocks = stocksOf(after(state, build('rocket', 1)));
    expect(stocks).toMatchObject({ airFactors: 2, replacementFactors: 1 });
  });

  it('§19 a faction may destroy its own weapons during its turn', () => {
    const state = after(position(NUCLEAR, {}), red('disarm', { weapon: 'icbm' }));
    expect(stocksOf(state)).toMatchObject({ rocket: 5, icbm: 0 });
    expect(codeOf(state, red('disarm', { weapon: 'icbm' }))).toBe('cannot-afford');
    expect(codeOf(state, blue('disarm', { weapon: 'icbm' }))).toBe('not-your-turn');
  });

  it('§19 a launch site that is occupied at the end of a turn is lost, with the arms of its kind', () => {
    const occupied = after(
      position(NUCLEAR, { R3: 'CC11' }),
      red('move', { unit: 'R3', to: 'CC10' }),
    );
    expect(stocksOf(occupied).rocket).toBe(5);
    const state = onTo(occupied, 1, 'blue', 'combat');
    expect(stocksOf(state)).toMatchObject({ rocket: 7, icbm: 1 });
    expect(stocksOf(state, 'blue')).toMatchObject({ rocket: 0, icbm: 2 });
    expect(codeOf(state, blue('launch', { weapon: 'rocket' }))).toBe('no-launcher');
  });

  it('§19 a launch site is not captured by passing through', () => {
    const through = red('move', { unit: 'R3', to: 'BB10', path: ['CC10', 'BB10'] });
    const state = onTo(after(position(NUCLEAR, { R3: 'CC11' }), through), 1, 'blue');
    expect(stocksOf(state, 'blue').rocket).toBe(2);
  });
});

describe('a strike marker', () => {
  const struck = (rules, hexes, settings = {}) =>
    after(combat(rules, {}, settings), ...strike('icbm', ...hexes));
  const spread = (...hexes) => hexes.map((hex) => red('spread', { hex }));

  it('§19 in the capital stops air factors for the turn', () => {
    const state = after(
      struck(WITH_AIR, ['EE7', 'EE8', 'EE9'], { turn: 3 }),
      ...spread('EE6', 'EE8'),
    );
    expect(stocksOf(onTo(state, 3, 'blue'), 'blue').airFactors).toBe(0);
    expect(stocksOf(onTo(state, 4, 'blue'), 'blue').airFactors).toBe(3);
  });

  it('§19 on a supply installation stops its replacement factor and its logistic units', () => {
    const rules = [...NUCLEAR, 'logistic-units'];
    const hit = struck(rules, ['DD17', 'DD16', 'DD15'], { control: { red: ['GG8'] } });
    const state = onTo(after(hit, ...spread('DD16', 'DD18')), 1, 'blue');
    expect(stocksOf(state, 'blue')).toMatchObject({ replacementFactors: 2, logistics: 1 });
    expect(listed(state, 'bring-logistics', 'blue').map(({ to }) => to)).toEqual(['FF4']);
  });

  it('§19 on a captured city, which has no installation any more, stops no replacement factor', () => {
    const state = preparation(
      [...NUCLEAR, 'logistic-units'],
      {},
      { captured: ['DD17'], control: { blue: ['H11'] }, strikes: [{ hex: 'DD17', by: 'blue' }] },
    );
    expect(stocksOf(state).replacementFactors).toBe(3);
  });

  it('§19 on a launch site destroys no weapons, but none can be fired from there', () => {
    const state = after(combat(NUCLEAR, {}), ...strike('rocket', 'F12', 'F11', 'F10'));
    expect(stocksOf(state).rocket).toBe(4);
    expect(codeOf(state, red('launch', { weapon: 'rocket' }))).toBe('no-launcher');
  });
});

describe('the nuclear pariah', () => {
  const BY_AIR = ['ground-support-and-cap', 'unlimited-asf', 'nuclear-weapons', 'nuclear-pariah'];
  const reserve = Object.fromEntries([1, 2, 3, 4, 5, 6].map((number) => [`B${number}`, 'reserve']));
  const stopped = (weapon) => [
    ...launch(weapon, 'D9', 'D10', 'D11'),
    red('aim', { hex: 'D9' }),
    blue('intercept', { hex: 'D9' }),
  ];

  function aidFor(rules, weapons, stock) {
    let state = combat(rules, reserve, { stocks: { red: { icbm: 5 } } });
    return weapons.map((weapon) => {
      const before = stocksOf(state, 'blue')[stock];
      state = after(state, ...stopped(weapon));
      return stocksOf(state, 'blue')[stock] - before;
    });
  }

  it.each([
    ['rocket', [6, 3, 1, 0], [1, 1, 0, 0]],
    ['icbm', [8, 4, 2, 0], [2, 2, 1, 0]],
  ])('§19.1 Table 7: the aid for each %s used', (weapon, factors, reinforcements) => {
    const weapons = Array(4).fill(weapon);
    expect(aidFor([...NUCLEAR, 'nuclear-pariah'], weapons, 'replacementFactors')).toEqual(factors);
    expect(aidFor(BY_AIR, weapons, 'reinforcements')).toEqual(reinforcements);
  });

  it('§19.1 earlier uses count, whatever the weapon', () => {
    const weapons = ['rocket', 'icbm', 'rocket'];
    expect(aidFor([...NUCLEAR, 'nuclear-pariah'], weapons, 'replacementFactors')).toEqual([
      6, 4, 1,
    ]);
  });

  it("§19.1 the extra reinforcement enters in the victim's next turn, even before turn 4", () => {
    const state = onTo(after(combat(BY_AIR, reserve), ...stopped('rocket')), 1, 'blue');
    const reinforced = after(state, blue('reinforce', { unit: 'B1', to: 'EE7' }));
    expect(listed(reinforced, 'reinforce', 'blue')).toEqual([]);
  });
});
