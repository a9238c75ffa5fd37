import { describe, expect, it } from 'vitest';
import { battle, battleToolkit } from '../../src/battle/index.js';
import { placesIn } from '../../src/render/places.js';
import { after, attack, game, move, position, RED_TILES, rules, seen } from './positions.js';
import { distance, HEXES } from './printed-board.js';

const { scene } = battleToolkit;

describe("Battle's scene", () => {
  it('has every hex, with neighbours 1 apart', () => {
    const { cells } = scene(seen(game()));
    expect(cells.map(({ id }) => id).sort()).toEqual([...HEXES].sort());
    const middle = cells.find(({ id }) => id === '0606');
    for (const { id, at } of cells.filter((cell) => distance(cell.id, '0606') === 1)) {
      expect(Math.hypot(at.x - middle.at.x, at.y - middle.at.y), id).toBeCloseTo(1);
    }
  });

  it("gives a unit its card's figures where it stands, and what it has done", () => {
    const start = position({ foot: 'red infantry 0605' }, { terrain: { hills: ['0606'] } });
    const view = seen(after(start, move('foot', '0606')));
    const card = view.rules.card.units.infantry;
    expect(scene(view).pieces).toMatchObject([
      {
        id: 'foot',
        player: 'red',
        type: 'infantry',
        at: '0606',
        figures: { strength: card.strength.hills, move: card.move, moved: 1, spent: 0 },
      },
    ]);
  });

  it('§4.4 shows nothing from the card of a face-down enemy', () => {
    const units = { foot: 'red infantry 0602', tank: 'blue armoured 0610' };
    const { pieces } = scene(seen(position(units, rules('fog-of-war')), 'red'));
    const { type, figures } = pieces.find(({ player }) => player === 'blue');
    expect(type).toBeNull();
    expect(figures).toEqual({ moved: 0, spent: 0, defended: 0, faceDown: 1 });
  });

  it('§4.3 shows a tile behind the screen to its faction alone', () => {
    const state = after(game(rules('faction-defined')), RED_TILES[0]);
    const terrainFor = (player) =>
      scene(seen(state, player)).cells.find(({ id }) => id === '0202').terrain;
    expect([terrainFor('red'), terrainFor('blue')]).toEqual(['hills', 'clear']);
  });

  it('names who acts, and then where', () => {
    const view = seen(game());
    const placesOf = (action) =>
      placesIn(scene(view), battle, view, action).map(({ kind, id }) => `${kind} ${id}`);
    expect(placesOf(move('foot', '0606'))).toEqual(['piece foot', 'cell 0606']);
    expect(placesOf(attack(['a', 'b'], '0606'))).toEqual(['piece a', 'piece b', 'cell 0606']);
    expect(placesOf(RED_TILES[3])).toEqual(['cell 0605', 'cell 0606']);
  });
});
