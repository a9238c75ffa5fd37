import { expect, test } from 'vitest';
import { createBoard, hasRoom, numericLabels, rectangle, stacksOf } from '../../src/hex/index.js';

const board = createBoard({
  grid: { orientation: 'flat', shifted: 'even' },
  labelling: numericLabels,
  offsets: rectangle(1, 3),
});
const [scout, tank, marker] = [
  { cell: 0, size: 1 },
  { cell: 2, size: 2 },
  { cell: 0, size: 0 },
];
const rule = { limit: 2, weight: ({ size }) => size };

test('pieces are sorted into their cells, in their order', () => {
  expect(stacksOf(board, [scout, tank, marker], ({ cell }) => cell)).toEqual([
    [scout, marker],
    undefined,
    [tank],
  ]);
});

test('a piece has room while the weights stay within the limit', () => {
  expect(hasRoom(undefined, tank, rule)).toBe(true);
  expect(hasRoom([scout], { ...scout }, rule)).toBe(true);
  expect(hasRoom([scout], tank, rule)).toBe(false);
  expect(hasRoom([tank], marker, rule)).toBe(true);
  expect(hasRoom(undefined, tank, { ...rule, limit: 1 })).toBe(false);
});

test('a piece that is in the stack already counts once', () => {
  expect(hasRoom([tank], tank, rule)).toBe(true);
});
