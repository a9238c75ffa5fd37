import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  blue,
  codeOf,
  onTo,
  PEACE,
  placeOf,
  position,
  preparation,
  question,
  red,
  seen,
  stocksOf,
} from './positions.js';

const RULES = [...PEACE, 'supply-cities'];
const FACTIONS = { red, blue };
const otherThan = (player) => (player === 'red' ? 'blue' : 'red');
const PHASES = ['preparation', 'movement', 'combat'];

describe.each(['red', 'blue'])('a term that %s agrees to as the attacker', (caller) => {
  /** Red goes first in each turn. `weaker` has the smaller army. */
  function agreed(phase, offer, counter, weaker) {
    const armies = { R4: 'H11', B17: 'FF4', ...(weaker === 'red' ? { B1: 'FF12' } : { R1: 'D9' }) };
    const stocks = { [caller]: { replacementFactors: 3 } };
    return after(
      position(RULES, armies, { turn: 2, toMove: caller, phase, stocks }),
      FACTIONS[caller]('negotiate'),
      FACTIONS[caller]('offer', { offer }),
      FACTIONS[otherThan(caller)]('counter-offer', { counter }),
    );
  }

  /** In how many of its phases of one kind, from now on, a deal forbids a faction an action. */
  function timesBarred(start, phase, action) {
    let state = start;
    let count = 0;
    for (let turn = 2; turn <= 7; turn++) {
      state = onTo(state, turn, action.player, phase);
      const now = seen(state);
      const isThen = now.turn === turn && now.toMove === action.player && now.phase === phase;
      if (isThen && question(state).endsWith('strikes')) {
        state = after(state, FACTIONS[action.player]('pass'));
      }
      if (isThen && codeOf(state, action) === 'peace-deal') count++;
    }
    return count;
  }

  it.each(PHASES)('§22.1 in its %s phase: a cease fire is three combat phases each', (phase) => {
    const state = agreed(phase, 'de-escalation', 'b', 'red');
    for (const faction of [red, blue]) {
      expect(timesBarred(state, 'combat', attack(['R4'], 'FF4', faction))).toBe(3);
    }
  });

  it.each(PHASES)('§22.1 in its %s phase: drops are barred in two movement phases', (phase) => {
    for (const [weaker, unit] of [
      ['red', 'R4'],
      ['blue', 'B17'],
    ]) {
      const state = agreed(phase, 'prisoner-exchange', 'c', weaker);
      expect(timesBarred(state, 'movement', FACTIONS[weaker]('drop', { unit, to: 'J12' }))).toBe(2);
    }
  });

  it.each(PHASES)('§22.1 in its %s phase: it goes without its RF three times', (phase) => {
    const state = agreed(phase, 'de-escalation', 'c', 'red');
    const factorsIn = (turn) => stocksOf(onTo(state, turn, caller), caller).replacementFactors;
    expect(factorsIn(5)).toBe(stocksOf(state, caller).replacementFactors);
    expect(factorsIn(6)).toBe(factorsIn(5) + 3);
  });
});

describe('ending a deal in the preparation phase', () => {
  const breakDeal = red('break-deal', { deal: 1 });
  const breach = [breakDeal, red('lose', { unit: 'R2' })];
  const build = red('build', { weapon: 'rocket', airFactors: 0 });

  /** Red is bound by a deal of turn 1. */
  function bound(duties, turn, stocks = {}) {
    const terms = duties.map((duty) => ({ duty, player: 'red', until: null }));
    return preparation(
      RULES,
      { R1: 'D9', R2: 'D10', R5: 'D8' },
      {
        turn,
        stocks: { red: { peaceTokens: 0, ...stocks } },
        deals: [{ id: 1, turn: 1, offer: 'nuclear-ban', counter: 'c', terms }],
      },
    );
  }
  const BAN = ['no-nuclear-production'];

  it('§22.1 a ban can be broken in time to build in the third turn after it', () => {
    const state = bound(BAN, 4);
    expect(codeOf(state, build)).toBe('peace-deal');
    expect(stocksOf(after(state, ...breach, build)).rocket).toBe(6);
  });

  it('§22 §22.1 talks can void a ban in time to build', () => {
    const state = after(
      bound(BAN, 2, { peaceTokens: 1 }),
      red('negotiate'),
      red('offer', { offer: 'de-escalation' }),
      blue('counter-offer', { counter: 'a' }),
    );
    expect(codeOf(state, build)).toBeUndefined();
  });

  it('§7 the phase passes by itself while the ban can be neither broken nor voided', () => {
    expect(question(bound(BAN, 3))).toBe('red movement');
  });

  it('§22.1 a faction that breaks a deal earns what that deal withheld in the same turn', () => {
    const state = bound(['no-replacement-factors', 'no-air-factors'], 4);
    const kept = after(state, red('end-phase'));
    expect(stocksOf(kept)).toMatchObject({ replacementFactors: 0, airFactors: 0 });
    const broken = after(state, ...breach);
    expect(stocksOf(broken)).toMatchObject({ replacementFactors: 3, airFactors: 3 });
    expect(stocksOf(after(kept, ...breach))).toEqual(stocksOf(kept));
  });

  it('§22.1 a faction may break a deal in place of standing a unit down', () => {
    const state = bound(['stand-down'], 4);
    const broken = onTo(after(state, ...breach), 4, 'red');
    expect(seen(broken).units.map(({ id }) => id)).toEqual(['R1', 'R5']);
    const kept = after(state, red('end-phase'), red('lose', { unit: 'R5' }));
    expect([question(kept), placeOf(kept, 'R5')]).toEqual(['red movement', 'reserve']);
  });
});
