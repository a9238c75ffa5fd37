import { describe, expect, test } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import {
  cornersOf,
  createBoard,
  findHexside,
  hexsideCodec,
  hexsideFeatures,
  hexsideLabel,
  letteredLabels,
  numericLabels,
  pathTo,
  rectangle,
  sideBetween,
} from '../../src/hex/index.js';
import { cellsTouching } from '../../src/hex/hexsides.js';
import { apart, GRIDS } from './grids.js';

const sidesOf = (board) => board.cells.flatMap((a) => board.neighbours(a).map((b) => [a, b]));

const board = createBoard({
  grid: { orientation: 'flat', shifted: 'even' },
  labelling: numericLabels,
  offsets: rectangle(4, 4),
});
const side = (label) => findHexside(board, label);

describe('labels', () => {
  test('a hexside is found by its two hexes', () => {
    expect(side('0102 | 0101')).toEqual([1, 0]);
    expect(hexsideLabel(board, [1, 0])).toBe('0101|0102');
  });

  test.each(['0101|0103', '0101|0101', '0104|0105', '0101', '0101|0102|0201', ''])(
    '%j is no hexside of the board',
    (label) => expect(side(label)).toBeUndefined(),
  );

  test.each([
    ['numeric', numericLabels],
    ['lettered', letteredLabels],
  ])('a hexside has one %s label, from the board and from the codec', (_name, labelling) => {
    const wide = createBoard({ grid: board.grid, labelling, offsets: rectangle(11, 3) });
    for (const [a, b] of sidesOf(wide)) {
      const label = hexsideLabel(wide, [a, b]);
      const typed = `${wide.label(a)}|${wide.label(b)}`;
      expect(orThrow(hexsideCodec(labelling).decode(typed))).toBe(label);
      expect(new Set(findHexside(wide, label))).toEqual(new Set([a, b]));
    }
  });
});

test.each(GRIDS)(
  'the cells touching a hexside have a corner on it ($orientation, $shifted)',
  (grid) => {
    const small = createBoard({ grid, labelling: numericLabels, offsets: rectangle(3, 3) });
    const geometry = { ...grid, radius: 1 };
    for (const [a, b] of sidesOf(small)) {
      const ends = sideBetween(small.hex(a), small.hex(b), geometry);
      const isOnIt = (corner) => ends.some((end) => apart(corner, end) < 1e-9);
      const expected = small.cells.filter((cell) =>
        cornersOf(small.hex(cell), geometry).some(isOnIt),
      );
      expect(cellsTouching(small, [a, b]).sort()).toEqual(expected);
    }
  },
);

describe('features', () => {
  test('a feature is on its own hexside alone, from either side', () => {
    const features = hexsideFeatures(board, [[side('0101|0102'), 'wall']]);
    expect(sidesOf(board).filter(([a, b]) => features.between(a, b) === 'wall')).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(features.between(5, 6)).toBeUndefined();
  });

  test('a river with one bridge, laid over it later, is crossed at the bridge', () => {
    const columnOf = (cell) => board.offset(cell).column;
    const river = sidesOf(board).filter(([a, b]) => columnOf(a) === 2 && columnOf(b) === 3);
    const features = hexsideFeatures(board, [
      ...river.map((hexside) => [hexside, 'river']),
      [side('0304|0204'), 'bridge'],
    ]);
    const walk = { budget: 9, cost: (a, b) => (features.between(a, b) === 'river' ? Infinity : 1) };
    const path = pathTo(board.cheapest(board.find('0202'), board.find('0302'), walk));
    expect(path.map(board.label)).toEqual(['0203', '0204', '0304', '0303', '0302']);
  });
});
