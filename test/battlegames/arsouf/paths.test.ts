import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arsouf } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { crowds, hexes } from './arbitraries.js';
import { destinations, move, piece, position, seen, unitIn } from './positions.js';

const along = (state, unit, path) =>
  arsouf.apply(state, { ...move(state, unit, path.at(-1)), path });

it('§5 a path may end where it began, and uses the move up', () => {
  const state = orThrow(along(position(['knights I6']), 'I6', ['I7', 'I6']));
  expect([unitIn(state, 'I6').id, seen(state).moved, destinations(state, 'I6')]).toEqual([
    'I6',
    ['I6'],
    [],
  ]);
});

it('§7 a knight with four spaces may ride back two, and charge over the same two', () => {
  const armies = { crusaders: { knights: { move: 4 } } };
  const state = position(['knights I6', 'mamelukes I7'], {}, { armies });
  expect(seen(orThrow(along(state, 'I6', ['I5', 'I4', 'I5', 'I6']))).charges).toEqual([
    { unit: 'I6', at: 'I7' },
  ]);
});

it('§4 §5 a path is refused for a gap, for its length and for what lies in its way', () => {
  const state = position(['knights I6', 'mamelukes I7']);
  const paths = [['I4'], ['I5', 'I4', 'I5'], ['I7', 'I8'], ['I7']];
  expect(paths.map((path) => along(state, 'I6', path).left.code)).toEqual([
    'broken-path',
    'too-far',
    'no-route',
    'occupied',
  ]);
  expect(arsouf.apply(state, { ...move(state, 'I6', 'I4'), path: ['I5'] }).left.code).toBe(
    'broken-path',
  );
});

it('§5 paths lead to the hexes that are listed, and otherwise only back to the start', () => {
  const around = (label) => {
    const here = hexes.find((hex) => hex.label === label);
    return hexes
      .filter(({ x, y }) => Math.abs(Math.hypot(x - here.x, y - here.y) - 1) < 0.01)
      .map((hex) => hex.label);
  };
  const longer = (paths) =>
    paths.flatMap((path) => around(path.at(-1)).map((hex) => [...path, hex]));
  const property = fc.property(crowds, (pieces) => {
    const { id, player } = piece(pieces[0]);
    const state = position(pieces, { toMove: player });
    const first = around(id).map((hex) => [hex]);
    const open = [...first, ...longer(first), ...longer(longer(first))].filter(
      (path) => along(state, id, path).right,
    );
    const ends = new Set(open.map((path) => path.at(-1)).filter((hex) => hex !== id));
    expect([...ends].sort()).toEqual(destinations(state, id));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
