import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  battleOf,
  blue,
  codeOf,
  combat,
  isValidChoice,
  listed,
  onTo,
  placeOf,
  position,
  preparation,
  previewOf,
  question,
  red,
  stocksOf,
  tactics,
} from './positions.js';

const MARKERS = ['ground-support', 'supply-cities'];
const UNLIMITED = ['ground-support-and-cap', 'unlimited-asf'];
const LIMITED = ['ground-support-and-cap', 'limited-asf', 'logistic-units'];
const LIFT = [...UNLIMITED, 'air-lift'];

const support = (factors) => red('air-support', { factors });
const patrol = (factors) => blue('patrol', { factors });
const lift = (unit, to) => red('air-lift', { unit, to });
const fleets = (ours, theirs = 0) => ({
  stocks: { red: { airFactors: ours }, blue: { airFactors: theirs } },
});

describe('ground support only', () => {
  const front = { R5: 'D9', B14: 'D10', R6: 'FF12', B15: 'FF13' };

  it('§17.1 needs a rule for supply, and excludes §17.2', () => {
    expect(isValidChoice(...MARKERS)).toBe(true);
    expect(isValidChoice('ground-support')).toBe(false);
    expect(isValidChoice(...MARKERS, ...UNLIMITED)).toBe(false);
  });

  it('§17.1 one marker at most moves the odds of a battle by one column', () => {
    const state = after(combat(MARKERS, front), attack(['R5'], 'D10'));
    expect(listed(state, 'air-support')).toEqual([support(1)]);
    expect(battleOf(after(state, red('pass'))).odds).toBe('1:1');
    expect(battleOf(after(state, support(1))).odds).toBe('2:1');
  });

  it('§17.1 there are as many markers as supply installations', () => {
    const state = after(
      combat(MARKERS, front, { captured: ['H11', 'G17'] }),
      attack(['R5'], 'D10'),
      support(1),
      ...tactics('engage-and-hold', 'standfast'),
      attack(['R6'], 'FF13'),
    );
    expect(question(state)).toBe('red and blue tactics');
  });

  it('§17.1 markers cannot be saved for a later turn', () => {
    const state = combat(MARKERS, {});
    expect(stocksOf(state).airMarkers).toBe(3);
    expect(stocksOf(onTo(state, 2, 'red', 'combat')).airMarkers).toBe(3);
  });
});

describe('earning air factors', () => {
  it('§17.2 needs exactly one way of earning factors, and the limited one needs supply', () => {
    expect(isValidChoice('ground-support-and-cap')).toBe(false);
    expect(isValidChoice(...LIMITED, 'unlimited-asf')).toBe(false);
    expect(isValidChoice('ground-support-and-cap', 'limited-asf')).toBe(false);
  });

  it('§17.2.1 three factors come in each turn from the third, and can be saved', () => {
    const start = preparation(UNLIMITED, {}, { turn: 2 });
    const held = [2, 3, 4].map((turn) => stocksOf(onTo(start, turn, 'red')).airFactors);
    expect(held).toEqual([0, 3, 6]);
  });

  it('§17.2.1 none come while the enemy controls a capital hex, until the turn after it is retaken', () => {
    const state = preparation(UNLIMITED, { R5: 'F6' }, { turn: 3, control: { blue: ['E5'] } });
    const retaken = after(state, red('move', { unit: 'R5', to: 'E5' }));
    expect(stocksOf(retaken).airFactors).toBe(0);
    expect(stocksOf(onTo(retaken, 4, 'red')).airFactors).toBe(3);
  });

  it('§17.2.2 blue starts with six factors and red with three', () => {
    const state = position(LIMITED, {});
    expect([stocksOf(state, 'blue').airFactors, stocksOf(state).airFactors]).toEqual([6, 3]);
  });

  it('§17.2.2 each supply installation yields a factor, up to nine in hand', () => {
    expect(stocksOf(preparation(LIMITED, {})).airFactors).toBe(5);
    expect(stocksOf(preparation(LIMITED, {}, { captured: ['H11'] })).airFactors).toBe(4);
    expect(stocksOf(preparation(LIMITED, {}, fleets(8))).airFactors).toBe(9);
  });
});

describe('using air factors', () => {
  const declared = (settings, rules = UNLIMITED) =>
    after(combat(rules, { R10: 'D9', B16: 'D10' }, settings), attack(['R10'], 'D10'));

  it('§17.2.3 Figure 8: two factors make 4:3 into 2:1, and one on patrol makes it 1:1', () => {
    const supported = after(declared(fleets(3, 2)), support(2));
    const unopposed = battleOf(after(supported, blue('pass')));
    expect(unopposed).toMatchObject({ attack: 6, defence: 3, odds: '2:1' });
    expect(battleOf(after(supported, patrol(1)))).toMatchObject({ attack: 5, odds: '1:1' });
  });

  it('§17.2.3 a patrol cancels air support one for one, and both are used up', () => {
    const supported = after(declared(fleets(3, 5)), support(2));
    expect(listed(supported, 'patrol', 'blue')).toEqual([patrol(1), patrol(2)]);
    const state = after(supported, patrol(2));
    expect(battleOf(state).attack).toBe(4);
    expect([stocksOf(state).airFactors, stocksOf(state, 'blue').airFactors]).toEqual([1, 3]);
  });

  it('§17.2.3 the attacker places no more than it has, and none after the patrol', () => {
    const state = declared(fleets(3, 1));
    expect(codeOf(state, support(4))).toBe('cannot-afford');
    expect(codeOf(after(state, support(1), patrol(1)), support(1))).toBe('wrong-phase');
  });

  it('§17.2.3 there is no patrol without air support to cancel', () => {
    expect(question(after(declared(fleets(3, 3)), red('pass')))).toBe('red and blue tactics');
  });

  it('§17.2 nothing flies in snow, but factors are still earned', () => {
    const rules = [...LIFT, 'weather'];
    const snow = { weather: 'snow', turn: 3 };
    expect(question(declared({ ...snow, ...fleets(3) }, rules))).toBe('red and blue tactics');
    const state = preparation(rules, { R5: 'H11' }, snow);
    expect(stocksOf(state).airFactors).toBe(3);
    expect(codeOf(state, lift('R5', 'G17'))).toBe('weather');
  });
});

describe('air lift', () => {
  it('§17.3 needs §17.2', () => {
    expect(isValidChoice(...MARKERS, 'air-lift')).toBe(false);
  });

  it('§17.3 a factor lifts 2 CF from one friendly city to another, and is used up', () => {
    const start = position(LIFT, { R5: 'H11', R1: 'D4' }, fleets(5));
    const state = after(start, lift('R5', 'G17'));
    expect([placeOf(state, 'R5'), stocksOf(state).airFactors]).toEqual(['G17', 3]);
    expect(codeOf(state, lift('R1', 'H11'))).toBe('cannot-afford');
    expect(codeOf(state, red('move', { unit: 'R5', to: 'G16' }))).toBe('already-moved');
  });

  it('§17.3 a unit of 3 CF takes two factors', () => {
    const start = position(LIFT, { B14: 'FF4' }, { toMove: 'blue', ...fleets(0, 2) });
    const state = after(start, blue('air-lift', { unit: 'B14', to: 'DD17' }));
    expect(stocksOf(state, 'blue').airFactors).toBe(0);
  });

  it('§17.3 the unit must start its turn in the city', () => {
    const state = position(LIFT, { R5: 'G10' }, fleets(9));
    expect(codeOf(state, lift('R5', 'G17'))).toBe('not-from-city');
    const marched = after(state, red('move', { unit: 'R5', to: 'H11' }));
    expect(listed(marched, 'air-lift')).toEqual([]);
  });

  it("§17.3 an enemy's city takes a lift once it has been captured", () => {
    const settings = { ...fleets(9), control: { red: ['DD17', 'FF4'] }, captured: ['DD17'] };
    const state = position(LIFT, { R5: 'H11' }, settings);
    expect(codeOf(state, lift('R5', 'DD17'))).toBeUndefined();
    expect(codeOf(state, lift('R5', 'FF4'))).toBe('not-friendly-city');
  });

  it('§17.3 no lift goes into an enemy ZOC', () => {
    const state = position(LIFT, { R5: 'H11', B14: 'G16' }, fleets(9));
    expect(codeOf(state, lift('R5', 'G17'))).toBe('enemy-zoc');
  });
});

it('§17.3 a lift goes to another city, and not across the capital', () => {
  const state = position(LIFT, { R5: 'D4' }, fleets(2));
  expect([codeOf(state, lift('R5', 'E5')), codeOf(state, lift('R5', 'H11'))]).toEqual([
    'not-friendly-city',
    undefined,
  ]);
});

it('§17.2.3 the defender sees the odds that a patrol would leave', () => {
  const start = combat(UNLIMITED, { R3: 'D9', B14: 'D10' }, fleets(2, 1));
  const state = after(start, attack(['R3'], 'D10'), support(2));
  expect(previewOf(state, patrol(1))).toMatchObject({ attack: 5, odds: '1:1' });
});

it('§17.2.3 a battle takes 1,000 factors at most, however many are in hand', () => {
  const start = combat(UNLIMITED, { R3: 'D9', B14: 'D10' }, fleets(1_000_000));
  expect(listed(after(start, attack(['R3'], 'D10')), 'air-support')).toHaveLength(1000);
});
