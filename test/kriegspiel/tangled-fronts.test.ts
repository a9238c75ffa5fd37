import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/index.js';
import { openBoard } from './open-board.js';
import { attack, battlesOffered, codeOf, listed, seen } from './positions.js';

const placeOf = (hex) => [hex.charCodeAt(1), Number(hex.slice(2))];

function touch(a, b) {
  const [across, down] = [0, 1].map((axis) => placeOf(a)[axis] - placeOf(b)[axis]);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across - down)) === 1;
}

const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]).slice(1);

function hangTogether(hexes) {
  const group = hexes.slice(0, 1);
  for (const member of group) {
    group.push(...hexes.filter((hex) => !group.includes(hex) && touch(member, hex)));
  }
  return group.length === hexes.length;
}

/** §9.1, §9.2 Every battle that could be fought, with the units and hexes that it uses up. */
function battlesIn({ units }) {
  const reds = units.filter(({ player }) => player === 'red');
  const held = units.filter(({ player }) => player === 'blue').map(({ at }) => at);
  const groups = reds.flatMap(({ at }) => subsets(held.filter((hex) => touch(at, hex))));
  const unbroken = new Map(groups.filter(hangTogether).map((hexes) => [hexes.join(), hexes]));
  return [...unbroken.values()].flatMap((hexes) => {
    const able = reds.filter(({ at }) => hexes.every((hex) => touch(at, hex)));
    return subsets(able.map(({ id }) => id)).map((ids) => ({
      name: `${ids.toSorted().join('+')} ${hexes.toSorted().join('+')}`,
      uses: [...ids, ...hexes],
    }));
  });
}

/** The battles that are in some exact cover of the front, by trying them all. */
function legalBattles(battles) {
  const parties = [...new Set(battles.flatMap(({ uses }) => uses))];
  const bit = (index) => 1n << BigInt(index);
  const masks = battles.map(({ uses }) =>
    uses.reduce((mask, party) => mask | bit(parties.indexOf(party)), 0n),
  );
  const legal = new Set();
  const known = new Map([[0n, true]]);
  const canCover = (left) => {
    if (known.has(left)) return known.get(left);
    const first = left & -left;
    const ways = battles.filter(
      (_, index) =>
        masks[index] & first &&
        (masks[index] & left) === masks[index] &&
        canCover(left ^ masks[index]),
    );
    for (const { name } of ways) legal.add(name);
    known.set(left, ways.length > 0);
    return ways.length > 0;
  };
  return canCover(bit(parties.length) - 1n) ? [...legal].sort() : null;
}

it('§9.1 in a tangle, the battles on offer are exactly those of some division', () => {
  let divisible = 0;
  const mixes = fc.constantFrom('RBB', 'RBBB', 'RRBBB-', 'RBBB-', 'RB');
  const property = fc.property(fc.nat(), mixes, (seed, mix) => {
    const random = createRandom(seed);
    const state = openBoard(7, 5, () => random.pick([...mix]).replace('-', ''));
    const legal = legalBattles(battlesIn(seen(state)));
    if (!legal) {
      const isApart = ({ targets }) => !hangTogether(targets);
      return void expect(listed(state, 'attack').some(isApart)).toBe(true);
    }
    divisible++;
    expect(battlesOffered(state)).toEqual(legal);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(divisible).toBeGreaterThan(30);
});

it('§9.1 where each of many attackers is needed for a hex of its own, no two may gang up', () => {
  // No two defenders touch, and there are as many of them as there are attackers.
  const state = openBoard(17, 15, (column, number) => {
    const isInside = number >= 8 && number < 14;
    return isInside ? ['B', 'R', ''][(column + number) % 3] : '';
  });
  const { units } = seen(state);
  const reds = units.filter(({ player }) => player === 'red');
  const pairs = units
    .filter(({ player }) => player === 'blue')
    .map(({ at }) => [at, reds.filter((red) => touch(red.at, at)).slice(0, 2)])
    .filter(([, beside]) => beside.length === 2);
  expect([reds.length, units.length]).toEqual([30, 60]);
  const codes = pairs.map(([hex, [a, b]]) => codeOf(state, attack([a.id, b.id], [hex])));
  expect(new Set(codes)).toEqual(new Set(['leaves-unfought']));
});

it('§9.1 a tangle of 500 units has its battles listed', () => {
  const random = createRandom(1);
  const state = openBoard(25, 23, () => random.pick(['R', 'B']));
  expect(seen(state).units.length).toBeGreaterThan(500);
  expect(listed(state, 'attack').length).toBeGreaterThan(500);
});
