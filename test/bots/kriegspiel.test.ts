import { describe, expect, it } from 'vitest';
import { heuristic, playMatch, random } from '../../src/tools/bots.js';
import { bestMix, fromOtherSide } from '../../src/bots/matrix-game.js';
import { history, orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { after, combat, decisionOf, listed, rules, seen, stepOf } from '../kriegspiel/positions.js';

const winnerOf = (bots, seed) =>
  kriegspiel.result(orThrow(playMatch(kriegspiel, {}, seed, bots)).state).winners[0];

describe('the Kriegspiel heuristic', () => {
  it('beats random in at least 90% of games over both seats', () => {
    const wins = [1, 2, 3, 4, 5].flatMap((seed) => [
      winnerOf([heuristic, random], seed) === 'red',
      winnerOf([random, heuristic], seed) === 'blue',
    ]);
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(9);
  });

  it('fights in every scenario', () => {
    for (const { options } of Object.values(kriegspiel.scenarios)) {
      const match = orThrow(
        playMatch(kriegspiel, { ...options, turnLimit: 4 }, 1, [heuristic, heuristic]),
      );
      expect(history(match).some(({ action }) => action.type === 'attack')).toBe(true);
    }
  });

  it('mixes its tactics', () => {
    const units = ['R1 E9', 'R2 E11', 'B14 E10'].map((entry) => ({
      id: entry.split(' ')[0],
      at: entry.split(' ')[1],
    }));
    const start = orThrow(
      kriegspiel.setup(
        { maps: { red: { terrain: { mountain: [] } } }, position: { units, phase: 'combat' } },
        1,
      ),
    );
    const state = orThrow(kriegspiel.apply(start, kriegspiel.legalActions(start, 'red')[0]));
    const situation = {
      ruleset: kriegspiel,
      view: kriegspiel.view(state, 'blue'),
      actions: kriegspiel.legalActions(state, 'blue'),
    };
    const tactics = Array.from(
      { length: 40 },
      (_, seed) => heuristic.choose({ ...situation, seed }).tactic,
    );
    expect(new Set(tactics).size).toBeGreaterThan(1);
  });
});

describe('the Kriegspiel heuristic in peace talks', () => {
  const PEACE = rules(
    ...['peace-negotiations', 'replacement-factors', 'ground-support-and-cap', 'unlimited-asf'],
    ...['nuclear-weapons', 'supply-cities', 'prisoners-of-war'],
  ).optionalRules;
  const table = (units, settings = {}, more = {}) =>
    combat(
      { R1: 'E9', B14: 'JJ5', ...units },
      { optionalRules: { ...PEACE, ...more }, ...settings },
    );
  const CALL = { type: 'negotiate', player: 'red' };
  const offer = (kind) => ({ type: 'offer', player: 'red', offer: kind });
  const deal = (state, kind, counter) =>
    after(state, CALL, offer(kind), { type: 'counter-offer', player: 'blue', counter });

  function choice(state, player, seed = 1) {
    const actions = kriegspiel.legalActions(state, player);
    return heuristic.choose({ ruleset: kriegspiel, view: seen(state, player), actions, seed });
  }

  it('§22.1 never gives up its arms for nothing', () => {
    const state = after(
      table({ R1: { at: 'E9', cf: 2 } }, { stocks: { red: { rocket: 0, icbm: 0 } } }),
      CALL,
    );
    const counters = Array.from({ length: 20 }, (_, seed) => choice(state, 'blue', seed).counter);
    expect(counters.filter((counter) => counter === 'a' || counter === 'b')).toEqual([]);
  });

  it('§22.1 mixes its offers and counter offers where no one answer is safe', () => {
    const forfeit = (who) => [{ term: 'forfeit-factors', who }];
    const row = (a, b) => ({
      a: forfeit(a),
      b: forfeit(b),
      c: forfeit('defender'),
      d: forfeit('defender'),
    });
    const pennies = {
      'nuclear-ban': row('attacker', 'defender'),
      'prisoner-exchange': row('defender', 'attacker'),
      'de-escalation': row('attacker', 'attacker'),
    };
    const stocks = { red: { replacementFactors: 5 }, blue: { replacementFactors: 5 } };
    const state = after(table({}, { stocks }, { 'peace-negotiations': { table: pennies } }), CALL);
    const picks = (player, field) =>
      new Set(Array.from({ length: 20 }, (_, seed) => choice(state, player, seed)[field]));
    expect(picks('blue', 'counter')).toEqual(new Set(['a', 'b']));
    expect(picks('red', 'offer')).toEqual(new Set(['nuclear-ban', 'prisoner-exchange']));
  });

  it('§22.1 breaks a deal that bleeds it, and keeps one that costs little', () => {
    const later = (kind, counter) => {
      const units = { R1: { at: 'E9', cf: 20 }, R2: { at: 'D4', cf: 20 } };
      const terms = {
        bindingTurns: 0,
        table: {
          'de-escalation': {
            d: [{ term: 'duty', duty: 'no-replacement-factors', who: 'attacker' }],
          },
        },
      };
      const start = table(
        units,
        { stocks: { red: { rocket: 0, icbm: 0 } } },
        { 'peace-negotiations': terms },
      );
      let state = deal(start, kind, counter);
      while (
        seen(state).turn < 2 ||
        seen(state).toMove !== 'red' ||
        decisionOf(state) !== 'combat'
      ) {
        state = after(state, [...listed(state, 'end-phase'), ...listed(state, 'pass')][0]);
      }
      return choice(state, 'red').type;
    };
    expect(later('de-escalation', 'd')).toBe('break-deal');
    expect(later('nuclear-ban', 'c')).not.toBe('break-deal');
  });

  it('§22.1 gives back as few prisoners as it can', () => {
    const held = { R2: { pool: 'prisoner' }, B1: { pool: 'prisoner' } };
    const small = { pool: 'prisoner', cf: 4 };
    const state = deal(table({ ...held, B13: small, B12: small }), 'prisoner-exchange', 'c');
    const red =
      kriegspiel.toAct(state)[0] === 'red' ? state : after(state, listed(state, 'release')[0]);
    expect(choice(red, 'red')).toMatchObject({ type: 'release', unit: 'B1' });
  });

  it('§30 answers a known offer as suits the faction that the die names', () => {
    const start = table(
      {},
      { stocks: { red: { rocket: 0, icbm: 0 } } },
      { 'solitaire-peace': true },
    );
    const answer = (face, player) =>
      choice(stepOf(after(start, CALL), offer('nuclear-ban'), [face]).state, player).counter;
    expect(['a', 'b']).toContain(answer(6, 'red'));
    expect(['c', 'd']).toContain(answer(5, 'blue'));
  });
});

describe('bestMix', () => {
  it('solves a game that has no saddle point, from either side', () => {
    const payoffs = [
      [2, -1],
      [-1, 1],
    ];
    const close = (...values) => values.map((value) => expect.closeTo(value, 6));
    expect(bestMix(payoffs)).toEqual({ weights: close(0.4, 0.6), value: expect.closeTo(0.2, 6) });
    expect(bestMix(fromOtherSide(payoffs))).toEqual({
      weights: close(0.4, 0.6),
      value: expect.closeTo(-0.2, 6),
    });
  });
});
