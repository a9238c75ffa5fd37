import { expect, it } from 'vitest';
import { borderRaiders, borderRaidersToolkit } from '../../../src/battlegames/index.js';
import { orThrow } from '../../../src/core/index.js';
import { placesIn } from '../../../src/render/places.js';
import { after, band, by, fire, herd, legal, move, raid, seen } from './positions.js';

const sceneOf = (state) => borderRaidersToolkit.scene(seen(state));

it('a scene has every space, man and animal', () => {
  const { cells, pieces } = sceneOf(raid(['ka E5'], { moved: ['ka'], destroyed: ['F2'] }));
  expect(cells).toHaveLength(63);
  expect(cells).toContainEqual({
    id: 'G2',
    at: { x: 6, y: 1 },
    terrain: 'village',
    mark: 'Plunder',
  });
  expect(cells).toContainEqual({ id: 'F2', at: { x: 5, y: 1 }, terrain: 'ruin' });
  expect(pieces[0]).toMatchObject({ id: 'ka', at: 'E5', figures: { fightingValue: 2, moved: 1 } });
  expect(pieces.at(-1)).toMatchObject({ id: 'herd-1', player: null, type: 'herd', at: 'F4' });
});

it("§4 Conrad's men have their ids before they are placed", () => {
  let state = orThrow(borderRaiders.setup({}, 1));
  const { pieces } = sceneOf(state);
  expect(pieces.filter(({ at }) => at === null)).toHaveLength(8);
  while (seen(state).reserve.length > 0) state = after(state, legal(state).at(-1));
  const ids = (list) => list.map(({ id }) => id).sort();
  expect(ids(sceneOf(state).pieces)).toEqual(ids(pieces));
});

it('an action names its pieces, and then its space', () => {
  const state = raid(band('km', 2, 'F3'));
  const places = (action) =>
    placesIn(sceneOf(state), borderRaiders, seen(state), by(state, action)).map(
      ({ kind, id }) => `${kind} ${id}`,
    );
  expect(places(move('km1', 'G3'))).toEqual(['piece km1', 'cell G3']);
  expect(places(fire('km1', 'F4'))).toEqual(['piece km1', 'cell F4']);
  expect(places(herd('flock-1', ['km1', 'km2'], 'H3'))).toEqual([
    'piece flock-1',
    'piece km1',
    'piece km2',
    'cell H3',
  ]);
});
