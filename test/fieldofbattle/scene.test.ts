import { describe, expect, it } from 'vitest';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { scene } from '../../src/fieldofbattle/scene.js';
import { placesIn } from '../../src/render/places.js';
import { at, game, positionOptions, view } from './positions.js';

const village = { kind: 'town', id: 'village', at: { x: 10, y: 10 }, width: 6, depth: 6, class: 2 };
const units = { R1: at(36, 30, { status: 'disordered' }), B1: at(36, 20) };

describe('the scene', () => {
  const group = { command: 'R', segments: 1 };
  const seen = view(game(positionOptions(units, { terrain: [village], card: 'move', group })));
  const placesOf = (action) =>
    placesIn(scene(seen), fieldOfBattle, seen, { player: 'red', ...action });

  it('has the terrain as cells, and the units and officers as pieces', () => {
    const { cells, pieces } = scene(seen);
    expect(cells).toEqual([{ id: 'village', at: { x: 10, y: 10 }, terrain: 'town' }]);
    expect(
      pieces
        .map(({ id }) => id)
        .sort()
        .join(' '),
    ).toBe('B B1 R R1 blue-commander red-commander');
    expect(pieces[0]).toMatchObject({
      type: 'infantry',
      at: { x: 36, y: 30 },
      figures: { combatDie: 10, disordered: 1, routed: 0 },
    });
  });

  it('has the units that wait to be deployed, with no place', () => {
    const start = view(game(fieldOfBattle.scenarios['napoleonic-encounter'].options));
    const unplaced = scene(start).pieces.filter((piece) => piece.at === null);
    expect(start.offTable.length).toBeGreaterThan(0);
    expect(unplaced.map(({ id }) => id)).toEqual(
      expect.arrayContaining(start.offTable.map(({ id }) => id)),
    );
  });

  it('says what an action names, and where a measured move ends', () => {
    expect(placesOf({ type: 'fire', unit: 'R1', target: 'B1' })).toEqual([
      { kind: 'piece', id: 'R1', field: 'unit' },
      { kind: 'piece', id: 'B1', field: 'target' },
    ]);
    expect(placesOf({ type: 'enter-town', unit: 'R1', town: 'village' })[1].kind).toBe('cell');
    expect(placesOf({ type: 'move', unit: 'R1', forward: 2 })[1]).toEqual({
      kind: 'point',
      id: '36,28',
      x: 36 * 14,
      y: 28 * 14,
    });
  });
});
