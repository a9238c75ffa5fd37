import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import { after, attack, combat, pass, position, rules, setupRefusal } from '../positions.js';

const UNITS = { foot: 'red infantry 0610', hq: 'blue headquarters 0611' };

/** The result of a Napoleonic game in which each faction has lost some units. */
function verdict(red, blue) {
  const losses = (player, types) => types.map((type, i) => ({ id: `${player}${i}`, player, type }));
  const eliminated = [...losses('red', red), ...losses('blue', blue)];
  const state = position(UNITS, {
    period: 'napoleonic',
    eliminated,
    turn: 15,
    ...rules('victory-points'),
  });
  return battle.result(pass(state, 2));
}

describe('Victory points', () => {
  it('§3.1 the faction whose losses cost less wins, however many they are', () => {
    expect(verdict(['infantry', 'infantry'], ['cavalry'])).toEqual({
      winners: ['red'],
      reason: 'victory-points',
    });
    expect(verdict(['infantry'], []).winners).toEqual(['blue']);
  });

  it('§3.1 equal losses make a draw', () => {
    expect(verdict(['infantry'], ['infantry'])).toEqual({ winners: [], reason: 'victory-points' });
  });

  it('§3.1 the game lasts the agreed number of turns', () => {
    const state = pass(position(UNITS, { optionalRules: { 'victory-points': { turns: 2 } } }), 3);
    expect(battle.result(state)).toBeNull();
    expect(battle.result(pass(state)).reason).toBe('victory-points');
  });

  it('§3.1 an earlier turn limit ends the game on points too', () => {
    const state = position(UNITS, { turnLimit: 1, ...rules('victory-points') });
    expect(battle.result(pass(state, 2)).reason).toBe('victory-points');
  });

  it('§3.1 the loss of a headquarters still ends the game at once', () => {
    const state = after(combat(UNITS, rules('victory-points')), attack(['foot'], '0611'));
    expect(battle.result(state).reason).toBe('headquarters-eliminated');
  });

  it('§3.1 it goes with Timed game, but not with Stalemate', () => {
    expect(setupRefusal(rules('victory-points', 'timed-game'))).toBeUndefined();
    expect(setupRefusal(rules('victory-points', 'stalemate')).code).toBe('conflicting-rules');
  });
});
