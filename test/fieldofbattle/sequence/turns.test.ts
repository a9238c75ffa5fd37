import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import {
  act,
  at,
  decision,
  legal,
  moving,
  pass,
  position,
  refusal,
  roll,
  rules,
  step,
  toAct,
  turnCard,
  view,
} from '../positions.js';
import {
  ADVANTAGE,
  APART,
  army,
  BETWEEN,
  count,
  diceOf,
  eventsOf,
  fire,
  IN_CONTACT,
  IN_RANGE,
  pending,
  rallyOf,
  turning,
} from './fixtures.js';

const first = (state, isFirst = true) => act(state, { type: 'choose-order', first: isFirst });
const QUIET = [
  'artillery-fire',
  'artillery-fire',
  'artillery-fire',
  'infantry-fire',
  'infantry-fire',
];
const spend = (state, cards) => pass(cards.reduce((now, card) => turnCard(now, card), state));

describe('initiative', () => {
  it('§3.0 a 9 against a 4 gives each side 5 points, and the higher roll chooses the order', () => {
    const state = roll(position(APART, BETWEEN), [9, 4]);
    expect(toAct(state)).toBe('red');
    expect(pending(first(state))).toMatchObject({ player: 'red', points: 5 });
    expect(pending(spend(first(state), QUIET))).toMatchObject({ player: 'blue', points: 5 });
    expect(pending(first(state, false))).toMatchObject({ player: 'blue', points: 5 });
    expect(toAct(roll(position(APART, BETWEEN), [4, 9]))).toBe('blue');
  });

  it('§1.5 the commanders roll their own Leadership Dice', () => {
    const state = position(APART, {
      ...BETWEEN,
      red: { commander: { die: 'D8' } },
      blue: { commander: { die: 'D12+1' } },
    });
    expect(pending(roll(state, [3, 3]))).toMatchObject({ player: 'blue', points: 1 });
  });

  it('§1.5 initiative is rolled again in the same turn once both sides have acted', () => {
    const state = spend(spend(first(roll(position(APART, BETWEEN), [9, 4])), QUIET), QUIET);
    expect([decision(state), view(state).turn, army(state, 'red').unturned.length]).toEqual([
      'turn',
      1,
      18,
    ]);
  });

  it('§1.5 a tie ends the turn, and all cards go back', () => {
    const state = roll(
      position(APART, { ...BETWEEN, unturned: { red: ['move'], blue: ['lull'] } }),
      [6, 6],
    );
    expect([
      view(state).turn,
      army(state, 'red').unturned.length,
      army(state, 'blue').unturned.length,
    ]).toEqual([2, 23, 23]);
  });

  it('§1.5 when the first side turns the last of 5 cards, the other has its 5 points before the turn ends', () => {
    let state = position(APART, { ...BETWEEN, unturned: { red: QUIET, blue: [...QUIET, 'move'] } });
    state = spend(first(roll(state, [8, 3])), QUIET);
    expect([view(state).turn, pending(state).points]).toEqual([1, 5]);
    expect(view(spend(state, QUIET)).turn).toBe(2);
  });

  it('§1.5 a side must spend its points, and those left when its deck runs out lapse', () => {
    const state = position(APART, { unturned: { red: ['artillery-fire'] } });
    expect(refusal(state, { type: 'pass' }).code).toBe('points-left');
    expect(legal(turnCard(state, 'artillery-fire'))).toEqual([{ type: 'pass', player: 'red' }]);
  });

  it('§1.5 no card is turned without a point, even a free one', () => {
    const state = position(APART, { points: 0, unturned: { red: ['army-morale'] } });
    expect(refusal(state, { type: 'turn-card' }).code).toBe('no-points');
  });

  it('§1.5 the end of the last turn is a draw', () => {
    const state = roll(position(APART, { ...BETWEEN, turn: 3, turnLimit: 3 }), [2, 2]);
    expect(fieldOfBattle.result(state)).toEqual({ winners: [], reason: 'turn-limit' });
  });

  it.each([
    'artillery-fire',
    'infantry-fire',
    'leadership',
    'melee',
    'move',
    'move-one-command',
    'tactical-advantage',
  ])('§7.0 %s costs one point, whether or not it is of use', (card) => {
    expect(
      view(turnCard(position(APART), card)).pending.find(({ kind }) => kind === 'cards').points,
    ).toBe(4);
  });

  it.each(['frenzied-charge', 'rapid-fire', 'rolling-fire'])('§7.2 %s costs nothing', (card) => {
    const units = {
      ...APART,
      R2: at(10, 36, { type: 'machine-gun', weapon: 'maxim' }),
      R3: at(20, 36, { type: 'mahdist-warriors' }),
    };
    const state = position(units, { period: 'anglo-sudan-war', red: { list: 'britain-1885-99' } });
    expect(eventsOf(turning(state, card), 'card-turned')).toMatchObject([{ card, cost: 0 }]);
  });
});

describe('Lull', () => {
  it('§7.1 a higher roll gives the enemy one card, and then play resumes', () => {
    let state = turnCard(position(APART), 'lull', [4, 5]);
    expect(toAct(state)).toBe('blue');
    state = turnCard(state, 'army-morale');
    expect(refusal(state, { type: 'turn-card' }).code).toBe('no-points');
    expect(army(state, 'blue').unturned).toHaveLength(22);
    expect(pending(pass(state))).toMatchObject({ player: 'red', points: 4 });
  });

  it('§7.1 a tie or a lower roll gives the enemy nothing, and it may decline its card', () => {
    expect([5, 4].map((face) => toAct(turnCard(position(APART), 'lull', [5, face])))).toEqual([
      'red',
      'red',
    ]);
    expect(toAct(pass(turnCard(position(APART), 'lull', [1, 9])))).toBe('red');
  });

  it('§7.1 Lull upon Lull passes the chance back', () => {
    const state = turnCard(turnCard(position(APART), 'lull', [1, 9]), 'lull', [1, 9]);
    expect(pending(state)).toMatchObject({ player: 'red', seized: true });
    expect(pending(pass(pass(turnCard(state, 'artillery-fire'))))).toMatchObject({
      player: 'red',
      points: 4,
    });
  });

  it('§7.1 a seized card that is the last of its deck ends the turn with the initiative', () => {
    const state = turnCard(
      position(APART, { points: 1, unturned: { blue: ['infantry-fire'] } }),
      'lull',
      [1, 9],
    );
    expect(view(pass(pass(turnCard(state, 'infantry-fire')))).turn).toBe(2);
  });
});

describe('Tactical Advantage', () => {
  const BOTH = { advantages: { red: 1, blue: 1 } };
  const bothPlay = (state, faces) => diceOf(step(act(state, ADVANTAGE), ADVANTAGE, faces));

  it('§7.1 the card is held, and only one is played on a roll', () => {
    const held = turnCard(turnCard(position(APART), 'tactical-advantage'), 'tactical-advantage');
    expect(army(held, 'red').advantages).toBe(2);
    const report = step(turnCard(held, 'lull'), ADVANTAGE, [5, 5]);
    expect([diceOf(report), army(report.state, 'red').advantages]).toEqual([['D12', 'D10'], 1]);
    expect(army(report.state, 'red').unturned).not.toContain('tactical-advantage');
  });

  it('§7.1 no more than two are held', () => {
    const state = position(APART, { advantages: { red: 2 }, ...rules('wildcard') });
    const after = act(turnCard(state, 'wildcard'), {
      type: 'choose-card',
      card: 'tactical-advantage',
    });
    expect(army(after, 'red').advantages).toBe(2);
  });

  it('§7.1 a card that was kept goes back at the end of the turn', () => {
    const state = pass(roll(position(APART, { ...BETWEEN, advantages: { blue: 1 } })), [3, 3]);
    expect([
      army(state, 'blue').advantages,
      count(army(state, 'blue').unturned, 'tactical-advantage'),
    ]).toEqual([0, 2]);
  });

  it('§7.1 it raises either die for initiative and on a Lull', () => {
    expect(bothPlay(roll(position(APART, { ...BETWEEN, ...BOTH })), [12, 11])).toEqual([
      'D12',
      'D12',
    ]);
    expect(diceOf(step(pass(turnCard(position(APART, BOTH), 'lull')), ADVANTAGE, [5, 5]))).toEqual([
      'D10',
      'D12',
    ]);
  });

  it('§7.1 it raises a movement roll, or the D6 against it', () => {
    expect(bothPlay(moving(position(APART, BOTH), []), [3, 3])).toEqual(['D12', 'D8']);
  });

  it('§7.1 it raises a rally, or the D8 against it', () => {
    const state = turnCard(
      position({ ...APART, R1: at(36, 36, { integrity: 3 }) }, BOTH),
      'leadership',
    );
    expect(bothPlay(act(state, rallyOf('R1')), [3, 3])).toEqual(['D12', 'D10']);
  });

  it('§7.1 it raises the Combat Die or the Defense Die in fire', () => {
    const state = position(
      { R1: at(36, 30, { hasFired: true }), B1: at(36, 26, { fireMarkers: 1 }) },
      BOTH,
    );
    expect(bothPlay(fire(state, []), [1, 1])).toEqual(['D12', 'D8']);
  });

  it('§7.1 it raises either die in one round of a melee', () => {
    const state = turnCard(
      position({ ...IN_CONTACT, B1: at(36, 30, { fireMarkers: 1 }) }, BOTH),
      'melee',
    );
    const round = step(
      act(act(state, { type: 'melee', unit: 'R1', target: 'B1' }), ADVANTAGE),
      ADVANTAGE,
      [3, 4],
    );
    expect(diceOf(round)).toEqual(['D12+1', 'D12']);
    expect(diceOf(step(round.state, { type: 'roll' }, [2, 2]))).toEqual(['D10', 'D10']);
  });

  it('§7.1 it raises either die in an evasion', () => {
    const state = turnCard(
      position({ ...IN_RANGE, B1: at(36, 26, { type: 'light-cavalry' }) }, BOTH),
      'melee',
    );
    const evading = act(act(state, { type: 'charge', unit: 'R1', target: 'B1' }), {
      type: 'evade',
    });
    expect(bothPlay(evading, [5, 1])).toEqual(['D8', 'D8']);
  });

  it('§7.1 it raises either die for a special event', () => {
    const state = turnCard(position(APART, { ...BOTH, ...rules('withdraw') }), 'withdraw');
    expect(bothPlay(roll(state), [9, 1])).toEqual(['D12', 'D8']);
  });

  it('§7.1 it is not offered on an Army Morale test', () => {
    const report = turning(
      position(APART, { ...BOTH, moraleLost: { red: 20 } }),
      'army-morale',
      [7, 4],
    );
    expect(diceOf(report)).toEqual(['D10', 'D12']);
  });
});

describe('Operational Initiative', () => {
  const RAISE = { type: 'use-operational-initiative' };
  const holding = (settings) =>
    position(APART, { red: { operationalInitiatives: 1 }, ...settings });

  it('§11.5 it adds 3 + D6 to its own side’s points, once, even when they are spent', () => {
    const state = act(
      turnCard(holding({ points: 1, replyPoints: 1 }), 'artillery-fire'),
      RAISE,
      [2],
    );
    expect(
      view(state)
        .pending.slice(-2)
        .map(({ points }) => points),
    ).toEqual([1, 5]);
    expect(refusal(state, RAISE).code).toBe('no-operational-initiative');
  });

  it('§11.5 an army that holds two cards may use each', () => {
    const both = holding({ points: 1, red: { operationalInitiatives: 2 } });
    const state = act(act(both, RAISE, [1]), RAISE, [2]);
    expect([pending(state).points, legal(state, RAISE.type)]).toEqual([10, []]);
  });

  it('§11.5 the initiative has 11 points at most, counting those already spent', () => {
    expect(
      pending(act(turnCard(holding({ points: 8 }), 'artillery-fire'), RAISE, [6])).points,
    ).toBe(10);
    expect(legal(holding({ points: 11 }), RAISE.type)).toEqual([]);
  });

  it('§11.5 it is not for a card seized on a Lull, nor for an army that has not won it', () => {
    const seized = turnCard(holding({ toMove: 'blue' }), 'lull', [1, 9]);
    expect([refusal(seized, RAISE).code, refusal(position(APART), RAISE).code]).toEqual([
      'no-operational-initiative',
      'no-operational-initiative',
    ]);
  });
});
