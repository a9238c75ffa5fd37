import { describe, expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import {
  after,
  codeOf,
  destinations,
  game,
  hexOf,
  move,
  onPrintedMap,
  previewOf,
  rules,
  setupRefusal,
  walk,
} from './positions.js';

describe('joining the half-maps', () => {
  const open = { terrain: { mountain: [], sea: [] }, rivers: [] };

  /** For each join: a border hex under red's label and blue's, and a hex on either side of it. */
  it.each([
    ['east', 'east', 'K10', 'AA15', 'J9', 'BB15'],
    ['east', 'west', 'K10', 'KK5', 'J9', 'JJ6'],
    ['west', 'east', 'A12', 'AA17', 'B12', 'BB16'],
    ['west', 'west', 'A12', 'KK3', 'B12', 'JJ3'],
    ['north', 'south', 'F2', 'FF18', 'F3', 'FF17'],
    ['north', 'north', 'D1', 'DD3', 'D2', 'DD4'],
    ['south', 'north', 'F18', 'FF2', 'F17', 'FF3'],
    ['south', 'south', 'F18', 'FF18', 'F17', 'FF17'],
  ])(
    "§2 red's %s edge joins blue's %s edge, where %s is %s",
    (red, blue, redLabel, blueLabel, home, abroad) => {
      const state = onPrintedMap({ R5: home }, { join: { red, blue } });
      expect(hexOf(after(state, walk('R5', blueLabel)), 'R5')).toBe(redLabel);
      expect(hexOf(after(state, walk('R5', redLabel, abroad)), 'R5')).toBe(abroad);

      // 139 whole hexes in each half, and 16 along a long edge or 5 along a short one.
      const airborne = onPrintedMap(
        { R4: 'H11' },
        { join: { red, blue }, maps: { red: open, blue: open } },
      );
      const border = red === 'east' || red === 'west' ? 16 : 5;
      expect(destinations(airborne, 'R4', 'drop')).toHaveLength(2 * 139 + border - 1);

      const played = kriegspiel.playout(game({ join: { red, blue }, turnLimit: 3 }), 1).state;
      expect(kriegspiel.violations(played)).toEqual([]);
    },
  );

  it('§2 a long edge is not joined to a short one', () => {
    expect(setupRefusal({ join: { red: 'north' } }).message).toContain('long edge');
  });

  it('§2 a border hex has the terrain of the half that is not clear, and sea on one half is river', () => {
    const state = onPrintedMap({ R5: 'BB7' }, rules('terrain-effects'));
    expect(previewOf(state, walk('R5', 'K17')).cost).toBe(3);
    expect(previewOf(state, walk('R5', 'K18')).cost).toBe(3);
  });

  it('§8.1.1 the edges that are not joined stay half-hexes', () => {
    const state = onPrintedMap({ R5: 'J9' }, { join: { red: 'west', blue: 'west' } });
    expect(codeOf(state, move('R5', 'K10'))).toBe('off-board');
  });
});

describe("a user's own map", () => {
  const half = ([a, b, c, d, e]) => ({
    columns: [a, b, c, d, e],
    rows: 8,
    cities: [[`${b}3`], [`${c}7`]],
    terrain: { woods: [`${c}2`], mountain: [], beach: [], river: [], sea: [] },
    roads: [[`${b}3`, `${c}4`, `${d}5`, `${e}5`]],
    rivers: [],
    freezeArea: [],
    installations: {
      supply: [`${c}7`],
      supplyCitiesOnly: [],
      camp: `${b}1`,
      rocket: `${b}5`,
      icbm: `${b}6`,
    },
  });
  const options = (changes = {}) => ({
    maps: { red: { ...half('ABCDE'), ...changes }, blue: half('VWXYZ') },
    forces: { red: { starting: 6 }, blue: { starting: 5 } },
  });
  const terrain = (changes) => ({ terrain: { ...half('ABCDE').terrain, ...changes } });
  const installations = (changes) => ({
    installations: { ...half('ABCDE').installations, ...changes },
  });

  it('§1.1 it plays to the end, and none of it is second-hand', () => {
    const start = game({ ...options(), ...rules('terrain-effects', 'weather', 'supply-cities') });
    const { state } = kriegspiel.playout(start, 1);
    expect(kriegspiel.result(state)).not.toBeNull();
    expect(kriegspiel.violations(state)).toEqual([]);
    expect(kriegspiel.provenance(state).filter(({ path }) => path.startsWith('/maps'))).toEqual([]);
  });

  it.each([
    ['the half-map has no hex C30', terrain({ woods: ['C30'] })],
    ['B3 is given its terrain twice', terrain({ woods: ['B3'] })],
    ['A3 is a half-hex', { cities: [['A3'], ['C7']] }],
    ['C4 is sea', terrain({ sea: ['C4'] })],
    ['B5 is sea', terrain({ sea: ['B5'] })],
    ['C5 is not a city', installations({ supply: ['C5'] })],
    ['a river runs through C5, which is clear', { rivers: [['C5', 'C6']] }],
    ['C6 is not next to B3', { roads: [['B3', 'C6']] }],
    ['D8 does not touch the rest of its city', { cities: [['B3', 'D8'], ['C7']] }],
    ['D7 does not touch the rest of its city', { cities: [['B3', 'B4', 'D7', 'D8'], ['C7']] }],
    ['must be of one size', { rows: 9 }],
    ['two columns are called V', { columns: [...'VBCDE'] }],
  ])('§1.1 it is refused where %s', (problem, changes) => {
    const { code, message } = setupRefusal(options(changes));
    expect(code).toBe('invalid-options');
    expect(message).toContain(problem);
  });

  it('§2 it is refused if it has no room for the starting units', () => {
    const refusal = setupRefusal({
      ...options(),
      forces: {},
      ...rules('additional-units', 'full-deployment'),
    });
    expect(refusal.message).toContain('open hexes for 63 starting units');
  });
});
