import { describe, expect, it } from 'vitest';
import { after, buy, game, rules, seen } from './positions.js';
import { CARDS, PERIODS } from './random-games.js';

/** A row of a card as the book prints it: four terrains, the move and the cost. */
function printed(period, type) {
  const { strength, opposing, attacked, move, strategicMove, cost } = CARDS[period].units[type];
  const cells = ['clear', 'hills', 'woods', 'town'].map((terrain) => {
    const [dagger, doubleDagger] = [opposing?.[terrain], attacked?.[terrain]];
    return [strength[terrain] ?? '–', dagger && `${dagger}†`, doubleDagger && `${doubleDagger}‡`]
      .filter(Boolean)
      .join();
  });
  return [...cells, strategicMove ? `${move},${strategicMove}*` : move, cost].join(' ');
}

const typesOf = (period) => Object.keys(CARDS[period].units).sort().join(' ');
const countsOf = (period, type) =>
  Object.values(CARDS[period].armies).map((army) => army[type] ?? 0);

describe('the printed cells', () => {
  it('§8 Basic', () => {
    const { armies, triggers, units } = CARDS.basic;
    expect(typesOf('basic')).toBe('armoured artillery infantry');
    expect(printed('basic', 'infantry')).toMatch(/^1 3 3 3 1 /);
    expect(printed('basic', 'artillery')).toMatch(/^2,1† 3,2† 4,1† 3,2† 1 /);
    expect([units.armoured.strength.clear, units.armoured.strength.woods]).toEqual([2, undefined]);
    expect(triggers).toEqual({ opposing: ['infantry'], attacked: [] });
    expect(armies).toEqual({ standard: { infantry: 8, artillery: 2, armoured: 2 } });
  });

  it('§9 Modern', () => {
    const { armies, triggers, units } = CARDS.modern;
    expect(typesOf('modern')).toBe(
      'armoured artillery infantry mechanised-artillery mechanised-infantry reconnaissance',
    );
    expect(printed('modern', 'infantry')).toBe('1 3 3 3 1 6');
    expect(printed('modern', 'mechanised-infantry')).toMatch(/^1 3 – /);
    expect(units.reconnaissance.strategicMove).toBe(3);
    expect(triggers.opposing).toEqual(['infantry', 'mechanised-infantry']);
    expect(Object.keys(armies)).toEqual(['wwii', 'modern']);
    expect(countsOf('modern', 'infantry')).toEqual([3, 0]);
  });

  it('§10 American civil war', () => {
    const period = 'american-civil-war';
    expect(typesOf(period)).toBe('artillery cavalry infantry');
    expect(printed(period, 'infantry')).toBe('2 3 3 3 1 8');
    expect(printed(period, 'cavalry')).toBe('2 2 2 2 2,3* 15');
    expect(CARDS[period].armies.standard).toMatchObject({ infantry: 7, cavalry: 1 });
  });

  it('§11 Napoleonic wars', () => {
    const { armies, triggers, units } = CARDS.napoleonic;
    expect(typesOf('napoleonic')).toBe(
      'artillery cavalry guard infantry light-cavalry light-infantry',
    );
    expect(printed('napoleonic', 'infantry')).toBe('1,2‡ 2,3‡ – 3,2†,4‡ 1 4');
    expect(printed('napoleonic', 'cavalry')).toBe('3 2 – 1 2 15');
    expect(units.artillery.strength.clear).toBe(2);
    expect(triggers.attacked).toEqual(['cavalry', 'light-cavalry']);
    expect(armies.standard).toMatchObject({ infantry: 6, cavalry: 1 });
  });

  it('§12 Pike and shot', () => {
    const period = 'pike-and-shot';
    expect(typesOf(period)).toBe('artillery cavalry light-cavalry musketeer pike');
    expect(printed(period, 'pike')).toBe('2,1†,3‡ 3,2†,4‡ – 2,3†,3‡ 1 7');
    expect(printed(period, 'cavalry')).toBe('3 2 – 1 2 15');
    expect(CARDS[period].triggers.attacked).toContain('cavalry');
    expect(CARDS[period].armies.standard).toMatchObject({ pike: 3, cavalry: 2 });
  });

  it('§13 Medieval', () => {
    expect(typesOf('medieval')).toBe('archer cavalry light-cavalry pike');
    expect(printed('medieval', 'pike')).toMatch(/^2,\d‡ 2,4‡ – 3,5‡ 1 6$/);
    expect(printed('medieval', 'cavalry')).toMatch(/^4 2 – /);
    expect(CARDS.medieval.triggers.attacked).toContain('cavalry');
    expect(Object.keys(CARDS.medieval.armies)).toEqual(['muslim', 'crusader']);
    expect(countsOf('medieval', 'pike')).toEqual([2, 4]);
  });

  it('§14 Ancient', () => {
    const { armies } = CARDS.ancient;
    expect(typesOf('ancient')).toBe(
      'cavalry chariot cohort elephant light-cavalry light-infantry phalanx',
    );
    expect(printed('ancient', 'phalanx')).toBe('4 1,2‡ – 3,5‡ 1 9');
    expect(Object.keys(armies)).toEqual([
      'greek',
      'macedonian',
      'persian',
      'carthaginian',
      'roman',
    ]);
    expect(armies.greek.phalanx).toBe(7);
  });
});

describe.each(PERIODS)('the %s period', (period) => {
  const { armies, counters, points } = CARDS[period];

  it('§2 a faction has 24 counters, with its headquarters', () => {
    expect(Object.values(counters).reduce((total, count) => total + count, 1)).toBe(24);
  });

  it.each(Object.entries(armies))(
    '§4.2 the %s army can be bought, and uses nearly all the points',
    (_, army) => {
      const purchases = Object.entries(army).flatMap(([type, count]) =>
        Array(count).fill(buy(type)),
      );
      const state = after(game({ period, ...rules('buying-armies') }), ...purchases);
      expect(points).toBe(period === 'ancient' ? 100 : 90);
      expect(seen(state, 'red').decision.pointsLeft).toBeLessThanOrEqual(2);
    },
  );

  it.each(Object.entries(armies))(
    '§4.1 choosing it with the %s army gives a faction those units',
    (name, army) => {
      const { reserve } = seen(game({ period, armies: { blue: name } }), 'blue');
      const counts = {};
      for (const type of reserve) counts[type] = (counts[type] ?? 0) + 1;
      expect(counts).toEqual(army);
    },
  );
});

it('§4.2 each faction chooses its own army', () => {
  const state = game({ period: 'ancient', armies: { red: 'roman', blue: 'greek' } });
  expect(seen(state, 'red').reserve).toContain('cohort');
  expect(seen(state, 'blue').reserve).not.toContain('cohort');
});
