import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  battleOf,
  blue,
  codeOf,
  combat,
  listed,
  onTo,
  PEACE,
  placeOf,
  position,
  preparation,
  question,
  red,
  rolling,
  seen,
  stocksOf,
  tactics,
  talks,
  unitOf,
} from './positions.js';

const STEPS = 'step-loss-by-factors';
const ARTILLERY = ['additional-units', 'field-artillery'];
const BATTERY = { R42: 'D7 reduced', R1: 'D9', B14: 'D10' };

describe('a unit at half strength', () => {
  it('§13.1, §23 gives half of its remote fire', () => {
    const state = after(combat([...ARTILLERY, STEPS], BATTERY), attack(['R1'], 'D10'));
    expect(battleOf(after(state, red('support', { unit: 'R42' }))).attack).toBe(8 + 2);
  });

  it('§13.1, §23.4 gives no remote fire in the turn in which it recovers', () => {
    const rest = ['rest-and-recuperation', 'replacement-factors', 'supply-cities'];
    const start = preparation([...ARTILLERY, STEPS, ...rest], BATTERY);
    const askedAfter = (...actions) =>
      question(after(onTo(after(start, ...actions), 1, 'red', 'combat'), attack(['R1'], 'D10')));
    expect(askedAfter()).toBe('red fire-support');
    expect(askedAfter(red('recover', { unit: 'R42' }))).toBe('red and blue tactics');
  });

  it('§17.3, §23 is lifted for what it now weighs', () => {
    const start = position(
      ['ground-support-and-cap', 'unlimited-asf', 'air-lift', STEPS],
      { R1: 'D4 reduced' },
      { stocks: { red: { airFactors: 5 } } },
    );
    expect(stocksOf(after(start, red('air-lift', { unit: 'R1', to: 'G17' }))).airFactors).toBe(3);
  });

  it('§16, §21.1 that dies in a prison break is at full strength for its replacement', () => {
    const start = position(['prisoners-of-war', 'prison-break', STEPS], { R5: 'prisoner reduced' });
    const state = after(rolling(start, red('break-out'), 6), red('lose', { unit: 'R5' }));
    expect(seen(state).offBoard).toMatchObject([{ pool: 'eliminated', reduced: false }]);
  });

  it('§22.1, §23 counts half in an exchange of prisoners', () => {
    const prisoners = { R5: 'prisoner', B1: 'prisoner reduced' };
    const start = position([...PEACE, 'supply-cities', STEPS], prisoners);
    const releases = [blue('release', { unit: 'R5' }), red('release', { unit: 'B1' })];
    const state = after(start, ...talks('prisoner-exchange', 'c'), ...releases);
    expect([question(state), placeOf(state, 'B1')]).toEqual(['red movement', 'freed']);
  });
});

it('§14, §17.1 no air support marker is placed in snow', () => {
  const askedIn = (weather) => {
    const rules = ['weather', 'ground-support', 'supply-cities'];
    const start = combat(rules, { R1: 'D9', B14: 'D10' }, { weather });
    return question(after(start, attack(['R1'], 'D10')));
  };
  expect([askedIn('mud'), askedIn('snow')]).toEqual(['red air-support', 'red and blue tactics']);
});

it.each([
  ['a drop', { R4: 'D4', B14: 'FF12 fortified' }, red('drop', { unit: 'R4', to: 'FF11' })],
  ['a landing', { R3: 'D4', B14: 'II11 fortified' }, red('invade', { unit: 'R3', to: 'II10' })],
])('§18.1 %s next to an empty position unfortifies it, and owes it a battle', (_, units, way) => {
  const state = after(position(['fortified-position', 'limited-paratroopers'], units), way);
  expect(unitOf(state, 'B14').fortified).toBe(false);
  expect(listed(after(state, red('end-phase')), 'attack')).toHaveLength(1);
});

it('§18.2 dug-in infantry does not advance after its attack', () => {
  const state = after(
    combat(['dug-in-infantry'], { R5: 'FF11 fortified', R1: 'FF13', B14: 'FF12' }),
    attack(['R5', 'R1'], 'FF12'),
    ...tactics('escalating-assault', 'standfast'),
  );
  expect(new Set(listed(state, 'advance').map(({ unit }) => unit))).toEqual(new Set(['R1']));
});

it('§19, §20.2 a logistic unit does not pass through a strike marker', () => {
  const codeWith = (hex) => {
    const rules = ['replacement-factors', 'nuclear-weapons', { 'logistic-units': { mf: 2 } }];
    const state = position(rules, {}, { logistics: ['red FF11'], strikes: [{ hex, by: 'blue' }] });
    return codeOf(state, red('move-logistics', { unit: 'red-logistics-1', to: 'FF13' }));
  };
  expect([codeWith('FF10'), codeWith('FF12')]).toEqual([undefined, 'no-route']);
});
