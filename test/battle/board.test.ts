import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { destinations, game, position, rules, seen } from './positions.js';
import { distance, halfTurn, HEXES, hexside, neighbours } from './printed-board.js';

const LAYOUTS = {
  standard: {},
  a: { optionalRules: { 'alternative-setups': { setup: 'a' } } },
  b: { optionalRules: { 'alternative-setups': { setup: 'b' } } },
  c: { optionalRules: { 'alternative-setups': { setup: 'c' } } },
};

const { board, tiles } = seen(game()).rules;

/** The hexes that touch a river, if only at a corner. */
const BANKS = board.rivers.flatMap((side) => {
  const [a, b] = side.split('|');
  return [a, b, ...neighbours(a).filter((hex) => neighbours(b).includes(hex))];
});

/** The distances between a tile's hexes, which stay the same wherever it lies. */
const outline = (hexes) =>
  hexes
    .flatMap((a) => hexes.map((b) => distance(a, b)))
    .sort()
    .join();

/** Whether some hexes can be covered exactly by tiles of some shapes. */
function canTile(hexes, [shape, ...rest]) {
  if (!shape) return hexes.length === 0;
  const grow = (piece, candidates) =>
    piece.length === shape.length
      ? outline(piece) === outline(shape) &&
        canTile(
          hexes.filter((hex) => !piece.includes(hex)),
          rest,
        )
      : candidates.some((hex, i) => grow([...piece, hex], candidates.slice(i + 1)));
  return grow([], hexes);
}

describe('the board', () => {
  it('§2.1 it has 126 hexes, each next to those that its label implies', () => {
    expect(HEXES).toHaveLength(126);
    for (const hex of HEXES) {
      const state = position({ foot: `red infantry ${hex}` }, rules('ignore-rivers'));
      expect(destinations(state, 'foot')).toEqual(neighbours(hex));
    }
    expect(neighbours('0505')).toEqual(expect.arrayContaining(['0605', '0606']));
  });

  it('§2.1 it has two matching rivers, each with a bridge', () => {
    const images = board.rivers.map((side) => hexside(...side.split('|').map(halfTurn)));
    expect(images.toSorted()).toEqual(board.rivers.toSorted());
    expect(board.bridges).toEqual(['0208|0209', '1004|1005']);
    expect(board.rivers).toEqual(
      expect.arrayContaining([...board.bridges, '0307|0308', '0904|0905']),
    );
    expect(BANKS).toEqual(expect.arrayContaining(['0408', '0805']));
  });

  it('§2.1 the terrain stays as it was laid', () => {
    const start = game();
    expect(seen(battle.playout(start, 1, 300).state).terrain).toEqual(seen(start).terrain);
  });
});

describe.each(Object.entries(LAYOUTS))('set-up %s', (_, options) => {
  const { terrain, units } = seen(game(options));
  const covered = Object.values(terrain).flat();

  it('§4.3 it is the same after a half turn', () => {
    for (const hexes of Object.values(terrain))
      expect(hexes.map(halfTurn).sort()).toEqual(hexes.toSorted());
    expect(halfTurn(units[0].at)).toBe(units[1].at);
  });

  it('§4.3 nothing is on an edge, and no tile touches a river', () => {
    const used = [...covered, ...units.map(({ at }) => at)];
    expect(used.filter((hex) => neighbours(hex).length < 6)).toEqual([]);
    expect(covered.filter((hex) => BANKS.includes(hex))).toEqual([]);
  });

  it('§4.3 the headquarters are in the clear, behind their set-up lines', () => {
    const { at } = units.find(({ player }) => player === 'red');
    expect(covered).not.toContain(at);
    expect(Number(at.slice(2))).toBeLessThanOrEqual(board.setupRows);
  });

  it('§2 it is made of the eight tiles', () => {
    for (const [kind, hexes] of Object.entries(terrain)) {
      const shapes = Object.values(tiles)
        .filter((tile) => tile.terrain === kind)
        .flatMap(({ shape }) => [shape, shape]);
      expect(canTile(hexes, shapes), kind).toBe(true);
    }
  });
});

it('§4.3 the alternative set-ups differ from the standard one and from each other', () => {
  const terrains = Object.values(LAYOUTS).map((options) =>
    JSON.stringify(seen(game(options)).terrain),
  );
  expect(new Set(terrains).size).toBe(4);
});
