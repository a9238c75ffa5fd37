import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { attack, codeOf, game, listed, refusalOf, seen } from './positions.js';

const columnOf = (half, index) => half + String.fromCharCode(65 + index);

function openHalf(half, width, rows) {
  const city = `${columnOf(half, 1)}1`;
  return {
    columns: Array.from({ length: width }, (_, index) => columnOf(half, index)),
    rows,
    cities: [[city]],
    terrain: { beach: [], woods: [], mountain: [], river: [], sea: [] },
    roads: [],
    rivers: [],
    freezeArea: [],
    installations: { supply: [], supplyCitiesOnly: [], camp: city, rocket: city, icbm: city },
  };
}

/** Red's combat phase on open ground. `stackAt(column, number)` has an R or a B for each unit there. */
function field(width, rows, stackAt, optionalRules = {}) {
  const units = [];
  for (let column = 1; column < width - 1; column++) {
    for (let number = Math.ceil(column / 2); number < Math.floor(column / 2) + rows; number++) {
      const at = `${columnOf('X', column)}${number}`;
      for (const [index, side] of [...stackAt(column, number)].entries()) {
        const player = side === 'R' ? 'red' : 'blue';
        units.push({ id: `${side}-${at}-${index}`, player, type: 'infantry', at });
      }
    }
  }
  const maps = { red: openHalf('X', width, rows), blue: openHalf('Y', width, rows) };
  return game({ maps, optionalRules, position: { phase: 'combat', units } });
}

it('§9.1 a front of 279 units is divided, and each of its battles is checked', () => {
  const state = field(5, 140, (column) => ['', 'R', 'B', ''][column]);
  // 139 attackers zigzag between 140 defenders, so either takes one or both of its two neighbours.
  expect(listed(state, 'attack')).toHaveLength(551);
  expect(refusalOf(state, attack(['R-XB1-0'], ['XC2']))).toMatchObject({
    code: 'leaves-unfought',
    details: { units: ['R-XB2-0', 'B-XC1-0'] },
  });
});

it('§9.1 a battle is refused for what it leaves at the far end of a long front', () => {
  // Each attacker stands between two defenders, and one more at the end has a single one.
  const state = field(5, 140, (column, number) => (column === 2 ? 'BR'[(number + 1) % 2] : ''));
  expect(codeOf(state, attack(['R-XC138-0'], ['XC137']))).toBeUndefined();
  expect(codeOf(state, attack(['R-XC138-0'], ['XC139']))).toBe('leaves-unfought');
});

it('§9.1 the phase can be completed in a lattice that is too tangled to search in full', () => {
  const state = field(15, 14, (column, number) => ['B', 'R', ''][(column + number) % 3]);
  expect(listed(state, 'attack').length).toBeGreaterThan(0);
  expect(seen(kriegspiel.playout(state, 1, 500).state)).not.toMatchObject({
    turn: 1,
    toMove: 'red',
  });
});

it('§26.2 eighteen units around one hex make one battle', () => {
  const stackAt = (column, number) => {
    const [across, down] = [column - 3, number - 5];
    const distance = Math.max(Math.abs(across), Math.abs(down), Math.abs(across - down));
    return ['B', 'RRR'][distance] ?? '';
  };
  const battles = listed(field(7, 8, stackAt, { stacking: { limit: 3 } }), 'attack');
  expect(battles.map(({ attackers }) => attackers.length)).toEqual([18]);
});
