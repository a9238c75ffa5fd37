import { describe, expect, it } from 'vitest';
import { seasonOfBattle } from '../../../src/fieldofbattle/index.js';
import { rectangle } from '../positions.js';
import {
  act,
  decision,
  engaged,
  engagement,
  everywhere,
  forced,
  legal,
  nation,
  once,
  pass,
  position,
  refusal,
  roll,
  step,
  toAct,
  tryFor,
  until,
  view,
} from './campaigns.js';

const TERRAIN = [
  { kind: 'hill', id: 'hill', outline: rectangle(10, 15, 20, 12), class: 1 },
  { kind: 'hill', id: 'crest', outline: rectangle(15, 18, 8, 6), class: 1, level: 2 },
  { kind: 'woods', id: 'woods', outline: rectangle(40, 15, 10, 10), class: 2 },
  { kind: 'town', id: 'town', at: { x: 60, y: 20 }, width: 6, depth: 5, class: 2 },
  { kind: 'river', id: 'river', path: rectangle(90, 0, 0, 60).slice(1, 3), width: 2, class: 1 },
  { kind: 'bridge', id: 'bridge', at: { x: 90, y: 30 } },
];

const D12 = { commander: { die: 'D12' } };

/** Red attacks, having won the set-up roll by so much. */
const wonBy = (difference, settings) => engaged({ red: D12, ...settings }, [difference + 1, 1]);

const mapOf = (density) => ({
  middle: { region: 'centre', links: ['west', 'east'], density },
  west: { region: 'home', owner: 'red', home: true, links: [] },
  east: { region: 'home', owner: 'blue', home: true, links: [] },
});

const drawnAll = (state) => until(state, (now) => legal(now, 'choose-battlefield').length > 0);

describe('the set-up roll', () => {
  it('§11.61 the higher roll attacks', () => {
    expect(engagement(engaged({}, [2, 9]))).toMatchObject({ attacker: 'blue', difference: 7 });
  });

  it.each([
    [1, 2, 20, 2, 5, [1, 2, 2]],
    [2, 2, 20, 2, 5, [1, 2, 2]],
    [3, 3, 23, 3, 4, [1, 1, 1]],
    [4, 3, 23, 3, 4, [1, 1, 1]],
    [5, 4, 24, 4, 3, [0, 1, 1]],
    [7, 5, 25, 4, 3, [0, 1, 1]],
    [8, 5, 25, 5, 2, [0, 0, 1]],
    [9, 6, 26, 5, 2, [0, 0, 1]],
    [11, 6, 26, 5, 2, [0, 0, 1]],
  ])(
    '§11.61 a difference of %i gives %i battlefields, a strength of %i for 20 units, and %i squares to %i',
    (difference, battlefields, strength, attacking, defending, works) => {
      const start = wonBy(difference, { red: { ...D12, size: 20 }, ...everywhere([]) });
      const digging = until(start, 'terrain-works');
      const { earthworks, removals, definitions } = view(digging, 'blue').decision;
      const { drawn, sides } = engagement(until(digging, 'report'));
      expect(new Set(drawn).size).toBe(battlefields);
      expect([sides.red.strength, sides.blue.strength]).toEqual([strength, 10]);
      expect([sides.red.squares.length, sides.blue.squares.length]).toEqual([attacking, defending]);
      expect([earthworks, removals, definitions]).toEqual(works);
    },
  );

  it('§11.3 each side may buy an Up 1 for it', () => {
    const bidding = once(forced(), { type: 'roll' });
    const state = once(once(bidding, { type: 'pass' }), { type: 'buy' }, [1, 10, 12]);
    expect(engagement(state)).toMatchObject({ attacker: 'blue', difference: 2 });
    expect(nation(state, 'blue').nationalMorale).toBe(26);
  });

  it('§11.61 it waits for an action, even where neither side can buy anything', () => {
    const state = forced({ red: { nationalMorale: 1 }, blue: { nationalMorale: 1 } });
    expect(engagement(once(state, { type: 'roll' }, [3, 1])).attacker).toBe('red');
  });
});

describe('groups off the table', () => {
  it.each([
    [1, ['blue']],
    [3, ['blue']],
    [4, ['red', 'blue']],
    [7, ['red', 'blue']],
    [8, ['red']],
    [10, ['red']],
  ])('§11.61 a first tie on %i, with red then attacking, leaves one off for %j', (tie, late) => {
    const { sides } = engagement(until(engaged({}, [tie, tie, 2, 2, 6, 5]), 'battlefield'));
    expect(['red', 'blue'].filter((player) => sides[player].offBoard)).toEqual(late);
  });

  it('§11.61 a tie is read by its total: a D12+1 that shows 3 ties on 4', () => {
    const tied = engaged({ red: { commander: { die: 'D12+1' } } }, [3, 4, 6, 5]);
    expect(view(tied).pending.at(-1).players).toEqual(['red', 'blue']);
  });

  it('§11.61 a group whose units are all absent is not drawn', () => {
    const tied = engaged({ red: { size: 2 }, absent: ['R1'] }, [9, 9, 6, 5]);
    expect(engagement(roll(tied, [1, 5])).sides.red.offBoard.command).toBe('R-second');
  });

  it('§11.61 example: the third of seven groups is drawn', () => {
    const commands = [1, 2, 3, 4, 5, 6, 7].map((number) => ({
      id: `group-${number}`,
      units: [{ id: `R${number}`, type: 'infantry' }],
    }));
    const { state, rolls } = step(
      engaged({ red: { commands } }, [9, 9, 6, 5]),
      { type: 'roll' },
      [3, 1],
    );
    expect(rolls.map(({ sides }) => sides)).toEqual([7, 10]);
    expect(engagement(state).sides.red.offBoard.command).toBe('group-3');
  });

  it('§11.61 example: a 7 against a 2 forces battle, and tied 5s leave groups 4 and 10 segments away', () => {
    const won = tryFor(position(), 'red-battle', [7, 2], { die: 'D8' });
    expect(nation(won).holdsBattle).toBe(false);
    const tied = roll(act(won, { type: 'force-battle' }), [5, 5, 6, 5]);
    const state = roll(roll(tied, [1, 4]), [1, 10]);
    expect(engagement(state, 'red').sides.red.offBoard.segments).toBe(4);
    expect(engagement(state, 'blue').sides.blue.offBoard.segments).toBe(10);
  });

  it("§11.61 a group comes on at the table's edge in a square of its own, extra ones included", () => {
    const marking = until(engaged(everywhere([]), [9, 9, 6, 5]), 'squares');
    const state = until(marking, 'entries');
    const entry = (x, y) => refusal(state, { type: 'choose-entry', at: { x, y } })?.code;
    expect(engagement(state).sides.red.squares).toContain('A4');
    expect([entry(50, 60), entry(0, 40)]).toEqual([undefined, undefined]);
    expect([entry(108, 40), entry(50, 0), entry(50, 55)]).toEqual(Array(3).fill('bad-entry'));
  });
});

describe('the battlefield', () => {
  it.each([
    ['open', 1, 18],
    ['moderate', 19, 36],
    ['dense', 37, 54],
  ])('§11.12 is drawn, in an area that is %s, from %i to %i', (density, first, last) => {
    const state = roll(roll(engaged({ map: mapOf(density) }), [18]), [1]);
    expect(engagement(state).drawn).toEqual([last, first]);
  });

  it('§11.61 is chosen by the attacker, among all that it has drawn', () => {
    const one = roll(engaged({}, [5, 6]), [1]);
    const choice = (battlefield) => ({ type: 'choose-battlefield', player: 'blue', battlefield });
    expect(refusal(one, choice(19)).code).toBe('not-a-choice');
    const two = roll(one, [1]);
    expect(refusal(two, choice(21)).code).toBe('not-a-choice');
    expect(refusal(two, { type: 'roll' }).code).toBe('choice-made');
    const state = act(act(two, choice(20)), { type: 'choose-edge', player: 'blue', edge: 'north' });
    expect(engagement(state)).toMatchObject({ battlefield: 20, south: 'red' });
  });

  it.each([
    ['open', 'hill', '1111122223'],
    ['open', 'river', '1111112222'],
    ['open', 'town', '2222223333'],
    ['open', 'woods', '1222222223'],
    ['moderate', 'hill', '1112222333'],
    ['moderate', 'river', '1111222223'],
    ['moderate', 'town', '2222223333'],
    ['moderate', 'woods', '1222222333'],
    ['dense', 'hill', '1122233333'],
    ['dense', 'river', '1111222333'],
    ['dense', 'town', '2222223333'],
    ['dense', 'woods', '2222233333'],
  ])('§11.12 if %s, gives a %s the classes %s for the faces of a D10', (density, id, classes) => {
    const terrain = TERRAIN.filter((feature) => feature.id === id);
    const state = until(
      engaged({ map: mapOf(density), ...everywhere(terrain) }),
      'terrain-classes',
    );
    const rolled = [...classes].map((_, index) => engagement(roll(state, [index + 1])).terrain[0]);
    expect(rolled.map((feature) => feature.class).join('')).toBe(classes);
  });
});

describe("the defender's terrain and works", () => {
  const working = until(engaged(everywhere(TERRAIN)), 'terrain-works');
  const ids = (state) => engagement(state).terrain.map(({ id }) => id);
  const remove = (feature) => ({ type: 'remove-feature', feature });
  const dig = (x, y) => ({ type: 'dig', at: { x, y } });

  it('§11.61 an earthwork is Class II, and uses up the choice', () => {
    const state = act(working, dig(70, 10), [2, 1]);
    expect(toAct(working)).toBe('blue');
    expect(engagement(state).terrain.at(-1)).toMatchObject({ kind: 'works', class: 2 });
    expect(decision(state)).toBe('squares-order');
  });

  it('§11.61 a battlefield with the most features is read back with an earthwork more', () => {
    const roads = (length) =>
      Array.from({ length }, (_, index) => ({
        kind: 'road',
        id: `road-${index}`,
        path: [
          { x: 1, y: 50 },
          { x: 2, y: 50 },
        ],
      }));
    const full = until(engaged(everywhere(roads(500))), 'terrain-works');
    const dug = act(full, dig(70, 10), [2, 1]);
    expect(engagement(dug).terrain).toHaveLength(501);
    expect(seasonOfBattle.codecs.state.is(JSON.parse(JSON.stringify(dug)))).toBe(true);
    expect(() => engaged(everywhere(roads(501)))).toThrow('0 to 500 items');
  });

  it("§11.61 all of an earthwork lies in the defender's half, on the table and clear of towns and rivers", () => {
    expect(refusal(working, dig(70, 28))).toBeUndefined();
    for (const site of [dig(70, 29), dig(70, 40), dig(2, 10), dig(60, 20), dig(90, 10)])
      expect(refusal(working, site).code).toBe('bad-site');
  });

  it('§11.61 an earthwork is not dug on other works', () => {
    const redoubt = { kind: 'works', id: 'redoubt', outline: rectangle(66, 8, 8, 4), class: 3 };
    const state = until(engaged(everywhere([redoubt])), 'terrain-works');
    expect(refusal(state, dig(72, 10)).code).toBe('bad-site');
  });

  it('§11.61 removing a feature rules out the other two choices', () => {
    const state = act(working, remove('woods'));
    expect(ids(state)).not.toContain('woods');
    expect(new Set(legal(state).map(({ type }) => type))).toEqual(
      new Set(['remove-feature', 'pass']),
    );
  });

  it('§11.61 a river takes its bridges with it, and a hill its higher contours', () => {
    expect(ids(act(working, remove('river')))).toEqual(['hill', 'crest', 'woods', 'town']);
    expect(ids(act(working, remove('hill')))).toEqual(['woods', 'town', 'river', 'bridge']);
    expect(ids(act(working, remove('crest')))).toContain('hill');
  });

  it('§11.61 defining a feature sets its class, and a town is never Class I', () => {
    const [{ feature, class: value }] = legal(working, 'define-feature');
    const state = act(working, { type: 'define-feature', feature, class: value });
    expect(engagement(state).terrain[0]).toMatchObject({ id: feature, class: value });
    expect(refusal(state, { type: 'define-feature', feature: 'town', class: 1 }).rule).toBe(
      '§11.12',
    );
    expect(refusal(state, remove('woods')).code).toBe('choice-made');
    expect(legal(state, 'define-feature').map((action) => action.feature)).not.toContain(feature);
  });
});

describe('Operational Initiative', () => {
  const holding = (nations) => engaged({ nations });
  const spend = (state, on) => act(state, { type: 'spend-initiative', on });
  const orienting = (state) => toAct(until(drawnAll(state), 'orientation'));

  it('§11.5 lets the defender choose the edges, unless the attacker spends one on that too', () => {
    const held = { initiatives: [1] };
    expect(orienting(spend(holding({ blue: held }), 'orientation'))).toBe('blue');
    const both = holding({ red: held, blue: held });
    expect(orienting(spend(spend(both, 'orientation'), 'orientation'))).toBe('red');
  });

  it('§11.5 gives the squares that each card was won with', () => {
    const state = spend(spend(holding({ red: { initiatives: [2, 1] } }), 'squares'), 'squares');
    expect(engagement(state).sides.red.squaresDue).toBe(2 + 2 + 1);
    expect(decision(state)).toBe('battlefield');
  });
});

describe('extra squares', () => {
  const rolling = (settings) => until(engaged({ ...everywhere([]), ...settings }), 'terrain-works');
  const marking = act(pass(rolling(), [1, 2]), { type: 'choose-order', first: false });
  const mark = (square) => ({ type: 'mark-square', square });

  it.each([
    ['light-cavalry', [12, 10]],
    ['light-infantry', [12, 10]],
    ['irregulars', [12, 10]],
    ['medium-artillery', [10, 10]],
  ])('§11.62 with one unit of %s more, the commanders roll %j sides', (type, sides) => {
    const { rolls } = step(rolling({ red: { units: { R1: { type } } } }), { type: 'pass' }, [2, 1]);
    expect(rolls.map((die) => die.sides)).toEqual(sides);
  });

  it('§11.62 horse that miss the battle are not counted', () => {
    const state = rolling({ red: { units: { R1: { type: 'light-cavalry' } } }, absent: ['R1'] });
    expect(step(state, { type: 'pass' }, [2, 1]).rolls.map((die) => die.sides)).toEqual([10, 10]);
  });

  it('§11.62 a tie is thrown again, and the higher roll says who marks first', () => {
    expect(toAct(pass(rolling(), [3, 3, 1, 2]))).toBe('blue');
    expect([toAct(marking), decision(marking)]).toEqual(['red', 'squares']);
  });

  it("§11.62 each shares a side with one of its army's squares, and may touch the enemy's", () => {
    expect(refusal(marking, mark('C3')).code).toBe('not-a-choice');
    const second = act(act(marking, mark('c4')), mark('C2'));
    expect(refusal(second, mark('D3')).code).toBe('not-a-choice');
    const third = act(second, mark('C3'));
    expect(engagement(third).sides.red.squares).toEqual(['C4', 'C3']);
    expect(refusal(third, mark('C3')).code).toBe('not-a-choice');
  });

  it('§11.62 the sides take turns until one has no more', () => {
    const order = [];
    for (let state = marking; decision(state) === 'squares'; state = act(state, legal(state)[0]))
      order.push(toAct(state));
    expect(order).toEqual(['red', 'blue', 'red', 'blue', 'blue', 'blue', 'blue']);
  });

  it('§11.63 the winner of the same roll says who deploys first', () => {
    const state = until(marking, 'deployment-order');
    expect(seasonOfBattle.toAct(state)).toEqual(['blue']);
    expect(engagement(act(state, { type: 'choose-order', first: true })).deploysFirst).toBe('blue');
  });
});

describe('strength', () => {
  function strengthOf(size, difference, face, settings) {
    const start = wonBy(difference, { red: { ...D12, size }, ...everywhere([]), ...settings });
    const state = once(until(start, 'strength'), { type: 'roll' }, [face]);
    return engagement(state).sides.red.strength;
  }

  it('§11.64 example: 27 units with 20% more count as 33 on a 1 to 4, and else as 32', () => {
    expect([2, 4, 5, 10].map((face) => strengthOf(27, 5, face))).toEqual([33, 33, 32, 32]);
  });

  it('§11.64 supply and the set-up roll add up', () => {
    const nations = { red: { supply: -5 } };
    expect([8, 9].map((face) => strengthOf(18, 3, face, { nations }))).toEqual([20, 19]);
  });

  it('§11.64 13 units with 5% less are the printed 12.4', () => {
    const nations = { red: { supply: -5 } };
    expect([4, 5].map((face) => strengthOf(13, 1, face, { nations }))).toEqual([13, 12]);
  });

  it('§11.64 the defender has its supply too, and an absent unit does not count', () => {
    const settings = { absent: ['R1'], nations: { blue: { supply: 10 } }, ...everywhere([]) };
    const { sides } = engagement(until(engaged(settings), 'report'));
    expect([sides.red.strength, sides.blue.strength]).toEqual([9, 11]);
  });
});
