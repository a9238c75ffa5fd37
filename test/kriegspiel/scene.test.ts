import { expect, test } from 'vitest';
import { createRandom, orThrow } from '../../src/core/index.js';
import { kriegspiel, kriegspielToolkit } from '../../src/kriegspiel/index.js';
import { placesIn } from '../../src/render/places.js';
import { game, invade, onPrintedMap } from './positions.js';

const { scene } = kriegspielToolkit;

test('the scene has each unit in its hex, and neighbouring hexes 1 apart', () => {
  const state = onPrintedMap({ R1: { at: 'E9', cf: 3 }, R2: { pool: 'eliminated' }, B1: 'E12' });
  const { cells, pieces } = scene(kriegspiel.view(state, 'blue'));
  expect(pieces).toMatchObject([
    { id: 'R1', player: 'red', at: 'E9', figures: { cf: 3, eliminated: 0 } },
    { id: 'B1', player: 'blue', at: 'E12' },
    { id: 'R2', at: null, figures: { eliminated: 1 } },
  ]);
  const [city, next] = ['E4', 'F5'].map((hex) => cells.find(({ id }) => id === hex));
  expect(city.terrain).toBe('city');
  expect(Math.hypot(city.at.x - next.at.x, city.at.y - next.at.y)).toBeCloseTo(1);
});

test('an action names who acts, and then where', () => {
  const view = kriegspiel.view(game(), 'red');
  const idsIn = (action) =>
    placesIn(scene(view), kriegspiel, view, action).map(({ kind, id }) => `${kind} ${id}`);
  expect(idsIn(invade('R1', 'E9', 'E10'))).toEqual(['piece R1', 'cell E9', 'cell E10']);
  expect(idsIn({ type: 'attack', targets: ['E9'], attackers: ['R1', 'R2'] })).toEqual([
    'piece R1',
    'piece R2',
    'cell E9',
  ]);
  expect(idsIn({ type: 'end-phase', player: 'red' })).toEqual([]);
});

test.each(['b-aggression', 'brinkmanship'])(
  'in %s, what an action names is in the scene',
  (name) => {
    const random = createRandom(name);
    let state = game(kriegspiel.scenarios[name].options);
    for (let count = 0; count < 150 && !kriegspiel.result(state); count++) {
      const [player] = kriegspiel.toAct(state);
      const view = kriegspiel.view(state, player);
      const seen = scene(view);
      const actions = kriegspiel.legalActions(state, player);
      const known = new Set([
        ...seen.cells.map(({ id }) => `cell ${id}`),
        ...seen.pieces.map(({ id }) => `piece ${id}`),
      ]);
      const named = actions.flatMap((action) => placesIn(seen, kriegspiel, view, action));
      expect(named.filter(({ kind, id }) => !known.has(`${kind} ${id}`))).toEqual([]);
      state = orThrow(kriegspiel.apply(state, random.pick(actions)));
    }
  },
);
