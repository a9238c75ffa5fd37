import { expect, test } from 'vitest';
import { changesBetween } from '../../src/tools/render.js';

const cells = ['A', 'B', 'C'].map((id, x) => ({ id, at: { x, y: 0 }, terrain: 'clear' }));
const piece = (id) => ({ kind: 'piece', id });
const cell = (id) => ({ kind: 'cell', id });

function scene(places, more = {}) {
  const pieces = Object.entries(places).map(([id, at]) => ({ id, at, figures: {} }));
  return { cells, pieces, fields: [], ...more };
}

test('pieces that move or arrive are marked, and so are the cells of those that are gone', () => {
  const before = scene({
    still: 'A',
    mover: 'A',
    late: null,
    dead: 'B',
    captive: 'C',
    spare: null,
  });
  const after = scene({ still: 'A', mover: 'B', late: 'A', captive: null });
  expect(changesBetween(before, after)).toEqual({
    moved: [piece('mover'), piece('late')],
    lost: [cell('B'), cell('C')],
  });
});

test('over a turn, a piece that moves and then dies is lost where it died', () => {
  const moves = changesBetween(scene({ one: 'A', two: 'A' }), scene({ one: 'B', two: 'C' }));
  const fight = changesBetween(scene({ one: 'B', two: 'C' }), scene({ one: 'B' }), moves);
  expect(fight).toEqual({ moved: [piece('one')], lost: [cell('C')] });
  expect(changesBetween(scene({ one: 'B' }), scene({ one: 'B' }), fight)).toEqual(fight);
});

test('on an open table a loss is a point of the picture', () => {
  const table = { picture: { origin: { x: 5, y: 0 }, scale: 10 } };
  const before = scene({ still: { x: 1, y: 1 }, dead: { x: 2, y: 3 } }, { table });
  expect(changesBetween(before, scene({ still: { y: 1, x: 1 } }, { table }))).toEqual({
    moved: [],
    lost: [{ kind: 'point', id: '2,3', x: 25, y: 30 }],
  });
});

test('nothing is marked on another board', () => {
  const earlier = { moved: [piece('one')], lost: [cell('A')] };
  const after = scene({ two: 'B' }, { cells: cells.slice(1) });
  expect(changesBetween(scene({ one: 'A' }), after, earlier)).toEqual({ moved: [], lost: [] });
});
