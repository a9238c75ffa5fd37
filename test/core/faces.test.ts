import { describe, expect, test } from 'vitest';
import { orThrow } from '../../src/core/index.js';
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

const thrown = (state, action, faces) => orThrow(skirmish.step(state, action, faces));
const refused = (state, action, faces) => refusalOf(skirmish.step(state, action, faces));

const redGuards = after(opening(), red('choose', { stance: 'guard' }));
const BLUE_GUARDS = blue('choose', { stance: 'guard' });

describe('dice thrown on a real table', () => {
  test('a single die is used and reported', () => {
    const hurt = redToMove({ strength: { red: 2, blue: 6 } });
    const { state, rolls } = thrown(hurt, red('rally'), [5]);
    expect(state.strength.red).toBe(3);
    expect(rolls).toEqual([{ sides: 6, face: 5, player: 'red', purpose: 'rally' }]);
    expect(thrown(hurt, red('rally'), [4]).state.strength.red).toBe(2);
  });

  test('a pool takes a face for each die', () => {
    expect(thrown(redToMove(), red('shoot'), [5, 4, 6]).state.strength.blue).toBe(4);
  });

  test('a tied roll-off takes further pairs', () => {
    const { state, rolls } = thrown(redGuards, BLUE_GUARDS, [3, 3, 6, 6, 1, 2]);
    expect(skirmish.toAct(state)).toEqual(['blue']);
    expect(rolls.map(({ player }) => player).join()).toBe('red,blue,red,blue,red,blue');
  });

  test("a card's face is its place among those that remain", () => {
    const first = thrown(redToMove(), red('draw'), [1]);
    const second = thrown(first.state, red('draw'), [3]);
    expect(first.events[0].card).toBe('ambush');
    expect(second.events[0].card).toBe('reinforcements');
    expect(second.rolls).toEqual([{ sides: 3, face: 3, player: 'red', purpose: 'fortune' }]);
  });

  test('step agrees with apply, and with itself when given its own faces', () => {
    for (const { before, action, ...step } of [1, 2, 3, 4, 5].flatMap(randomGame)) {
      const faces = step.rolls.map(({ face }) => face);
      expect(after(before, action)).toEqual(step.state);
      expect(thrown(before, action, faces)).toEqual(step);
    }
  });
});

describe('faces that do not fit', () => {
  test('a face that the die lacks is refused, naming the die', () => {
    expect(refused(redToMove(), red('shoot'), [1, 7, 1])).toEqual({
      code: 'invalid-faces',
      message: "Face 2 cannot be 7: it is red's d6 for volley.",
      details: { index: 1, face: 7, sides: 6, player: 'red', purpose: 'volley', cards: null },
    });
  });

  test('a missing face is asked for, after a tie too', () => {
    expect(refused(redToMove(), red('shoot'), []).message).toBe(
      "Face 1 is missing: it is red's d6 for volley.",
    );
    expect(refused(redGuards, BLUE_GUARDS, [4, 4, 1]).message).toBe(
      "Face 4 is missing: it is blue's d6 for initiative.",
    );
  });

  test("the referee's die is nobody's", () => {
    const game = diceGame((dice) => dice.roll({ sides: 8, player: null, purpose: 'weather' }));
    expect(refusalOf(game.ruleset.step(game.state, THROW, [9])).message).toBe(
      'Face 1 cannot be 9: it is the d8 for weather.',
    );
  });

  test('a wrong or missing card is refused, listing the cards', () => {
    const state = redToMove({ deck: ['fog', 'ambush'] });
    expect(refused(state, red('draw'), [3]).message).toBe(
      "Face 1 cannot be 3: it is red's card for fortune (1: fog, 2: ambush).",
    );
    expect(refused(state, red('draw'), []).details.cards).toEqual(['fog', 'ambush']);
  });

  test('surplus faces are refused, with the number wanted', () => {
    expect(refused(redToMove(), red('shoot'), [1, 2, 3, 4])).toEqual({
      code: 'invalid-faces',
      message: 'Too many faces: this action takes 3, not 4.',
      details: { given: 4, wanted: 3 },
    });
    expect(refused(redToMove(), red('entrench'), [1]).details).toEqual({ given: 1, wanted: 0 });
  });

  test.each([[0], [-1], [1.5], [NaN], ['3'], [null], [undefined]])('%j is no face', (face) => {
    expect(refused(redToMove(), red('shoot'), [1, face, 1])).toMatchObject({
      code: 'invalid-faces',
      details: { path: '/1' },
    });
  });

  test('an illegal action is refused before its faces are looked at', () => {
    expect(refused(redToMove(), blue('shoot'), [0]).code).toBe('not-your-turn');
  });

  test('a bug in a rule is thrown, not passed off as a refusal', () => {
    const game = diceGame(() => {
      throw new TypeError('a bug');
    });
    expect(() => game.ruleset.step(game.state, THROW)).toThrow('a bug');
  });
});
