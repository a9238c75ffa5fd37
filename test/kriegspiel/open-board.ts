import { game } from './positions.js';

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

/** Red's combat phase on an open board. `stackAt(column, number)` has an R or a B for each unit there. */
export function openBoard(width, rows, stackAt, optionalRules = {}) {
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

/**
 * Red's combat phase around XE6, with stacks of up to three. `rings` has the stacks at each distance
 * from there: one for all of its hexes, or one for each in turn, column by column.
 */
export function encircled(...rings) {
  const seen = rings.map(() => 0);
  const stackAt = (column, number) => {
    const [across, down] = [column - 4, number - 6];
    const distance = Math.max(Math.abs(across), Math.abs(down), Math.abs(across - down));
    const stacks = (rings[distance] ?? '').split(',');
    return stacks[seen[distance]++ % stacks.length] ?? '';
  };
  return openBoard(9, 10, stackAt, { stacking: { limit: 3 } });
}
