import { expect, test } from 'vitest';
import { createBoard, numericLabels, rectangle, supplySources } from '../../src/hex/index.js';

const boardOf = (columns, rows) =>
  createBoard({
    grid: { orientation: 'flat', shifted: 'even' },
    labelling: numericLabels,
    offsets: rectangle(columns, rows),
  });

/** Cells 0 to 6, in a row. */
const corridor = boardOf(1, 7);
const closing = (...cells) => ({ isOpen: (cell) => !cells.includes(cell) });

test('sources come nearest first, and one under the unit is nearest of all', () => {
  expect(supplySources(corridor, 2, [6, 0, 2], closing())).toEqual([2, 0, 6]);
  expect(supplySources(corridor, 2, [], closing())).toEqual([]);
});

test('a line does not pass through a closed cell, but may start and end in one', () => {
  expect(supplySources(corridor, 2, [0, 6], closing(4))).toEqual([0]);
  expect(supplySources(corridor, 2, [4], closing(2, 4))).toEqual([4]);
});

test('a line may have a greatest length', () => {
  expect(supplySources(corridor, 0, [3, 4], { ...closing(), longest: 3 })).toEqual([3]);
});

test('a line goes round what is closed, and the way round counts toward its length', () => {
  const board = boardOf(2, 3);
  const [start, between, source] = ['0101', '0102', '0103'].map((label) => board.find(label));
  expect(supplySources(board, start, [source], { ...closing(between), longest: 3 })).toEqual([
    source,
  ]);
  expect(supplySources(board, start, [source], { ...closing(between), longest: 2 })).toEqual([]);
});
