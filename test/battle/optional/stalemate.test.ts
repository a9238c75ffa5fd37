import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import {
  after,
  attack,
  callStalemate,
  codeOf,
  endPhase,
  eventsOf,
  game,
  listed,
  pass,
  position,
  rules,
  seen,
} from '../positions.js';

const UNITS = { tank: 'red armoured 0605', foe: 'blue infantry 0606' };
const start = position(UNITS, rules('stalemate'));

describe('Stalemate', () => {
  it('§3.1 ten more turns without an elimination make a draw', () => {
    const lastHalf = pass(after(start, callStalemate()), 21);
    expect(seen(lastHalf)).toMatchObject({ turn: 11, toAct: ['blue'], stalemateCalledOn: 1 });
    expect(battle.result(pass(lastHalf))).toEqual({ winners: [], reason: 'stalemate' });
  });

  it('§3.1 without a call, the game goes on', () => {
    expect(battle.result(pass(start, 24))).toBeNull();
  });

  it('§3.1 an elimination cancels the call, which may be made again', () => {
    const called = after(start, callStalemate(), endPhase());
    expect(eventsOf(called, attack(['tank'], '0606'))).toContainEqual({ type: 'stalemate-lapsed' });
    const state = after(called, attack(['tank'], '0606'));
    expect(battle.result(pass(state, 24))).toBeNull();
    expect(listed(state, 'call-stalemate')).toEqual([callStalemate()]);
  });

  it("§3.1 the attacker's own loss cancels the call too", () => {
    const called = after(start, callStalemate());
    const state = after(pass(called), endPhase('blue'), attack(['foe'], '0605', 'blue'));
    expect(seen(state)).toMatchObject({ eliminated: [{ id: 'foe' }], stalemateCalledOn: null });
  });

  it("§3.1 it is called once, in the faction's own half of a turn", () => {
    expect(listed(after(start, callStalemate()), 'call-stalemate')).toEqual([]);
    expect(codeOf(start, callStalemate('blue'))).toBe('call-out-of-turn');
    expect(codeOf(game(rules('stalemate')), callStalemate())).toBe('call-out-of-turn');
  });

  it('§3.1 the number of turns can be changed', () => {
    const state = position(UNITS, { optionalRules: { stalemate: { turns: 1 } } });
    expect(eventsOf(state, callStalemate())).toEqual([
      { type: 'stalemate-called', player: 'red', drawAfterTurn: 2 },
    ]);
    expect(battle.result(pass(after(state, callStalemate()), 4)).reason).toBe('stalemate');
  });
});
