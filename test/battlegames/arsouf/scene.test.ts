import { expect, it } from 'vitest';
import { arsouf, arsoufToolkit } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { placesIn } from '../../../src/render/places.js';
import { attack, move, moved, position, seen } from './positions.js';

const sceneOf = (state) => arsoufToolkit.scene(seen(state));

it('has every hex with its terrain, and neighbours 1 apart', () => {
  const { cells } = sceneOf(position([]));
  const cell = (id) => cells.find((other) => other.id === id);
  const gap = (a, b) => Math.hypot(cell(a).at.x - cell(b).at.x, cell(a).at.y - cell(b).at.y);
  expect(cells).toHaveLength(304);
  expect(['B1', 'C1', 'E17', 'I8'].map((id) => cell(id).terrain)).toEqual([
    'town',
    'road',
    'marsh',
    'clear',
  ]);
  expect(gap('I8', 'I9')).toBeCloseTo(1);
  expect(gap('I8', 'J8')).toBeCloseTo(1);
});

it('has the pieces that are yet to be placed, and the figures of each', () => {
  const { pieces } = sceneOf(orThrow(arsouf.setup({}, 1)));
  expect(pieces.map(({ at }) => at)).toEqual(Array(32).fill(null));
  expect(sceneOf(moved(position(['knights I8']), 'I8', 'I9')).pieces[0]).toEqual({
    id: 'I8',
    player: 'crusaders',
    type: 'knights',
    at: 'I9',
    figures: { value: 3, move: 2, wounded: 0, moved: 1, spent: 0 },
  });
});

it('gives the piece of an action, and then its hex', () => {
  const state = position(['knights I8', 'mamelukes I9']);
  const places = (action) => placesIn(sceneOf(state), arsouf, seen(state), action);
  const piece = { kind: 'piece', id: 'I8', field: 'unit' };
  expect(places(move(state, 'I8', 'I7'))).toEqual([piece, { kind: 'cell', id: 'I7', field: 'to' }]);
  expect(places(attack(state, 'I8', 'I9'))).toEqual([
    piece,
    { kind: 'cell', id: 'I9', field: 'target' },
  ]);
});
