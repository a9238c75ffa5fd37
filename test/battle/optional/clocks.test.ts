import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import {
  after,
  codeOf,
  endPhase,
  eventsOf,
  finishPhase,
  game,
  hexOf,
  listed,
  move,
  pass,
  position,
  reportTime,
  rules,
  seen,
} from '../positions.js';

const UNITS = { a: 'red infantry 0605', b: 'red infantry 0606', c: 'red infantry 0505' };

describe('Timed game', () => {
  const start = position(UNITS, rules('timed-game'));

  it('§3.1 a faction loses when its time, added up over the game, runs out', () => {
    const state = pass(after(start, reportTime(1000), reportTime(1799, 'blue')), 2);
    expect(seen(state)).toMatchObject({ clocks: { red: 1000, blue: 1799 }, result: null });
    expect(battle.result(after(state, reportTime(800)))).toEqual({
      winners: ['blue'],
      reason: 'out-of-time',
    });
  });

  it('§3.1 time comes from the host, and never runs backward', () => {
    expect(listed(start, 'report-time')).toEqual([]);
    expect(codeOf(start, reportTime(-1))).toBe('invalid-action');
  });
});

describe('Timed moves', () => {
  const start = position(UNITS, rules('timed-moves'));

  it('§4.4 when the time is up, the moves made stand and no more can be made', () => {
    const state = after(start, reportTime(119), move('a', '0604'), reportTime(1));
    expect(hexOf(state, 'a')).toBe('0604');
    expect(battle.legalActions(state, 'red')).toEqual([endPhase()]);
    expect(codeOf(state, move('b', '0607'))).toBe('time-is-up');
  });

  it('§4.4 each movement phase has the full time', () => {
    expect(listed(pass(after(start, reportTime(500)), 2), 'move')).not.toEqual([]);
  });

  it("§4.4 the enemy's time, and time spent deploying, do not count", () => {
    expect(seen(after(start, reportTime(500, 'blue'))).movementSeconds).toBe(0);
    expect(
      seen(finishPhase(after(game(rules('timed-moves')), reportTime(500)))).movementSeconds,
    ).toBe(0);
  });

  it('§5.1 an unfinished rotation is sent back, so that the phase can end', () => {
    const halfway = after(start, move('a', '0606'), move('b', '0505'));
    expect(eventsOf(halfway, reportTime(120)).slice(1)).toEqual([
      { type: 'moves-timed-out', player: 'red' },
      { type: 'sent-back', player: 'red', unit: 'b', to: '0606' },
      { type: 'sent-back', player: 'red', unit: 'a', to: '0605' },
    ]);
    expect(seen(after(halfway, reportTime(120), endPhase())).units).toEqual(seen(start).units);
  });

  it('§5.3 a strategic move that is sent back does not cost the attack', () => {
    const state = position({ ...UNITS, tank: 'red armoured 0602' }, rules('timed-moves'));
    const halfway = after(state, move('tank', '0605'));
    expect(seen(halfway).spent).toEqual(['tank']);
    expect(seen(after(halfway, reportTime(120))).spent).toEqual([]);
  });
});
