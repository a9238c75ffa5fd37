import { describe, expect, it } from 'vitest';
import { createGrid, drawingCodec, signsOf, squareCodec } from '../../src/core/index.js';

describe('a square grid', () => {
  const grid = createGrid(30, 4);
  const labelsOf = (cells) => cells.map(grid.label);

  it('labels squares as a spreadsheet does, and finds them in any letter case', () => {
    expect(labelsOf([0, 25, 26, 119])).toEqual(['A1', 'Z1', 'AA1', 'AD4']);
    expect([' ad4', 'B02', 'AE1', 'A5'].map(grid.find)).toEqual([119, 31, undefined, undefined]);
  });

  it('has no diagonal neighbours, and does not wrap round', () => {
    expect(labelsOf(grid.neighbours(grid.find('B2')))).toEqual(['B1', 'C2', 'B3', 'A2']);
    expect(labelsOf(grid.neighbours(grid.find('AD1')))).toEqual(['AD2', 'AC1']);
    expect(labelsOf(grid.ray(grid.find('C2'), 'west'))).toEqual(['B2', 'A2']);
  });

  it('measures the distance that a walk over open ground takes', () => {
    const start = grid.find('F3');
    const walked = grid.reachable(start, { budget: Infinity, cost: () => 1 });
    expect(walked).toHaveLength(120);
    for (const { cell, cost } of walked) expect(grid.distance(start, cell)).toBe(cost);
  });

  it('finds a way of the same cost with an estimate as without', () => {
    const walk = { budget: 25, cost: (_from, to) => [1, 3, 1, Infinity, 2, 1, 1][to % 7] };
    for (const goal of grid.cells) {
      const aimed = grid.cheapest(0, goal, walk, (cell) => grid.distance(cell, goal));
      expect(aimed?.cost).toBe(grid.cheapest(0, goal, walk)?.cost);
    }
  });
});

describe('a drawing', () => {
  const codec = drawingCodec({
    knows: (sign) => ['.', 'w4'].includes(sign),
    summary: '. open, w4 wall',
  });
  const problemWith = (input) => codec.decode(input).left[0].message;

  it('is read from lines or from one text, however an editor saves it', () => {
    const expected = [
      ['.', 'w4'],
      ['w4', '.'],
    ];
    expect(signsOf(codec.decode(['.  W4', 'w4 .']).right)).toEqual(expected);
    expect(signsOf(codec.decode('\uFEFF .\tW4 \r\n\r\nw4\u00A0.\r\n').right)).toEqual(expected);
  });

  it('is refused with the row or the square at fault', () => {
    expect(problemWith(['. .', '.'])).toBe('row 2 has 1 cell, but row 1 has 2.');
    expect(problemWith(['. .', '. x'])).toBe(
      'unknown sign "x" in B2. The signs are: . open, w4 wall.',
    );
    expect(problemWith([' '])).toBe('the drawing is empty.');
    expect(problemWith(['. '.repeat(40_001)])).toMatch(/at most 40000/);
  });
});

it('a grid has whole sides, and keeps its neighbours to itself', () => {
  expect(() => createGrid(-2, -3)).toThrow('whole numbers of columns and rows, not -2 by -3');
  expect(() => createGrid(2.5, 2)).toThrow(RangeError);
  const grid = createGrid(3, 3);
  grid.neighbours(4).length = 0;
  expect(grid.reachable(4, { budget: 1, cost: () => 1 })).toHaveLength(5);
});

it.each([
  [40_000, 1],
  [1, 40_000],
])('every label of a grid of %i by %i is read back', (columns, rows) => {
  const { cells, label, find } = createGrid(columns, rows);
  expect(cells.filter((cell) => find(squareCodec.decode(label(cell)).right) !== cell)).toEqual([]);
});
