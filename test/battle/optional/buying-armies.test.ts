import { describe, expect, it } from 'vitest';
import { battle } from '../../../src/battle/index.js';
import { after, buy, codeOf, endPhase, finishPhase, game, rules, seen } from '../positions.js';

const start = game(rules('buying-armies'));
const times = (count, action) => Array(count).fill(action);

describe('Buying armies', () => {
  it('§4.2 both factions buy at once, each from its own points', () => {
    const state = after(
      game({ period: 'napoleonic', ...rules('buying-armies') }),
      buy('cavalry'),
      buy('infantry', 'blue'),
    );
    expect(seen(state, 'red').decision).toEqual({ kind: 'buying', pointsLeft: 75 });
    expect(seen(state, 'blue').decision).toEqual({ kind: 'buying', pointsLeft: 86 });
  });

  it('§4.2 a faction cannot spend more than it has', () => {
    const state = after(start, ...times(8, buy('infantry')), ...times(3, buy('armoured')));
    expect(codeOf(state, buy('artillery'))).toBe('cannot-afford');
    expect(battle.legalActions(state, 'red')).toEqual([endPhase()]);
  });

  it('§4.2 phalanxes and cohorts draw on the same counters', () => {
    const state = after(
      game({ period: 'ancient', ...rules('buying-armies') }),
      ...times(8, buy('phalanx')),
    );
    expect(codeOf(state, buy('cohort'))).toBe('no-counter-left');
  });

  it('§4.2 a faction has one headquarters for nothing, and deploys what it bought', () => {
    expect(codeOf(start, buy('headquarters'))).toBe('invalid-action');
    const state = finishPhase(after(start, buy('armoured'), endPhase(), endPhase('blue')));
    const armies = seen(state).units.map(({ player, type }) => `${player} ${type}`);
    expect(armies.sort()).toEqual(['blue headquarters', 'red armoured', 'red headquarters']);
  });

  it('§4.2 a faction that has finished buys no more', () => {
    expect(codeOf(after(start, endPhase()), buy('infantry'))).toBe('not-your-turn');
  });

  it('§4.4 a faction cannot buy more than it can deploy', () => {
    const cramped = game({ board: { setupRows: 1 }, ...rules('buying-armies') });
    const state = after(
      cramped,
      ...times(8, buy('infantry')),
      ...times(2, buy('artillery')),
      buy('armoured'),
    );
    expect(codeOf(state, buy('armoured'))).toBe('no-room-left');
  });
});
