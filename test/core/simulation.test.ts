import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { after, blue, opening, red, redToMove, refusalOf } from './games.js';
import { skirmish } from './skirmish.js';

describe('a fork', () => {
  test('played in place equals apply, action for action', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const simulation = skirmish.fork(opening(), seed);
      let state = simulation.snapshot();
      while (!skirmish.result(state)) {
        expect(simulation.toAct()).toEqual(skirmish.toAct(state));
        const player = random.pick(simulation.toAct());
        expect(simulation.legalActions(player)).toEqual(skirmish.legalActions(state, player));
        const action = random.pick(simulation.legalActions(player));
        orThrow(simulation.play(action));
        state = after(state, action);
        expect(simulation.snapshot()).toEqual(state);
      }
      expect(simulation.result()).toEqual(skirmish.result(state));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('leaves its original, its snapshots and other forks alone', () => {
    const original = structuredClone(redToMove());
    const [first, second] = [skirmish.fork(original, 1), skirmish.fork(original, 1)];
    const snapshot = first.snapshot();
    first.playout();
    expect(original).toEqual(redToMove());
    expect(snapshot).toEqual({ ...redToMove(), rng: snapshot.rng });
    expect(second.snapshot()).toEqual(snapshot);
  });

  test('is unchanged by a refused action', () => {
    const simulation = skirmish.fork(redToMove(), 1);
    const before = simulation.snapshot();
    expect(refusalOf(simulation.play(blue('shoot'))).code).toBe('not-your-turn');
    expect(refusalOf(simulation.play(red('shot'))).code).toBe('invalid-action');
    expect(simulation.snapshot()).toEqual(before);
  });

  test('shares the constants instead of copying them', () => {
    const state = opening();
    expect(skirmish.playout(state, 1).state.rules).toBe(state.rules);
  });
});

describe('a playout', () => {
  test.each(Object.entries(skirmish.scenarios))('of %s ends in a sound state', (_, { options }) => {
    const start = orThrow(skirmish.setup(options, 1));
    for (let seed = 0; seed < 50; seed++) {
      const { state } = skirmish.playout(start, seed);
      expect(skirmish.result(state)).not.toBeNull();
      expect(orThrow(skirmish.codecs.state.decode(state))).toEqual(state);
    }
  });

  test('stops after maxActions, and may be carried on', () => {
    const whole = skirmish.playout(opening(), 3);
    const simulation = skirmish.fork(opening(), 3);
    expect([simulation.playout(0), simulation.playout(3)]).toEqual([0, 3]);
    expect(simulation.snapshot()).toEqual(skirmish.playout(opening(), 3, 3).state);
    expect(simulation.playout()).toBe(whole.actions - 3);
    expect(simulation.snapshot()).toEqual(whole.state);
    expect(simulation.playout()).toBe(0);
  });
});

describe.each([
  ['fork', (state, seed) => skirmish.fork(state, seed).snapshot()],
  ['playout', (state, seed) => skirmish.playout(state, seed, 0).state],
  ['determinize', (state, seed) => skirmish.determinize(skirmish.view(state, 'red'), seed)],
])('%s does not foresee the real dice', (_name, copyOf) => {
  test("it is the same whatever the game's generator", () => {
    expect(copyOf(redToMove({}, 1), 9)).toEqual(copyOf(redToMove({}, 2), 9));
    expect(copyOf(redToMove(), 9).rng).not.toEqual(copyOf(redToMove(), 10).rng);
  });

  test("given the game's own seed, it is right only by chance", () => {
    const nextFace = (state) => orThrow(skirmish.step(state, red('shoot'))).rolls[0].face;
    const games = Array.from({ length: 300 }, (_, seed) => redToMove({}, seed));
    const foreseen = games.filter((game, seed) => nextFace(game) === nextFace(copyOf(game, seed)));
    // 50 are expected, with a standard deviation of 6.5.
    expect(Math.abs(foreseen.length - 50)).toBeLessThan(25);
  });
});
