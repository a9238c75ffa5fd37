import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../../src/kriegspiel/index.js';
import {
  after,
  attack,
  blue,
  codeOf,
  combat,
  game,
  listed,
  logisticsOf,
  onTo,
  PEACE,
  placeOf,
  position,
  question,
  red,
  seen,
  selectionOf,
  stocksOf,
  talks,
} from './positions.js';

const RULES = [...PEACE, 'logistic-units'];
const RED_STRONGER = { R1: 'D9', B14: 'FF12' };
const RED_WEAKER = { R5: 'D9', B1: 'FF12' };

const deal = (offer, counter, units, settings = {}) =>
  after(position(RULES, units, settings), ...talks(offer, counter));
const both = (state, stock) => ['red', 'blue'].map((player) => stocksOf(state, player)[stock]);
const arms = (state) => ({ rockets: both(state, 'rocket'), icbms: both(state, 'icbm') });

describe('Table 10, nuclear ban', () => {
  it('§22.1 A: the defender destroys its nuclear arms, and the attacker must withdraw', () => {
    const state = deal('nuclear-ban', 'a', { R5: 'FF12' });
    expect(arms(state)).toEqual({ rockets: [5, 0], icbms: [1, 0] });
    expect(codeOf(state, red('end-phase'))).toBe('must-withdraw');
  });

  it('§22.1 B: both destroy their arms, and the attacker creates a logistic unit', () => {
    const state = deal('nuclear-ban', 'b', RED_STRONGER);
    expect(arms(state)).toEqual({ rockets: [0, 0], icbms: [0, 0] });
    expect(both(state, 'grantedLogistics')).toEqual([1, 0]);
  });

  it('§22.1 B: so does the defender, if it is the stronger', () => {
    expect(both(deal('nuclear-ban', 'b', RED_WEAKER), 'grantedLogistics')).toEqual([1, 1]);
  });

  it('§22.1 a logistic unit from a deal enters at an installation, or anywhere if there is none', () => {
    const bring = red('bring-logistics', { to: 'D10' });
    expect(codeOf(deal('nuclear-ban', 'b', RED_STRONGER), bring)).toBe('not-an-entry');
    const state = deal('nuclear-ban', 'b', RED_STRONGER, { captured: ['H11', 'G17'] });
    expect(logisticsOf(after(state, bring))).toEqual(['red D10']);
  });

  it.each(['b', 'c'])(
    '§22.1 %s: neither faction builds weapons while the deal stands',
    (counter) => {
      const start = deal('nuclear-ban', counter, { R5: 'eliminated', B14: 'eliminated' });
      for (const faction of [red, blue]) {
        const build = faction('build', { weapon: 'rocket', airFactors: 0 });
        expect(codeOf(onTo(start, 6, build.player, 'preparation'), build)).toBe('peace-deal');
      }
    },
  );

  it('§22.1 C: the smaller arsenal is destroyed, and as many of each kind of the larger', () => {
    expect(arms(deal('nuclear-ban', 'c', {}))).toEqual({ rockets: [3, 0], icbms: [0, 0] });
  });

  it.each(['nuclear-ban', 'prisoner-exchange'])('§22.1 D: there is no deal on %s', (offer) => {
    const units = { ...RED_STRONGER, R5: 'prisoner', B15: 'prisoner' };
    const expected = structuredClone(seen(position(RULES, units)));
    expected.factions.red.stocks.peaceTokens = 3;
    expect(seen(deal(offer, 'd', units))).toEqual({ ...expected, talksHeld: 1 });
  });
});

describe('Table 10, prisoner exchange', () => {
  /** The CF that red, the stronger, and blue give back of prisoners with these factors. */
  function exchange(counter, heldByRed, heldByBlue) {
    const prisoners = (player, factors) =>
      factors.map((cf, index) => ({
        id: `${player}${index}`,
        player,
        type: 'infantry',
        cf,
        pool: 'prisoner',
      }));
    const units = [...prisoners('blue', heldByRed), ...prisoners('red', heldByBlue)];
    const start = game({ optionalRules: selectionOf(RULES), position: { units } });
    let state = after(start, ...talks('prisoner-exchange', counter));
    while (question(state).endsWith('release')) {
      state = after(state, listed(state, 'release', kriegspiel.toAct(state)[0])[0]);
    }
    return ['blue', 'red'].map((owner) =>
      seen(state)
        .offBoard.filter(({ player, pool }) => player === owner && pool === 'freed')
        .reduce((total, { cf }) => total + cf, 0),
    );
  }
  const fives = (total) => Array(total / 5).fill(5);

  it("§22.1 A: the book's 1:2 exchange of 20 CF against 50 returns 20 and 40, and of 30 returns 25 and 50", () => {
    expect(exchange('a', fives(20), fives(50))).toEqual([20, 40]);
    expect(exchange('a', fives(30), fives(50))).toEqual([25, 50]);
  });

  it('§22.1 A: the attacker creates two logistic units if it is the stronger, and one if not', () => {
    expect(both(deal('prisoner-exchange', 'a', RED_STRONGER), 'grantedLogistics')).toEqual([2, 0]);
    expect(both(deal('prisoner-exchange', 'a', RED_WEAKER), 'grantedLogistics')).toEqual([1, 0]);
  });

  it('§22.1 B: the weaker gives back 1½ CF for each of the stronger', () => {
    expect(exchange('b', fives(20), fives(50))).toEqual([20, 30]);
    expect(exchange('b', fives(30), fives(15))).toEqual([10, 15]);
    expect(exchange('b', [3], [4, 4])).toEqual([3, 4]);
  });

  it('§22.1 C: prisoners go back 1:1, as far as whole units allow', () => {
    expect(exchange('c', fives(20), fives(50))).toEqual([20, 20]);
    expect(exchange('c', [3, 8], [4, 4])).toEqual([8, 8]);
  });

  it('§22.1 prisoners that are given back enter at the capital in their next turn', () => {
    const agreed = deal('prisoner-exchange', 'c', { R1: 'prisoner', B1: 'prisoner' });
    const state = after(agreed, blue('release', { unit: 'R1' }), red('release', { unit: 'B1' }));
    expect(listed(state, 'reinforce')).toEqual([]);
    expect(listed(onTo(state, 1, 'blue'), 'reinforce', 'blue').map(({ to }) => to)).toEqual([
      'EE7',
      'DD8',
    ]);
  });

  it('§22.1 C: the weaker makes no landings or drops for two turns', () => {
    const state = deal('prisoner-exchange', 'c', { R3: 'D4', R4: 'H11', B1: 'FF12', B17: 'FF4' });
    const codesIn = (turn) =>
      [red('invade', { unit: 'R3', to: 'CC7' }), red('drop', { unit: 'R4', to: 'D9' })].map(
        (action) => codeOf(onTo(state, turn, 'red'), action),
      );
    expect(codesIn(2)).toEqual(['peace-deal', 'peace-deal']);
    expect(codesIn(3)).toEqual([undefined, undefined]);
    expect(
      codeOf(onTo(state, 1, 'blue'), blue('drop', { unit: 'B17', to: 'FF9' })),
    ).toBeUndefined();
  });
});

describe('Table 10, de-escalation', () => {
  it('§22.1 A: all earlier deals are void, at no cost', () => {
    const bound = after(deal('nuclear-ban', 'b', RED_WEAKER), ...talks('de-escalation', 'b'));
    const state = after(
      bound,
      ...talks('de-escalation', 'a'),
      red('move', { unit: 'R5', to: 'D8' }),
    );
    expect(seen(state).deals).toEqual([]);
    const build = red('build', { weapon: 'rocket', airFactors: 0 });
    expect(codeOf(onTo(state, 2, 'red', 'preparation'), build)).toBeUndefined();
  });

  it('§22.1 B: for three turns nobody attacks or strikes, and the weaker does not manoeuvre', () => {
    const start = position([...PEACE, 'supply-cities'], { R1: 'K12', B14: 'K13' });
    const state = after(start, ...talks('de-escalation', 'b'));
    const retire = blue('move', { unit: 'B14', to: 'K14' });
    expect(codeOf(state, red('move', { unit: 'R1', to: 'K11' }))).toBeUndefined();
    expect(codeOf(onTo(state, 3, 'blue'), retire)).toBe('peace-deal');
    for (const faction of [red, blue]) {
      const fighting = onTo(state, 3, faction('attack').player, 'combat');
      expect(question(fighting)).toBe(`${faction('attack').player} combat`);
      expect(codeOf(fighting, attack(['R1'], 'K13', faction))).toBe('peace-deal');
    }
    const resumed = onTo(state, 4, 'red', 'combat');
    expect(question(resumed)).toBe('red strikes');
    expect(codeOf(after(resumed, red('pass')), red('end-phase'))).toBe('battles-owed');
  });

  it('§22.1 B: a cease fire calls off the battles that are owed', () => {
    const start = after(combat([...PEACE, 'supply-cities'], { R5: 'D9', B1: 'D10' }), red('pass'));
    expect(codeOf(after(start, ...talks('de-escalation', 'b')), red('end-phase'))).toBeUndefined();
  });

  it('§22.1 C: the attacker earns no RF for three turns, nor ASF if it is the weaker', () => {
    const weak = deal('de-escalation', 'c', RED_WEAKER, { turn: 3 });
    const strong = deal('de-escalation', 'c', RED_STRONGER, { turn: 3 });
    expect(stocksOf(onTo(weak, 6, 'red'))).toMatchObject({ replacementFactors: 0, airFactors: 0 });
    expect(stocksOf(onTo(weak, 7, 'red'))).toMatchObject({ replacementFactors: 3, airFactors: 3 });
    expect(stocksOf(onTo(strong, 6, 'red'))).toMatchObject({
      replacementFactors: 0,
      airFactors: 9,
    });
  });

  it('§22.1 C: the defender loses its RF, and earns more', () => {
    const state = deal('de-escalation', 'c', {}, { stocks: { blue: { replacementFactors: 9 } } });
    expect(stocksOf(onTo(state, 1, 'blue'), 'blue').replacementFactors).toBe(3);
  });

  it('§22.1 C: the attacker gets at least one logistic unit in each turn', () => {
    const later = (captured) =>
      stocksOf(onTo(deal('de-escalation', 'c', {}, { captured }), 3, 'red'));
    expect(later(['H11', 'G17'])).toMatchObject({ logistics: 0, grantedLogistics: 2 });
    expect(later(['H11'])).toMatchObject({ logistics: 2, grantedLogistics: 0 });
  });

  it('§22.1 D: the attacker puts a unit of its choice in reserve in each preparation phase', () => {
    const agreed = deal('de-escalation', 'd', { R1: 'D9', R5: 'D10' });
    const asked = onTo(agreed, 2, 'red', 'preparation');
    const state = after(asked, red('lose', { unit: 'R5' }));
    expect([placeOf(state, 'R1'), placeOf(state, 'R5')]).toEqual(['D9', 'reserve']);
    expect(placeOf(onTo(state, 3, 'red'), 'R1')).toBe('reserve');
  });

  it('§22.1 D: the defender earns no RF and no ASF', () => {
    const state = onTo(deal('de-escalation', 'd', {}), 6, 'blue');
    expect(stocksOf(state, 'blue')).toMatchObject({ replacementFactors: 0, airFactors: 0 });
  });
});

it('§22.1 C: of two arsenals of one size, both are destroyed', () => {
  const stocks = { red: { rocket: 2, icbm: 0 }, blue: { rocket: 0, icbm: 2 } };
  expect(arms(deal('nuclear-ban', 'c', RED_STRONGER, { stocks }))).toEqual({
    rockets: [0, 0],
    icbms: [0, 0],
  });
});

describe('in a cease fire', () => {
  it('§22.1 nobody invades a beach that the enemy holds', () => {
    const state = deal('de-escalation', 'b', { R3: 'G17', B14: 'B3' });
    expect(codeOf(state, red('invade', { unit: 'R3', to: 'B3', via: 'C4' }))).toBe('peace-deal');
    expect(codeOf(state, red('invade', { unit: 'R3', to: 'II10' }))).toBeUndefined();
  });

  it('§22.1 the weaker still takes in reinforcements, which may not march', () => {
    const due = { stocks: { red: { reinforcements: 1 } } };
    const start = deal('de-escalation', 'b', { ...RED_WEAKER, R6: 'reserve' }, due);
    const state = after(start, red('reinforce', { unit: 'R6', to: 'E5' }));
    expect(codeOf(state, red('move', { unit: 'R6', to: 'E6' }))).toBe('peace-deal');
  });

  it('§22.1 only a deal that stands can be broken', () => {
    const state = deal('de-escalation', 'b', RED_STRONGER);
    expect(codeOf(state, red('break-deal', { deal: 2 }))).toBe('not-a-choice');
  });
});
