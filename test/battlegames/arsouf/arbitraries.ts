import fc from 'fast-check';
import { signsOf } from '../../../src/core/index.js';
import { position, seen } from './positions.js';

export const { board, armies } = seen(position([])).rules;
export const hexes = signsOf(board.drawing)
  .flatMap((signs, row) =>
    signs.map((sign, column) => ({
      sign,
      label: 'ABCDEFGHIJKLMNO'[row] + (column + 1),
      x: column + (row % 2 === 0 ? 0.5 : 0),
      y: (row * Math.sqrt(3)) / 2,
    })),
  )
  .filter(({ sign }) => sign !== '-');

/** Crowds round the ford or the town. */
export const crowds = fc.constantFrom([15, 22], [0, 6]).chain(([west, east]) => {
  const open = hexes.filter(
    ({ sign, x, y }) => x >= west && x <= east && y < 5 && !/[~a]/.test(sign),
  );
  const types = fc.constantFrom(
    'knights',
    'infantry',
    'baggage',
    'richard',
    'saladin',
    'mamelukes',
  );
  return fc
    .uniqueArray(fc.tuple(types, fc.constantFrom(...open), fc.constantFrom('', '', ' wounded')), {
      selector: ([, hex]) => hex,
      minLength: 4,
      maxLength: 14,
    })
    .map((entries) => entries.map(([type, hex, wound]) => `${type} ${hex.label}${wound}`));
});
