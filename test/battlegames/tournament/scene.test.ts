import { expect, it } from 'vitest';
import { tournament, tournamentToolkit } from '../../../src/battlegames/tournament/index.js';
import { placesIn } from '../../../src/render/places.js';
import { challenge, melee, morning, seen } from './positions.js';

const sceneOf = (state) => tournamentToolkit.scene(seen(state));
const places = (state, action) =>
  placesIn(sceneOf(state), tournament, seen(state), action).map(({ kind, id }) => `${kind} ${id}`);

it('a scene has every square and every knight', () => {
  const { cells, pieces } = sceneOf(melee(['R C4 3', 'b C5'], { moved: ['R'] }));
  expect(cells).toHaveLength(120);
  expect(cells.slice(0, 3).map(({ terrain }) => terrain)).toEqual(['outside', 'pennant', 'tent']);
  expect(cells).toContainEqual({ id: 'C4', at: { x: 2, y: 3 }, terrain: 'lists' });
  expect(pieces).toMatchObject([
    { id: 'R', player: 'red', type: 'mounted', at: 'C4', figures: { prowess: 3, moved: 1 } },
    { id: 'b', player: 'blue', type: 'on-foot', at: 'C5', figures: { prowess: 1, moved: 0 } },
  ]);
});

it('a challenge names two knights, and a move or an attack a knight and a square', () => {
  const day = morning('challenge');
  expect(places(day, challenge(day, 'france', 'england'))).toEqual([
    'piece france',
    'piece england',
  ]);
  const state = melee(['R C4', 'b C5']);
  const by = { player: 'red', unit: 'R' };
  expect(places(state, { type: 'move', ...by, to: 'D4' })).toEqual(['piece R', 'cell D4']);
  expect(places(state, { type: 'attack', ...by, target: 'C5' })).toEqual(['piece R', 'cell C5']);
});
