import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBoard, numericLabels, rectangle, retreatPaths } from '../../src/hex/index.js';
import { forAll } from './grids.js';

const board = createBoard({
  grid: { orientation: 'flat', shifted: 'even' },
  labelling: numericLabels,
  offsets: rectangle(9, 9),
});
const centre = board.find('0505');

test('on open ground there are as many retreats as self-avoiding walks', () => {
  const count = (length) => [...retreatPaths(board, centre, length, () => true)].length;
  expect([0, 1, 2, 3, 4].map(count)).toEqual([1, 6, 30, 138, 618]);
});

test('the retreats are all the trails of that length over allowed steps, clockwise', () => {
  const cells = fc.constantFrom(...board.cells);
  forAll(
    cells,
    fc.integer({ min: 1, max: 3 }),
    fc.subarray([...board.cells]),
    (start, length, closed) => {
      let trails = [[start]];
      for (let step = 0; step < length; step++) {
        trails = trails.flatMap((trail) =>
          board
            .neighbours(trail.at(-1))
            .filter((cell) => !trail.includes(cell) && !closed.includes(cell))
            .map((cell) => [...trail, cell]),
        );
      }
      const paths = retreatPaths(board, start, length, (_from, to) => !closed.includes(to));
      expect([...paths]).toEqual(trails.map((trail) => trail.slice(1)));
    },
  );
});

test('the first retreat is found without a search for the others', () => {
  let asked = 0;
  const [first] = retreatPaths(board, centre, 4, () => ++asked > 0);
  expect([first.length, asked]).toEqual([4, 4]);
});
