import { describe, expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { changesFrom } from '../../src/core/json.js';
import {
  after,
  blue,
  diceGame,
  opening,
  randomGame,
  red,
  redToMove,
  refusalOf,
  THROW,
} from './games.js';
import { skirmish } from './skirmish.js';

const d = (sides) => ({ sides, player: 'red', purpose: 'test' });
const withoutRng = (state) => JSON.stringify({ ...state, rng: null });

/** Each outcome must have a name of its own, so this checks merging too. */
function expectOdds(outcomes, nameOf, odds) {
  const found = orThrow(outcomes).map(({ state, probability }) => [nameOf(state), probability]);
  expect(found).toHaveLength(Object.keys(odds).length);
  for (const [name, probability] of found) expect(probability).toBeCloseTo(odds[name], 12);
}

function outcomesOf(procedure) {
  const { ruleset, state } = diceGame(procedure);
  return ruleset.outcomes(state, THROW);
}

const kept = (state) => String(state.kept.value);
const blueStrength = (state) => state.strength.blue;

describe('odds worked by hand', () => {
  test('an action without chance has the one outcome that apply gives', () => {
    expect(orThrow(skirmish.outcomes(redToMove(), red('entrench')))).toEqual([
      { probability: 1, state: after(redToMove(), red('entrench')) },
    ]);
  });

  test('faces with the same effect are merged', () => {
    const outcomes = skirmish.outcomes(redToMove({ strength: { red: 2, blue: 6 } }), red('rally'));
    expectOdds(outcomes, (state) => state.strength.red, { 2: 4 / 6, 3: 2 / 6 });
  });

  test('hits are binomial', () => {
    const odds = { 6: 8 / 27, 5: 12 / 27, 4: 6 / 27, 3: 1 / 27 };
    expectOdds(skirmish.outcomes(redToMove(), red('shoot')), blueStrength, odds);
  });

  test('hits beyond a rout are merged with it', () => {
    const outcomes = skirmish.outcomes(redToMove({ strength: { red: 6, blue: 1 } }), red('shoot'));
    expectOdds(outcomes, blueStrength, { 1: 8 / 27, 0: 19 / 27 });
  });

  test('a sum that is rolled by an automatic frame, after an interruption', () => {
    const struck = after(redToMove({ cover: { red: 0, blue: 1 } }), red('strike'));
    expectOdds(skirmish.outcomes(struck, blue('stand')), blueStrength, { 6: 15 / 36, 4: 21 / 36 });
    expectOdds(skirmish.outcomes(struck, blue('dodge')), blueStrength, { 6: 30 / 36, 4: 6 / 36 });
  });

  test('a card is as likely as it has copies', () => {
    expectOdds(skirmish.outcomes(redToMove(), red('draw')), ({ deck }) => deck.join(' '), {
      'fog fog reinforcements': 1 / 4,
      'ambush fog reinforcements': 2 / 4,
      'ambush fog fog': 1 / 4,
    });
  });

  test('a roll-off shares out its ties', () => {
    const outcomes = outcomesOf((dice) => {
      const [first, second] = dice.rollOff(d(8), d(4));
      return first > second;
    });
    expectOdds(outcomes, kept, { true: 22 / 28, false: 6 / 28 });
  });

  test('a roll-off may say what a tie is', () => {
    const outcomes = outcomesOf((dice) => dice.rollOff(d(2), d(2), (a, b) => a + 1 === b));
    expectOdds(outcomes, kept, { '1,1': 1 / 3, '2,1': 1 / 3, '2,2': 1 / 3 });
  });

  test('a pool may mix dice, and score each in its own way', () => {
    const signed = (face, index) => (index === 0 ? face : -face);
    const outcomes = outcomesOf((dice) => dice.pool([d(3), d(2)], signed));
    expectOdds(outcomes, kept, { '-1': 1 / 6, 0: 2 / 6, 1: 2 / 6, 2: 1 / 6 });
  });

  test('an empty pool scores nothing', () => {
    const outcomes = outcomesOf((dice) => dice.pool([]));
    expectOdds(outcomes, kept, { 0: 1 });
  });

  test('one roll may decide what is rolled next', () => {
    const outcomes = outcomesOf((dice) => dice.roll(d(dice.roll(d(3)))));
    expectOdds(outcomes, kept, { 1: 11 / 18, 2: 5 / 18, 3: 2 / 18 });
  });

  test('states that differ only in the order of their keys are merged', () => {
    const outcomes = outcomesOf((dice) => (dice.roll(d(2)) > 1 ? { a: 1, b: 2 } : { b: 2, a: 1 }));
    expect(orThrow(outcomes)).toHaveLength(1);
  });
});

describe('outcomes and sampling', () => {
  test.each([
    ['a pool by hits', redToMove(), red('shoot')],
    ['a pool by sum', after(redToMove(), red('strike')), blue('stand')],
    ['a draw', redToMove(), red('draw')],
    [
      'a roll-off',
      after(opening(), red('choose', { stance: 'guard' })),
      blue('choose', { stance: 'guard' }),
    ],
  ])('agree on %s', (_name, start, action) => {
    const runs = 1500;
    const samples = Array.from({ length: runs }, (_, seed) =>
      withoutRng(after({ ...start, rng: createRandom(seed).position() }, action)),
    );
    for (const { state, probability } of orThrow(skirmish.outcomes(start, action))) {
      const key = withoutRng(state);
      const share = samples.filter((sample) => sample === key).length / runs;
      const standardError = Math.sqrt((probability * (1 - probability)) / runs);
      expect(Math.abs(share - probability)).toBeLessThan(4 * standardError);
    }
  });

  test('what happens in play is exactly one of the outcomes, which add up to 1', () => {
    for (const { before, action, state } of [1, 2, 3, 4, 5].flatMap(randomGame)) {
      const outcomes = orThrow(skirmish.outcomes(before, action));
      const same = outcomes.filter((outcome) => withoutRng(outcome.state) === withoutRng(state));
      expect(same).toHaveLength(1);
      expect(outcomes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 12);
    }
  });
});

describe('the limit', () => {
  test('a large pool counts by its totals, not by its throws', () => {
    const outcomes = orThrow(outcomesOf((dice) => dice.pool(Array(40).fill(d(6)))));
    expect(outcomes).toHaveLength(201);
    const mean = outcomes.reduce((sum, each) => sum + each.probability * each.state.kept.value, 0);
    expect(mean).toBeCloseTo(140, 9);
  });

  test('10,000 outcomes are listed', () => {
    const outcomes = outcomesOf((dice) => [dice.roll(d(100)), dice.roll(d(100))]);
    expect(orThrow(outcomes).length).toBe(10_000);
  });

  test('10,001 are too many', () => {
    expect(refusalOf(outcomesOf((dice) => [dice.roll(d(73)), dice.roll(d(137))]))).toMatchObject({
      code: 'too-many-outcomes',
      details: { limit: 10_000 },
    });
  });
});

test('the changes from a state are the same for equal successors, whatever they share with it', () => {
  const base = { list: [1, { deep: true }], gone: 1, kept: { a: 1 } };
  const shared = { ...base, list: [2, base.list[1]] };
  expect(changesFrom(base, structuredClone(base))).toBe('');
  expect(changesFrom(base, structuredClone(shared))).toBe(changesFrom(base, shared));
  const others = [
    shared,
    { ...base, list: [1] },
    { ...base, list: {} },
    { ...base, gone: 'gone' },
    { list: base.list, kept: base.kept },
  ];
  expect(new Set(others.map((other) => changesFrom(base, other))).size).toBe(others.length);
});
