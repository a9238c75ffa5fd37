import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  attack,
  battle,
  codeOf,
  combat,
  destinations,
  endHalf,
  endPhase,
  endTurn,
  eventsOf,
  forceRetreat,
  listed,
  move,
  position,
  refusalOf,
  reinforce,
  retreat,
  seen,
  walk,
} from './positions.js';

const APART = { R1: 'E9', B1: 'DD13' };

describe('the turn', () => {
  it('§4 one faction has its three phases, and then the other', () => {
    const ends = [endPhase('red'), endPhase('red'), endPhase('blue')];
    const phases = eventsOf(position(APART), ends).map(({ player, phase }) => `${player} ${phase}`);
    expect(phases).toEqual(['red combat', 'blue preparation', 'blue movement', 'blue combat']);
  });

  it('§4 a fair coin decides who goes first in each turn', () => {
    const state = combat(APART, { toMove: 'blue', first: 'red' });
    expect(seen(endHalf(state, [1]))).toMatchObject({ turn: 2, first: 'red', toAct: ['red'] });
    expect(seen(endHalf(state, [2]))).toMatchObject({ turn: 2, first: 'blue', toAct: ['blue'] });
    const outcomes = orThrow(kriegspiel.outcomes(state, endPhase('blue')));
    expect(outcomes.map(({ probability }) => probability)).toEqual([0.5, 0.5]);
  });

  it('§4 only the attacker acts, and only as the phase allows', () => {
    expect(refusalOf(position(APART), move('B1', 'DD14'))).toMatchObject({
      code: 'not-your-turn',
      rule: '§4',
    });
    expect(codeOf(combat(APART), move('R1', 'E10'))).toBe('wrong-phase');
    expect(codeOf(position({ R1: 'E9', B1: 'E10' }), attack(['R1'], ['E10']))).toBe('wrong-phase');
  });

  it('§4 a battle is resolved in full before the next', () => {
    const state = combat({ R1: 'E9', B14: 'E10', R2: 'H7', B15: 'H8' });
    const begun = after(state, battle(['R2'], ['H8'], 'engage-and-hold', 'fighting-retreat'));
    expect(codeOf(begun, attack(['R1'], ['E10']))).toBe('wrong-phase');
    const over = after(begun, forceRetreat(), retreat('B15', 'H10'));
    expect(codeOf(over, attack(['R1'], ['E10']))).toBeUndefined();
  });
});

describe('control and capture', () => {
  it('§5 each faction starts in control of its nation, and nobody of the border', () => {
    const { control } = seen(position({}));
    expect(control.red).toContain('J10');
    expect(control.blue).toContain('BB15');
    expect([...control.red, ...control.blue]).not.toContain('K10');
  });

  it('§5 the last faction to have a unit in a hex controls it', () => {
    const state = after(position({ R1: 'J9' }), walk('R1', 'K10', 'BB15', 'CC15'));
    expect(seen(state).control.red).toEqual(expect.arrayContaining(['K10', 'BB15', 'CC15']));
    expect(seen(state).control.blue).not.toContain('BB15');
  });

  it("§5 a hex is captured at the end of the enemy's combat phase, not of one's own", () => {
    const occupied = endHalf(after(position({ R1: 'DD16' }), move('R1', 'DD17')));
    expect(seen(occupied).captured).toEqual([]);
    expect(eventsOf(occupied, endPhase('blue'), endPhase('blue'))).toContainEqual({
      type: 'captured',
      player: 'red',
      hex: 'DD17',
    });
  });

  it('§5 passing through a city does not capture it', () => {
    const state = after(position({ R1: 'DD16' }), walk('R1', 'DD17', 'DD18'));
    expect(seen(endTurn(state)).captured).toEqual([]);
  });

  it('§5 a unit that is driven out of a city does not capture it', () => {
    const fight = battle(['R1'], ['H11'], 'engage-and-hold', 'fighting-retreat');
    const state = after(
      combat({ R1: 'H10', B14: 'H11' }),
      fight,
      forceRetreat(),
      retreat('B14', 'H13'),
    );
    expect(seen(endHalf(state)).captured).toEqual([]);
  });

  it('§5 a unit that is driven into a city captures it only after ending its own turn there', () => {
    const fight = battle(['R1'], ['H9'], 'engage-and-hold', 'fighting-retreat');
    const start = combat({ R1: 'H8', B14: 'H9' }, { first: 'blue' });
    const driven = after(start, fight, forceRetreat(), retreat('B14', 'H11'));
    const redAgain = endHalf(driven, [1]);
    expect(seen(redAgain).captured).toEqual([]);
    const blueToMove = endHalf(redAgain);
    expect(seen(blueToMove).captured).toEqual([]);
    expect(seen(endHalf(endHalf(blueToMove, [1]))).captured).toEqual(['H11']);
  });

  it('§5 a nation takes its city back in the same way', () => {
    const state = endHalf(position({ R5: 'H11' }, { captured: ['H11'] }));
    expect(seen(state).captured).toEqual(['H11']);
    expect(seen(endTurn(state)).captured).toEqual([]);
  });
});

describe('reinforcements', () => {
  const RESERVE = { R15: {}, R19: {}, B1: 'DD13' };
  const onTurn = (turn, units = {}) =>
    position({ ...RESERVE, ...units }, { turn, phase: 'preparation' });
  const due = (state) => seen(state).factions.red.stocks.reinforcements;

  it('§7.1 none come before turn 4', () => {
    expect(listed(onTurn(3), 'reinforce')).toEqual([]);
    expect(refusalOf(onTurn(3), reinforce('R15', 'D4'))).toMatchObject({
      code: 'cannot-afford',
      rule: '§7.1',
    });
  });

  it('§7.1 any one unit of the reserve enters in the capital each turn', () => {
    const state = onTurn(4);
    expect(destinations(state, 'R15', 'reinforce')).toEqual(['D4', 'E4', 'E5']);
    expect(destinations(state, 'R19', 'reinforce')).toEqual(['D4', 'E4', 'E5']);
    expect(codeOf(state, reinforce('R15', 'H11'))).toBe('not-an-entry');
    const entered = after(state, reinforce('R15', 'D4'));
    expect(codeOf(entered, reinforce('R19', 'E4'))).toBe('cannot-afford');
    expect(codeOf(endTurn(entered), reinforce('R19', 'E4'))).toBeUndefined();
  });

  it('§7.1 none enter while the enemy is in any hex of the capital', () => {
    expect(codeOf(onTurn(4, { B14: 'E5' }), reinforce('R15', 'D4'))).toBe('capital-occupied');
  });

  it('§7.1 one that does not enter waits, and no more come than the reserve holds', () => {
    const next = endTurn(onTurn(4));
    expect(due(next)).toBe(2);
    expect(due(endTurn(next))).toBe(2);
    const empty = after(next, reinforce('R15', 'D4'), reinforce('R19', 'E4'));
    expect(due(endTurn(empty))).toBe(0);
  });

  it('§7.1 an eliminated unit is no reinforcement', () => {
    const state = onTurn(4, { R2: { pool: 'eliminated' } });
    expect(codeOf(state, reinforce('R2', 'D4'))).toBe('not-an-entry');
  });

  it('§7.1 a reinforcement may march, unless it enters in an enemy ZOC', () => {
    const state = onTurn(4, { B14: 'E6' });
    expect(codeOf(after(state, reinforce('R15', 'D4')), move('R15', 'C4'))).toBeUndefined();
    expect(destinations(after(state, reinforce('R15', 'E5')), 'R15')).toEqual([]);
  });

  it('§8.1.2 a reinforcement needs room', () => {
    const state = onTurn(4, { R5: 'D4' });
    expect(codeOf(state, reinforce('R15', 'D4'))).toBe('stacking');
    expect(codeOf(after(state, move('R5', 'C4')), reinforce('R15', 'D4'))).toBeUndefined();
  });
});
