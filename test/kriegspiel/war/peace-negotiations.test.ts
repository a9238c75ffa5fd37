import { describe, expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import {
  after,
  blue,
  codeOf,
  eventsOf,
  isValidChoice,
  listed,
  onTo,
  PEACE,
  placeOf,
  position,
  preparation,
  question,
  red,
  rolling,
  seen,
  stocksOf,
  talks,
} from './positions.js';

const RULES = [...PEACE, 'logistic-units'];
const breakDeal = (deal, faction = red) => faction('break-deal', { deal });
const BAN = talks('nuclear-ban', 'b');

function strongerOf(rules, units, settings) {
  const [call, offer, counter] = talks('nuclear-ban', 'd');
  const state = after(position(rules, units, settings), call, offer);
  return eventsOf(state, counter).find(({ type }) => type === 'talks-ended').stronger;
}

describe('calling for talks', () => {
  it('§22 needs replacement factors, air factors, nuclear weapons and supply', () => {
    expect(isValidChoice(...RULES)).toBe(true);
    for (const needed of ['replacement-factors', 'nuclear-weapons', 'logistic-units']) {
      expect(isValidChoice(...RULES.filter((rule) => rule !== needed))).toBe(false);
    }
  });

  it('§22 each call spends one of four tokens, and all may be spent in one turn', () => {
    const calls = Array(4).fill(talks('nuclear-ban', 'd')).flat();
    const state = after(position(RULES, {}), ...calls);
    expect(codeOf(state, red('negotiate'))).toBe('cannot-afford');
    expect(stocksOf(state, 'blue').peaceTokens).toBe(4);
  });

  it('§22 only the attacker calls, in any of its phases', () => {
    const start = preparation(RULES, {}, { turn: 2 });
    expect(codeOf(start, blue('negotiate'))).toBe('not-your-turn');
    for (const phase of ['preparation', 'movement', 'combat']) {
      const state = onTo(start, 2, 'red', phase);
      expect(question(after(state, ...talks('nuclear-ban', 'd')))).toBe(question(state));
    }
  });

  it('§22.1 the attacker picks one of three offers and the defender one of four answers, at once', () => {
    const state = after(position(RULES, {}), red('negotiate'));
    expect(kriegspiel.legalActions(state, 'red')).toEqual(
      ['nuclear-ban', 'prisoner-exchange', 'de-escalation'].map((offer) => red('offer', { offer })),
    );
    expect(kriegspiel.legalActions(state, 'blue')).toEqual(
      ['a', 'b', 'c', 'd'].map((counter) => blue('counter-offer', { counter })),
    );
  });

  it('§22.1 the stronger faction has more CF on the map, or is the attacker in a tie', () => {
    expect(strongerOf(RULES, { R5: 'D9', R1: 'reserve', B9: 'FF12' })).toBe('blue');
    expect(strongerOf(RULES, { R1: 'D9', B1: 'FF12' })).toBe('red');
  });

  it('§22.2 a rocket counts as 1 CF and an ICBM as 3', () => {
    const rules = [...RULES, 'count-nuclear-arms'];
    const armed = (rocket) => ({
      stocks: { red: { rocket, icbm: 0 }, blue: { rocket: 0, icbm: 2 } },
    });
    const units = { R1: 'D9', B9: 'FF12' };
    expect(strongerOf(rules, units, armed(4))).toBe('red');
    expect(strongerOf(rules, units, armed(3))).toBe('blue');
    expect(strongerOf(RULES, units, armed(3))).toBe('red');
  });
});

describe('breaking a deal', () => {
  const armies = {
    R1: 'D7',
    R5: 'D8',
    R6: 'D9',
    B14: 'FF11',
    B15: 'FF12',
    B16: 'FF13',
    B9: 'FF14',
  };
  const agreed = (...more) => after(position(RULES, armies), ...BAN, ...more);

  it('§22.1 a deal binds both factions until the third turn after it', () => {
    const state = agreed();
    expect(codeOf(onTo(state, 3, 'red'), breakDeal(1))).toBe('deal-binding');
    expect(codeOf(onTo(state, 3, 'blue'), breakDeal(1, blue))).toBe('deal-binding');
    expect(codeOf(onTo(state, 4, 'red'), breakDeal(1))).toBeUndefined();
  });

  it('§22.1 the faction that breaks it eliminates at least 8 CF of its choice', () => {
    const lose = (unit) => blue('lose', { unit });
    const broken = after(onTo(agreed(), 4, 'blue'), breakDeal(1, blue), lose('B14'));
    expect(question(broken)).toBe('blue losses');
    const state = after(broken, lose('B9'));
    expect(seen(state).units.map(({ id }) => id)).toEqual(['R1', 'R5', 'R6', 'B15', 'B16']);
    expect(placeOf(state, 'B9')).toBe('eliminated');
  });

  it('§22.1 that frees the other faction for nothing, and leaves other deals in force', () => {
    const start = onTo(agreed(...talks('de-escalation', 'c')), 4, 'red');
    const broken = after(start, breakDeal(1), red('lose', { unit: 'R1' }));
    expect(seen(broken).deals.map(({ id }) => id)).toEqual([2]);
    const state = onTo(broken, 4, 'blue', 'preparation');
    expect(listed(state, 'build', 'blue')).not.toEqual([]);
    expect(stocksOf(state, 'blue').rocket).toBe(0);
    expect(seen(state).units).toHaveLength(6);
  });
});

describe('solitaire talks', () => {
  const called = () => after(position([...RULES, 'solitaire-peace'], {}), red('negotiate'));
  const offer = red('offer', { offer: 'de-escalation' });

  it('§30 Table 14: a roll of 1 to 4 gives the counter offer A to D', () => {
    const state = called();
    expect(question(state)).toBe('red talks');
    const counterOn = (face) =>
      eventsOf(state, offer, [face]).find(({ type }) => type === 'talks-ended').counter;
    expect([1, 2, 3, 4].map(counterOn)).toEqual(['a', 'b', 'c', 'd']);
  });

  it('§30 Table 14: on a 5 the best answer for the defender is taken, and on a 6 for the attacker', () => {
    const state = called();
    expect(question(rolling(state, offer, 5))).toBe('blue best-counter-offer');
    const chosen = after(rolling(state, offer, 6), red('counter-offer', { counter: 'b' }));
    expect(seen(chosen).deals).toMatchObject([{ offer: 'de-escalation', counter: 'b' }]);
  });

  it('§30 Table 14: each of the six results is as likely as the next', () => {
    const chances = orThrow(kriegspiel.outcomes(called(), offer)).map(
      ({ probability }) => probability,
    );
    expect(chances).toEqual(Array(6).fill(expect.closeTo(1 / 6, 12)));
  });
});
