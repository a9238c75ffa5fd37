import { expect, it } from 'vitest';
import { siege, siegeToolkit } from '../../../src/battlegames/siege/index.js';
import { placesIn } from '../../../src/render/places.js';
import { assault, besiegers, fighting, man, move, oilIn, seen } from './positions.js';

const view = seen(
  fighting(
    { ...besiegers('A6 B6'), lord: 'G1' },
    { reserve: [man('a9')], weapons: oilIn('C6'), spent: ['a1'] },
  ),
);
const scene = siegeToolkit.scene(view);

it('has each square with its place and its terrain', () => {
  expect(scene.cells).toContainEqual({
    id: 'G1',
    at: { x: 6, y: 0 },
    terrain: 'donjon',
    mark: 'Donjon',
  });
  expect(scene.cells).toContainEqual({ id: 'C6', at: { x: 2, y: 5 }, terrain: 'wall' });
});

it('has the men, on the board and off it, the engines and the weapon pieces', () => {
  const piece = (id) => scene.pieces.find((other) => other.id === id);
  expect(piece('a1')).toEqual({ ...man('a1'), at: 'A6', figures: { moved: 0, spent: 1 } });
  expect(piece('a9').at).toBeNull();
  expect(piece('ladder-1')).toMatchObject({ at: 'A6', figures: { value: 2, manned: 1, spent: 0 } });
  expect(piece('boiling-oil-C6')).toMatchObject({ player: 'defender', at: 'C6' });
});

it('gives the man or the engine of an action, and then its square', () => {
  expect(placesIn(scene, siege, view, assault('ladder-1', 'C6'))).toEqual([
    { kind: 'piece', id: 'ladder-1', field: 'engine' },
    { kind: 'cell', id: 'C6', field: 'target' },
  ]);
  expect(placesIn(scene, siege, view, move('a1', 'A7'))).toEqual([
    { kind: 'piece', id: 'a1', field: 'unit' },
    { kind: 'cell', id: 'A7', field: 'to' },
  ]);
});
