import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  centreOf,
  cornersOf,
  createBoard,
  fieldOfView,
  findHexside,
  hexsideLabel,
  lineOfSight,
  numericLabels,
  rectangle,
  sideBetween,
} from '../../src/hex/index.js';

const FLAT = { orientation: 'flat', shifted: 'even' };
const boardOf = (grid, offsets = rectangle(7, 7)) =>
  createBoard({ grid, labelling: numericLabels, offsets });

/** Whether two labels see each other, which must be the same from both ends. */
function sees(from, to, { woods = [], walls = [], holes = [], ...settings } = {}) {
  const offsets = rectangle(7, 7).filter((offset) => !holes.includes(numericLabels.format(offset)));
  const board = boardOf(FLAT, offsets);
  const rule = {
    blocks: (cell) => woods.includes(board.label(cell)),
    blocksHexside: (a, b) => walls.includes(hexsideLabel(board, [a, b])),
    ...settings,
  };
  expect(walls.filter((wall) => !findHexside(board, wall))).toEqual([]);
  const [a, b] = [board.find(from), board.find(to)];
  expect(lineOfSight(board, b, a, rule)).toBe(lineOfSight(board, a, b, rule));
  return lineOfSight(board, a, b, rule);
}

describe('rulings', () => {
  test('a hex between blocks, and the two ends do not', () => {
    expect(sees('0101', '0103', { woods: ['0102'] })).toBe(false);
    expect(sees('0101', '0103', { woods: ['0101', '0103'] })).toBe(true);
    expect(sees('0101', '0101', { woods: ['0101'] })).toBe(true);
  });

  test('along a hexside both hexes must block, unless either is asked for', () => {
    expect(sees('0102', '0302', { woods: ['0201'] })).toBe(true);
    expect(sees('0102', '0302', { woods: ['0201', '0202'] })).toBe(false);
    expect(sees('0102', '0502', { woods: ['0201', '0402'] })).toBe(true);
    expect(sees('0102', '0302', { woods: ['0202'], alongHexside: 'either' })).toBe(false);
  });

  test('a blocking hexside stops a line that crosses it, even between neighbours', () => {
    expect(sees('0101', '0102', { walls: ['0101|0102'] })).toBe(false);
    expect(sees('0102', '0302', { walls: ['0102|0201'] })).toBe(true);
    expect(sees('0102', '0302', { walls: ['0102|0201', '0202|0302'] })).toBe(false);
    expect(sees('0102', '0302', { walls: ['0102|0201'], woods: ['0202'] })).toBe(false);
  });

  test('a blocking hexside stops a line along it only under either', () => {
    expect(sees('0102', '0302', { walls: ['0201|0202'] })).toBe(true);
    expect(sees('0102', '0302', { walls: ['0201|0202'], alongHexside: 'either' })).toBe(false);
  });

  test('through a corner, a line passes from one hex to the next and not through the third', () => {
    expect(sees('0101', '0205', { woods: ['0202'], alongHexside: 'either' })).toBe(true);
    expect(sees('0101', '0205', { walls: ['0103|0203'] })).toBe(false);
  });

  test('a hole is clear, unless holes block', () => {
    expect(sees('0101', '0103', { holes: ['0102'] })).toBe(true);
    expect(sees('0101', '0103', { holes: ['0102'], holesBlock: true })).toBe(false);
    expect(sees('0101', '0301', { woods: ['0201'] })).toBe(true);
    expect(sees('0101', '0301', { woods: ['0201'], holesBlock: true })).toBe(false);
  });

  test('a misspelt setting and a missing cell are refused', () => {
    expect(() => sees('0101', '0103', { alongHexside: 'any' })).toThrow('"both" or "either"');
    expect(() => fieldOfView(boardOf(FLAT), 49, { blocks: () => false })).toThrow('no cell 49');
  });
});

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const crosses = ([a, b], [c, d]) =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
const edgesOf = (corners) => corners.map((corner, index) => [corner, corners[(index + 1) % 6]]);

/** The same segment, a hair to one side. */
function shifted([a, b], by) {
  const [x, y] = [by * (a.y - b.y), by * (b.x - a.x)];
  return [a, b].map((end) => ({ x: end.x + x, y: end.y + y }));
}

/** The cells that a segment passes through, and the pairs that it passes between, by plain geometry. */
function surveyOf(board, from, to) {
  const geometry = { orientation: board.grid.orientation, radius: 1 };
  const segment = [from, to].map((cell) => centreOf(board.hex(cell), geometry));
  const others = board.cells.filter((cell) => cell !== from && cell !== to);
  const [left, right] = [1e-7, -1e-7].map((by) =>
    others.filter((cell) =>
      edgesOf(cornersOf(board.hex(cell), geometry)).some((edge) =>
        crosses(shifted(segment, by), edge),
      ),
    ),
  );
  const isOnLine = (point) => Math.abs(turn(...segment, point)) < 1e-9;
  const hasSideOnLine = (cell) => cornersOf(board.hex(cell), geometry).filter(isOnLine).length > 1;
  const through = left.filter((cell) => right.includes(cell));
  const beside = [...left, ...right].filter((at) => !through.includes(at) && hasSideOnLine(at));
  const pairs = beside.map((cell) => beside.filter((other) => board.distance(cell, other) <= 1));
  return { segment, geometry, through, pairs };
}

const check = (...args) => fc.assert(fc.property(...args), { seed: 20, numRuns: 400 });

describe.each([FLAT, { orientation: 'pointy', shifted: 'odd' }])('$orientation hexes', (grid) => {
  const board = boardOf(grid, rectangle(12, 12));
  const inland = board.cells.filter((cell) => !board.isEdge(cell));
  const end = fc.noBias(fc.constantFrom(...inland));

  test('each hex blocks just the lines that pass through its polygon', () => {
    check(end, end, (from, to) => {
      const { through, pairs } = surveyOf(board, from, to);
      const blockers = (alongHexside) =>
        board.cells.filter(
          (wood) => !lineOfSight(board, from, to, { blocks: (at) => at === wood, alongHexside }),
        );
      expect(blockers('both')).toEqual(through);
      expect(new Set(blockers('either'))).toEqual(new Set([...through, ...pairs.flat()]));
      for (const pair of pairs) {
        expect(lineOfSight(board, from, to, { blocks: (at) => pair.includes(at) })).toBe(false);
      }
    });
  });

  test('a hexside blocks the lines that cross it, and none that miss it', () => {
    check(end, end, (from, to) => {
      const { segment, geometry, through } = surveyOf(board, from, to);
      for (const a of [from, ...through]) {
        for (const b of board.neighbours(a)) {
          const side = sideBetween(board.hex(a), board.hex(b), geometry);
          const [left, right] = [1e-7, -1e-7].map((by) => crosses(shifted(segment, by), side));
          if (left !== right) continue;
          const blocksHexside = (...cells) => cells.includes(a) && cells.includes(b);
          expect(lineOfSight(board, from, to, { blocks: () => false, blocksHexside })).toBe(!left);
        }
      }
    });
  });

  test('no line leaks through a closed wall', () => {
    check(end, fc.integer({ min: 0, max: 3 }), end, (centre, radius, from) => {
      const isInside = (cell) => board.distance(centre, cell) <= radius;
      const rule = { blocks: () => false, blocksHexside: (a, b) => isInside(a) !== isInside(b) };
      const seen = fieldOfView(board, from, rule).filter((cell) => inland.includes(cell));
      expect(seen.filter((cell) => isInside(cell) !== isInside(from))).toEqual([]);
    });
  });

  test('a field of view holds the cells in range that see its centre', () => {
    const settings = fc.record({
      alongHexside: fc.constantFrom('both', 'either'),
      holesBlock: fc.boolean(),
    });
    check(end, fc.uniqueArray(end), fc.nat(12), settings, (from, woods, range, setting) => {
      const rule = {
        ...setting,
        blocks: (cell) => woods.includes(cell),
        blocksHexside: (a, b) => (3 * a + b) % 17 === 0,
      };
      const seers = board.cells.filter(
        (cell) => board.distance(cell, from) <= range && lineOfSight(board, cell, from, rule),
      );
      expect(fieldOfView(board, from, rule, range)).toEqual(seers);
    });
  });
});
