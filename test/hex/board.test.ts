import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createBoard,
  DIRECTIONS,
  disc,
  hex,
  letteredLabels,
  numericLabels,
  pathTo,
  rectangle,
  ring,
  toOffset,
} from '../../src/hex/index.js';
import { apart, forAll, GRIDS, honeycombHex, RADIUS } from './grids.js';

const FLAT = { orientation: 'flat', shifted: 'even' };
const boardOf = (offsets, grid = FLAT, labelling = numericLabels) =>
  createBoard({ grid, labelling, offsets });

const steps = (budget) => ({ budget, cost: () => 1 });

test('a rectangle is numbered column by column', () => {
  const board = boardOf(rectangle(2, 3));
  expect(board.cells.map(board.label)).toEqual(['0101', '0102', '0103', '0201', '0202', '0203']);
});

test('a label is found as people type it, if the board has the hex', () => {
  const board = boardOf(rectangle(20, 30), FLAT, letteredLabels);
  expect(board.label(board.find(' dd17 '))).toBe('DD17');
  expect(board.find('a1')).toBe(0);
  for (const label of ['EE17', 'A21', 'A0', '', 'constructor']) {
    expect(board.find(label)).toBeUndefined();
  }
  expect(board.cellAt(hex(-5, 0))).toBeUndefined();
});

test('a cell that the board lacks is a bug', () => {
  expect(() => boardOf(rectangle(2, 2)).label(4)).toThrow('The board has no cell 4.');
  expect(() => boardOf(rectangle(2, 2)).neighbours(-1)).toThrow(RangeError);
});

test('a plan may not have a hex twice', () => {
  expect(() => boardOf([...rectangle(2, 2), { column: 1, row: 2 }])).toThrow('hex 0102 twice');
});

test.each([
  ['numeric', numericLabels, 100, 1],
  ['numeric', numericLabels, 1, 100],
  ['numeric', numericLabels, -2, -1],
  ['numeric', numericLabels, 1.5, 1],
  ['lettered', letteredLabels, -2, 1],
  ['lettered', letteredLabels, 1, 0],
  ['lettered', letteredLabels, 1, -40],
])('%s labels that cannot be read back are refused: %#', (_name, labelling, column, row) => {
  expect(() => boardOf([{ column, row }], FLAT, labelling)).toThrow(
    `The hex in column ${column}, row ${row} would be labelled`,
  );
});

test('numeric labels may count from 0', () => {
  expect(boardOf([{ column: 0, row: 0 }]).label(0)).toBe('0000');
});

test('a board is not changed through its plan, or through what it hands out', () => {
  const [offsets, grid] = [rectangle(3, 3), { ...FLAT }];
  const board = boardOf(offsets, grid);
  offsets.reverse()[0].column = 9;
  grid.shifted = 'odd';
  board.neighbours(4).length = 0;
  expect(() => board.hex(4).q++).toThrow(TypeError);
  expect(() => DIRECTIONS.reverse()).toThrow(TypeError);
  expect(board.cells.map(board.offset)).toEqual(rectangle(3, 3));
  expect(board.grid).toEqual(FLAT);
  expect(board.reachable(4, steps(1))).toHaveLength(7);
});

test('a board has at most 40,000 hexes', () => {
  const offsets = rectangle(200, 200);
  expect(boardOf(offsets, FLAT, letteredLabels).cells.length).toBe(40_000);
  expect(() => boardOf([...offsets, { column: 201, row: 1 }])).toThrow('at most 40000');
});

describe.each(GRIDS)('$orientation hexes with $shifted lines shifted', (grid) => {
  const Theirs = honeycombHex(grid);
  const middle = hex(10, 10);
  const shaped = (places) =>
    boardOf(
      places.map((place) => toOffset(place, grid)),
      grid,
    );

  test('on any outline, the lookups agree with each other', () => {
    forAll(fc.shuffledSubarray(rectangle(5, 5)), (offsets) => {
      const board = boardOf(offsets, grid);
      expect(board.cells.map(board.offset)).toEqual(offsets);
      expect(board.cells.map(board.label).map(board.find)).toEqual(board.cells);
      expect(board.cells.map(board.hex).map(board.cellAt)).toEqual(board.cells);
    });
  });

  test('on any outline, cells are neighbours just when their hexes touch', () => {
    forAll(fc.shuffledSubarray(rectangle(5, 5)), (offsets) => {
      const board = boardOf(offsets, grid);
      const centres = offsets.map(({ column, row }) => new Theirs({ col: column, row }));
      const touch = (a, b) => a !== b && apart(centres[a], centres[b]) < 2 * RADIUS;
      const each = (holds) => board.cells.map((a) => board.cells.filter((b) => holds(a, b)).join());
      const expected = each(touch);
      const listed = board.cells.map((a) => board.neighbours(a).toSorted((b, c) => b - c));
      expect(listed.map(String)).toEqual(expected);
      expect(each(board.areAdjacent)).toEqual(expected);
      expect(each((a, b) => board.distance(a, b) === 1)).toEqual(expected);
    });
  });

  test('the edge of a board includes the shores of a hole', () => {
    const board = shaped(disc(middle, 3).slice(1));
    const inland = board.cells.filter((cell) => !board.isEdge(cell));
    expect(inland.map(board.hex)).toEqual(ring(middle, 2));
  });

  test('in the open, a unit reaches the hexes within its allowance', () => {
    const board = boardOf(rectangle(7, 6), grid);
    forAll(fc.constantFrom(...board.cells), fc.nat(5), (start, budget) => {
      const reached = board.reachable(start, steps(budget));
      const within = board.cells.filter((cell) => board.distance(start, cell) <= budget);
      expect(reached.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual(within);
      expect(reached.every(({ cell, cost }) => cost === board.distance(start, cell))).toBe(true);
    });
  });

  test('a path goes round a hole, though distance goes across it', () => {
    const board = shaped(ring(middle, 2));
    expect(board.distance(0, 6)).toBe(4);
    expect(pathTo(board.cheapest(0, 5, steps(5)))).toEqual([1, 2, 3, 4, 5]);
    expect(board.cheapest(0, 6, steps(5))).toBeNull();
  });

  test('an island cannot be reached', () => {
    const board = shaped([middle, ...ring(middle, 2)]);
    expect(board.neighbours(0)).toEqual([]);
    expect(board.cheapest(1, 0, steps(Infinity))).toBeNull();
  });

  test('the cheapest path skirts dear ground only when that saves something', () => {
    const board = shaped(disc(middle, 1));
    const across = (swamp) =>
      board.cheapest(1, 4, { budget: 9, cost: (_from, to) => (to === 0 ? swamp : 1) });
    expect([pathTo(across(1.5)), across(1.5).cost]).toEqual([[0, 4], 2.5]);
    expect(pathTo(across(3))).not.toContain(0);
    expect(across(3).cost).toBe(3);
  });
});
