import { describe, expect, it } from 'vitest';
import { siege } from '../../../src/battlegames/siege/index.js';
import {
  after,
  attack,
  codeOf,
  deploy,
  destinations,
  enter,
  fighting,
  game,
  man,
  move,
  moving,
  nextDay,
  nextPhase,
  seen,
  squareOf,
  thrown,
} from './positions.js';

function deployed(options = {}) {
  let state = game(options);
  while (seen(state).phase === 'deployment')
    state = after(state, siege.legalActions(state, 'defender')[0]);
  return state;
}

describe('setting up', () => {
  it('§1 there are 19 and 10 knights, two leaders and six weapon pieces', () => {
    const { reserve, weaponsLeft } = seen(game());
    const count = (side, kind) =>
      reserve.filter(({ player, type }) => player === side && type === kind).length;
    expect([count('attacker', 'knight'), count('attacker', 'leader')]).toEqual([19, 1]);
    expect([count('defender', 'knight'), count('defender', 'leader')]).toEqual([10, 1]);
    expect(weaponsLeft).toEqual({ 'greek-fire': 2, 'boiling-oil': 2, rocks: 2 });
  });

  it('§4 the defender places his knights anywhere in the castle, one to a square', () => {
    const state = after(
      game(),
      ...['D7', 'G7', 'F5', 'G3', 'G2'].map((to) => deploy('knight', to)),
    );
    expect(codeOf(state, deploy('knight', 'D7'))).toBe('occupied');
    expect(codeOf(state, deploy('knight', 'D8'))).toBe('outside-castle');
    expect(codeOf(state, deploy('knight', 'Z9'))).toBe('off-board');
    expect(siege.toAct(state)).toEqual(['defender']);
  });

  it('§4 de Fender goes in the donjon, where a square is kept for him', () => {
    expect(codeOf(game(), deploy('leader', 'G3'))).toBe('outside-donjon');
    const state = after(game(), ...['G1', 'H1', 'G2'].map((to) => deploy('knight', to)));
    expect(codeOf(state, deploy('knight', 'H2'))).toBe('de-fender-first');
    expect(codeOf(after(state, deploy('leader', 'H2')), deploy('leader', 'H2'))).toBe(
      'not-in-reserve',
    );
  });

  it('§4 de Fender never leaves the donjon', () => {
    const state = moving({ lord: 'G2' }, { toMove: 'defender' });
    expect(destinations(state, 'lord')).toEqual(['G1', 'H2']);
    expect(codeOf(state, move('lord', 'G3'))).toBe('outside-donjon');
  });

  it('§4 §5 the attacker begins, off the board, with the timer at 40', () => {
    const view = seen(deployed());
    expect(view).toMatchObject({ toAct: ['attacker'], phase: 'combat', daysLeft: 40, weapons: [] });
    expect([view.units.length, view.reserve.length]).toEqual([11, 20]);
  });
});

describe('a turn', () => {
  it('§5 one man a turn comes through each entrance, and that is his move', () => {
    const start = nextPhase(deployed());
    expect(codeOf(start, enter('A11'))).toBe('not-an-entrance');
    const state = after(start, enter('F11'), enter('I11', 'leader'));
    expect(squareOf(state, 'd-assault')).toBe('I11');
    expect(siege.legalActions(state, 'attacker')).toEqual([
      { type: 'end-phase', player: 'attacker' },
    ]);
    const tomorrow = nextPhase(nextDay(state));
    expect(codeOf(tomorrow, enter('F11'))).toBe('occupied');
    expect(codeOf(after(tomorrow, move('a1', 'F10')), enter('F11'))).toBeUndefined();
    expect(codeOf(tomorrow, enter('F11', 'leader'))).toBe('not-in-reserve');
  });

  it('§5 a man moves one square a turn, never diagonally, and never onto another', () => {
    const state = moving({ a1: 'B10', a2: 'B9' });
    expect(destinations(state, 'a1')).toEqual(['A10', 'B11', 'C10']);
    expect(codeOf(state, move('a1', 'C9'))).toBe('not-adjacent');
    expect(codeOf(state, move('a1', 'D10'))).toBe('not-adjacent');
    expect(codeOf(state, move('a1', 'B9'))).toBe('occupied');
    expect(codeOf(state, move('a9', 'B9'))).toBe('unknown-unit');
    expect(codeOf(after(state, move('a1', 'C10')), move('a1', 'D10'))).toBe('already-moved');
  });

  it('§5 nobody enters the moat', () => {
    expect(codeOf(moving({ a1: 'C9' }), move('a1', 'C8'))).toBe('prohibited-terrain');
  });

  it("§5 §6 attacks come first, and the timer goes down after the defender's turn", () => {
    const phases = [];
    for (let state = deployed(); phases.length < 6; state = nextPhase(state)) {
      const { toMove, phase, daysLeft } = seen(state);
      phases.push(`${daysLeft} ${toMove} ${phase}`);
    }
    expect(phases).toEqual([
      '40 attacker combat',
      '40 attacker movement',
      '40 defender combat',
      '40 defender movement',
      '40 defender weapons',
      '39 attacker combat',
    ]);
    expect(codeOf(moving({ a1: 'F5', d1: 'G5' }), attack('a1', 'G5'))).toBe('wrong-phase');
  });
});

describe('the end', () => {
  it('§3 de Fender wins when the fortieth day is over', () => {
    const lastDay = nextDay(fighting({ a1: 'F5', lord: 'G1' }, { turn: 39 }));
    expect(seen(lastDay)).toMatchObject({ daysLeft: 1, result: null });
    expect(seen(nextDay(lastDay))).toMatchObject({
      daysLeft: 0,
      result: { winners: ['defender'], reason: 'siege-lifted' },
    });
  });

  it('§3 a man in the donjon seizes de Fender by beating him', () => {
    const state = fighting({ a1: 'G2', lord: 'G1' });
    expect(siege.result(thrown(state, attack('a1', 'G1'), 2))).toBeNull();
    expect(siege.result(thrown(state, attack('a1', 'G1'), 3))).toEqual({
      winners: ['attacker'],
      reason: 'de-fender-seized',
    });
  });

  it('§3 beaten from the foot of the ladder, de Fender retreats, or holds his square if he cannot', () => {
    const blow = (men) => thrown(fighting({ a1: 'G3', lord: 'G2', ...men }), attack('a1', 'G2'), 6);
    expect(destinations(blow({}), 'lord')).toEqual(['G1', 'H2']);
    const hemmedIn = blow({ d1: 'G1', d2: 'H2' });
    expect([siege.result(hemmedIn), squareOf(hemmedIn, 'lord')]).toEqual([null, 'G2']);
  });

  it("§3 the siege goes on without d'Assault, but not without any men", () => {
    const men = { 'a-earl': 'D3', d1: 'D4' };
    const kill = (reserve) =>
      thrown(fighting(men, { toMove: 'defender', reserve }), attack('d1', 'D3'), 6);
    expect(siege.result(kill([man('a1')]))).toBeNull();
    expect(siege.result(kill([]))).toEqual({ winners: ['defender'], reason: 'army-destroyed' });
  });

  it('an earlier turn limit is a draw, and a side may resign', () => {
    expect(siege.result(nextDay(deployed({ turnLimit: 1 })))).toEqual({
      winners: [],
      reason: 'turn-limit',
    });
    expect(siege.result(after(game(), { type: 'resign', player: 'attacker' })).winners).toEqual([
      'defender',
    ]);
  });
});
