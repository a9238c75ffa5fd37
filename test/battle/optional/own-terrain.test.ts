import { describe, expect, it } from 'vitest';
import {
  after,
  codeOf,
  deploy,
  finishPhase,
  game,
  lay,
  RED_TILES,
  rules,
  seen,
  setupRefusal,
} from '../positions.js';

describe('User defined', () => {
  const codeFor = (terrain, options = {}) => setupRefusal({ terrain, ...options })?.code;

  it('§4.3 the terrain given is used, and all else is clear', () => {
    const view = seen(game({ terrain: { town: ['0605', '0608'] } }));
    expect(view.terrain).toEqual({ hills: [], woods: [], town: ['0605', '0608'] });
    expect(view.rules.optionalRules).toHaveProperty('user-defined');
  });

  it('§4.3 it must be the same after a half turn', () => {
    expect(codeFor({ town: ['0605'] })).toBe('not-symmetric');
    expect(codeFor({ town: ['0605'], hills: ['0608'] })).toBe('not-symmetric');
  });

  it('§4.3 no tile or headquarters is on an edge', () => {
    expect(codeFor({ hills: ['0501', '0711'] })).toBe('on-edge');
    expect(codeFor({}, { layout: { headquarters: { red: '0601' } } })).toBe('on-edge');
    expect(codeFor({}, { layout: { headquarters: { blue: '0612' } } })).toBe('on-edge');
  });

  it('§4.3 no tile touches a river, not even in 0408 and 0805', () => {
    expect(codeFor({ woods: ['0307', '0905'] })).toBe('by-river');
    expect(codeFor({ woods: ['0408', '0805'] })).toBe('by-river');
  });

  it('§4.3 a position is free of these limits', () => {
    expect(codeFor({ woods: ['0101', '0408'] }, { position: { units: [] } })).toBeUndefined();
  });
});

describe('Faction defined', () => {
  const start = game(rules('faction-defined'));
  const tiled = after(start, ...RED_TILES);

  it('§4.3 each faction lays a town, woods, a small hill and a large one', () => {
    expect(seen(start, 'blue').decision.tilesLeft.toSorted()).toEqual([
      'large-hill',
      'small-hill',
      'town',
      'woods',
    ]);
    expect(codeOf(after(start, RED_TILES[3]), lay('town', ['0202', '0203']))).toBe(
      'tile-not-in-hand',
    );
  });

  it('§4.3 a tile keeps its shape, but may be turned', () => {
    expect(codeOf(start, lay('town', ['0303', '0403']))).toBeUndefined();
    expect(codeOf(start, lay('woods', ['0402', '0403', '0404']))).toBe('wrong-shape');
  });

  it("§4.3 a tile lies wholly on the faction's side, off the edges and the rivers", () => {
    expect(codeOf(start, lay('town', ['0505', '0506']))).toBe('outside-own-half');
    expect(codeOf(start, lay('town', ['0605', '0606'], 'blue'))).toBe('outside-own-half');
    expect(codeOf(start, lay('town', ['0601', '0602']))).toBe('on-edge');
    expect(codeOf(start, lay('town', ['0804', '0805']))).toBe('by-river');
  });

  it('§4.3 tiles of different terrain may not touch, though two hills may', () => {
    const state = after(start, RED_TILES[0]);
    expect(codeOf(state, lay('town', ['0402', '0403']))).toBe('tiles-clash');
    expect(codeOf(state, lay('small-hill', ['0402', '0403']))).toBeUndefined();
    expect(codeOf(state, lay('small-hill', ['0303', '0403']))).toBe('tiles-clash');
  });

  it('§4.3 the headquarters goes last, in the clear, behind the set-up line and off the edge', () => {
    expect(codeOf(start, deploy('headquarters', '0602'))).toBe('tiles-first');
    const codes = ['0602', '0202', '0505', '0601'].map((hex) =>
      codeOf(tiled, deploy('headquarters', hex)),
    );
    expect(codes).toEqual([undefined, 'prohibited-terrain', 'beyond-setup-line', 'on-edge']);
  });

  it('§4.3 once both are done, the terrain and headquarters are revealed and deployment begins', () => {
    const view = seen(finishPhase(after(tiled, deploy('headquarters', '0502'))), 'blue');
    expect(view.phase).toBe('deployment');
    expect(view.terrain.town).toHaveLength(4);
    expect(view.terrain.town).toEqual(expect.arrayContaining(['0605', '0606']));
    expect(view.units).toContainEqual({
      id: 'red-hq',
      player: 'red',
      type: 'headquarters',
      at: '0502',
    });
  });

  it('§4.3 a board with no place for the headquarters, or for the last tile, is refused', () => {
    const board = { columns: 31, rows: 30 };
    const shape = ['0101', '0140'];
    const options = rules('faction-defined', 'buying-armies');
    expect(setupRefusal({ ...options, board: { ...board, setupRows: 1 } }).code).toBe(
      'no-room-left',
    );
    expect(setupRefusal({ ...options, board, tiles: { town: { shape } } }).code).toBe(
      'no-room-left',
    );
  });
});
