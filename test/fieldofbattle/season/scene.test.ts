import { expect, it } from 'vitest';
import {
  fieldOfBattleToolkit,
  seasonOfBattle,
  seasonOfBattleToolkit,
} from '../../../src/fieldofbattle/index.js';
import { placesIn } from '../../../src/render/places.js';
import { deploying, engaged, legal, position, until, view } from './campaigns.js';

const { scene } = seasonOfBattleToolkit;
const places = (seen, action) => placesIn(scene(seen), seasonOfBattle, seen, action);

it('between battles the cells are the areas, and both armies stand at the marker', () => {
  const seen = view(position());
  const { cells, pieces } = scene(seen);
  expect(cells.map(({ id }) => id).sort()).toEqual(Object.keys(seen.areas).sort());
  expect(pieces).toHaveLength(26);
  expect(new Set(pieces.map(({ at }) => at))).toEqual(new Set([seen.front]));
  expect(
    places(seen, { type: 'reassign', player: 'red', unit: 'R1', command: 'R-second' }),
  ).toEqual([
    { kind: 'piece', id: 'R1', field: 'unit' },
    { kind: 'piece', id: 'R-second', field: 'command' },
  ]);
});

it('§11.91 a scene has no ratings of a secret roster', () => {
  const { pieces } = scene(view(position({ rosters: 'secret' }), 'red'));
  const figuresOf = (unit) => pieces.find(({ id }) => id === unit).figures;
  expect(figuresOf('R1')).toMatchObject({ combatDie: 10, defenseDie: 6 });
  expect(figuresOf('B1')).toEqual({ absent: 0 });
});

it('on a battlefield the cells are its squares and terrain, and a point is in pixels', () => {
  const state = until(engaged(), 'squares');
  const seen = view(state);
  const ids = scene(seen).cells.map(({ id }) => id);
  expect(ids).toHaveLength(45 + seen.engagement.terrain.length);
  const [mark] = legal(state, 'mark-square');
  expect(ids).toContain(mark.square);
  expect(places(seen, mark)).toEqual([{ kind: 'cell', id: mark.square, field: 'square' }]);
  expect(places(seen, { type: 'dig', player: 'red', at: { x: 6, y: 54 } })).toEqual([
    { kind: 'point', id: '6,54', x: 54, y: 486 },
  ]);
});

it('in a battle the scene is that of Field of Battle', () => {
  const seen = view(deploying(), 'red');
  expect(scene(seen)).toEqual(fieldOfBattleToolkit.scene(seen.battle));
});
