import { expect, it } from 'vitest';
import { objectiveZones, objectiveZonesToolkit } from '../../src/objectivezones/index.js';
import { placesIn } from '../../src/render/places.js';
import {
  act,
  allocate,
  battery,
  CHARGING,
  combat,
  fire,
  firing,
  INSIDE,
  view,
} from './positions.js';

const sceneOf = (state) => objectiveZonesToolkit.scene(view(state));
const places = (state, action) =>
  placesIn(sceneOf(state), objectiveZones, view(state), action).map(
    ({ kind, id }) => `${kind} ${id}`,
  );

it('a scene has the outside, the zones and their sectors, and each unit where it is', () => {
  const { cells, pieces } = sceneOf(combat('C', { A1: CHARGING, D1: INSIDE }));
  expect(cells.map(({ id }) => id)).toEqual(['outside', 'Z', '1', '2']);
  expect(pieces).toMatchObject([
    { id: 'A1', player: 'attacker', at: 'outside', figures: { castings: 12, charging: 1 } },
    { id: 'D1', type: 'infantry', at: 'Z', figures: { garrison: 1, ready: 1 } },
    { id: 'A-reserve', figures: { ready: 0 } },
  ]);
});

it('a target is a cell if it is a zone, and otherwise a piece', () => {
  const state = firing('C', { A1: battery(2), D1: battery(1, INSIDE) }, 'defender');
  expect(places(state, fire('A1', 'Z'))).toEqual(['piece A1', 'cell Z']);
  expect(places(state, fire('D1', 'A1'))).toEqual(['piece D1', 'piece A1']);
});

it('an allocation names its sector as a cell', () => {
  const state = combat('C', { A1: CHARGING, D1: INSIDE });
  expect(places(state, allocate('A1', 2))).toEqual(['piece A1', 'cell 2']);
});

it('a secret allocation is in the scene of its owner alone', () => {
  const state = act(combat('C', { A1: CHARGING, D1: INSIDE }), allocate('A1', 2));
  const seenBy = (viewer) => objectiveZonesToolkit.scene(view(state, viewer)).pieces[0].figures;
  expect(['attacker', 'defender', null].map((viewer) => seenBy(viewer).allocated)).toEqual([
    2, 0, 0,
  ]);
});
