import { describe, expect, test } from 'vitest';
import { centreOf, cornersOf, hexAtPoint, letteredLabels } from '../../src/hex/index.js';
import { sideBetween } from '../../src/hex/index.js';
import { filled, HEADER, jsonLayer, labelsOf, layer, outlineOf, read } from './maps.js';
import { STAGGERS, tmj, tmx } from './maps.js';

const keysOf = (points) => points.map(({ x, y }) => `${x},${y}`).sort();

function endless(chunks, header = {}) {
  return read(tmj({ ...header, infinite: true, layers: [{ type: 'tilelayer', chunks }] }));
}

const single = (x, y) => ({ x, y, width: 1, height: 1, data: [1] });

const CASES = STAGGERS.flatMap((stagger) =>
  [
    { left: 0, top: 0, tilewidth: 14, tileheight: 12, hexsidelength: 6 },
    { left: -3, top: -2, tilewidth: 60, tileheight: 24, hexsidelength: 4 },
    { left: -2, top: -7, tilewidth: 32, tileheight: 48, hexsidelength: 28 },
    { left: 5, top: 3, tilewidth: 16, tileheight: 16, hexsidelength: 8 },
  ].map((measures) => ({ ...HEADER, ...stagger, ...measures })),
);

describe.each(CASES)('stagger $staggeraxis $staggerindex from ($left, $top)', (header) => {
  const { left, top } = header;
  const data = filled(4, 4).flat();
  const { board, geometry, cellAtTile } = endless(
    [{ x: left, y: top, width: 4, height: 4, data }],
    header,
  );
  const tiles = data.map((_, index) => {
    const [x, y] = [left + (index % 4), top + Math.floor(index / 4)];
    return { cell: cellAtTile(x, y), outline: outlineOf(x, y, header) };
  });

  test('hexes have the corners that Tiled draws', () => {
    for (const { cell, outline } of tiles) {
      expect(keysOf(cornersOf(board.hex(cell), geometry))).toEqual(keysOf(outline));
    }
  });

  test('hexes are neighbours just when they share two corners, which end their hexside', () => {
    for (const [a, b] of tiles.flatMap((one) => tiles.map((other) => [one, other]))) {
      const shared = keysOf(a.outline).filter((key) => keysOf(b.outline).includes(key));
      expect(board.areAdjacent(a.cell, b.cell)).toBe(shared.length === 2);
      if (shared.length !== 2) continue;
      expect(keysOf(sideBetween(board.hex(a.cell), board.hex(b.cell), geometry))).toEqual(shared);
    }
  });

  test('a hex holds the points just inside its corners and sides', () => {
    for (const { cell, outline } of tiles) {
      const centre = centreOf(board.hex(cell), geometry);
      const middles = outline.map(({ x, y }, index) => {
        const next = outline[(index + 1) % 6];
        return { x: (x + next.x) / 2, y: (y + next.y) / 2 };
      });
      for (const { x, y } of [centre, ...outline, ...middles]) {
        const inside = { x: x + (centre.x - x) / 1000, y: y + (centre.y - y) / 1000 };
        expect(board.cellAt(hexAtPoint(inside, geometry))).toBe(cell);
      }
    }
  });
});

test('a tile of odd measures is drawn on whole pixels', () => {
  const header = { tilewidth: 55, tileheight: 57, hexsidelength: 28, staggeraxis: 'y' };
  const { board, geometry, cellAtTile } = read(tmx(layer(filled(11, 11)), header));
  expect(centreOf(board.hex(cellAtTile(10, 10)), geometry)).toEqual({ x: 567, y: 448 });
});

test.each([
  ['1.8.2', 22],
  ['1.10.0', 22],
  ['1.10.1', 23],
  ['1.11.0', 23],
])('Tiled %s puts columns of odd measures %d pixels apart', (tiledversion, spacing) => {
  const header = { tiledversion, tilewidth: 33, hexsidelength: 13 };
  const { board, geometry } = read(tmx(layer([[1, 1]]), header));
  const [first, second] = board.cells.map((cell) => centreOf(board.hex(cell), geometry));
  expect(second.x - first.x).toBe(spacing);
});

describe('labels', () => {
  test("count from Tiled's first tile, whether or not it is painted", () => {
    const rows = [
      [0, 0, 0],
      [0, 1, 1],
    ];
    expect(labelsOf(read(tmx(layer(rows))))).toEqual(['0202', '0302']);
  });

  test('count from the leftmost and topmost tiles where those are negative', () => {
    expect(labelsOf(endless([single(-20, 4), single(1, -5)]))).toEqual(['0110', '2201']);
  });

  test('have more digits past 99', () => {
    expect(labelsOf(endless([single(98, 98)]))).toEqual(['9999']);
    const map = endless([single(0, 0), single(99, 4)]);
    expect(labelsOf(map)).toEqual(['001001', '100005']);
    expect(map.board.find(' 100005 ')).toBe(1);
    expect(labelsOf(endless([single(-5000, 0), single(5000, 0)]))[1]).toBe('1000100001');
  });

  test("may be the caller's", () => {
    const map = read(tmj({ layers: [jsonLayer(filled(2, 2))] }), { labelling: letteredLabels });
    expect(labelsOf(map)).toEqual(['A1', 'B1', 'A2', 'B2']);
  });
});
