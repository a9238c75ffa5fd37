import { expect, it } from 'vitest';
import {
  advance,
  after,
  attack,
  battle,
  codeOf,
  combat,
  forceRetreat,
  listed,
  move,
  onPrintedMap,
  position,
  previewOf,
  retreat,
  rules,
  walk,
} from '../positions.js';

const EFFECTS = rules('terrain-effects');
const costOf = (map, ...path) =>
  previewOf(position({ R3: 'F10' }, { ...EFFECTS, ...map }), walk('R3', ...path)).cost;

it.each([
  ['beach', 1, 1],
  ['woods', 2, 2],
  ['mountain', 2, 2],
  ['river', 3, 2],
])('§15 %s costs %i MF, and multiplies its defender by %i', (kind, cost, multiplier) => {
  const terrain = { [kind]: ['F11'] };
  expect(costOf({ terrain }, 'F11')).toBe(cost);
  const state = combat({ R5: 'F10', B9: 'F11' }, { ...EFFECTS, terrain });
  expect(previewOf(state, attack(['R5'], ['F11'])).defence).toBe(6 * multiplier);
});

it('§15 clear costs 1 MF, and does not help a defender', () => {
  expect(costOf({}, 'F11')).toBe(1);
  expect(
    previewOf(combat({ R5: 'F10', B9: 'F11' }, EFFECTS), attack(['R5'], ['F11'])).defence,
  ).toBe(6);
});

it('§15 a city costs 1 MF even on a river, and doubles its defender', () => {
  expect(previewOf(onPrintedMap({ R5: 'HH7' }, EFFECTS), walk('R5', 'GG8')).cost).toBe(1);
  expect(
    previewOf(combat({ R5: 'H10', B9: 'H11' }, EFFECTS), attack(['R5'], ['H11'])).defence,
  ).toBe(12);
});

it('§15 a river costs 1 MF along its course, and 3 from another', () => {
  const terrain = { river: ['F10', 'F11', 'E10', 'E11'] };
  const rivers = [
    ['F10', 'F11'],
    ['E10', 'E11'],
  ];
  expect(costOf({ terrain, rivers }, 'F11')).toBe(1);
  expect(costOf({ terrain, rivers }, 'E10', 'E11')).toBe(3 + 1);
});

it('§15 a road costs ⅓ MF in any terrain, but only along itself', () => {
  const terrain = { woods: ['F11'], river: ['F12'], mountain: ['F13'] };
  const roads = [['F10', 'F11', 'F12', 'F13']];
  expect(costOf({ terrain, roads }, 'F11', 'F12', 'F13')).toBe(1);
  expect(costOf({ terrain, roads }, 'E10', 'F11')).toBe(1 + 2);
});

it('§15 a unit with 4 MF goes twelve hexes by road, across the border', () => {
  const state = onPrintedMap({ R5: 'H7' }, EFFECTS);
  expect(previewOf(state, move('R5', 'EE10'))).toMatchObject({ cost: 4, path: { length: 12 } });
  expect(codeOf(state, move('R5', 'EE9'))).toBe('too-far');
});

it('§15 a road does not open woods to armour', () => {
  const state = position(
    { R1: 'F10' },
    { ...EFFECTS, terrain: { woods: ['F11'] }, roads: [['F10', 'F11']] },
  );
  expect(codeOf(state, move('R1', 'F11'))).toBe('prohibited-terrain');
});

it('§15 a unit cannot enter a hex that it cannot pay for', () => {
  const state = position({ R5: 'F10' }, { ...EFFECTS, terrain: { river: ['F13'] } });
  expect(codeOf(state, walk('R5', 'F11', 'F12', 'F13'))).toBe('too-far');
});

it('§15 a river or a mountain doubles the defender even if the attacker is on it too', () => {
  for (const kind of ['river', 'mountain']) {
    const state = combat(
      { R3: 'F10', B9: 'F11' },
      { ...EFFECTS, terrain: { [kind]: ['F10', 'F11'] } },
    );
    expect(previewOf(state, attack(['R3'], ['F11']))).toMatchObject({ attack: 4, defence: 12 });
  }
});

it('§15 each defender has its own multiplier, and takes losses at its plain CF', () => {
  const state = combat(
    { R5: 'D9', B14: 'E9', B15: 'E10', B16: 'C9' },
    { ...EFFECTS, terrain: { woods: ['E9'] } },
  );
  const targets = ['E9', 'E10', 'C9'];
  expect(previewOf(state, attack(['R5'], targets)).defence).toBe(6 + 3 + 3);
  const hit = after(state, battle(['R5'], targets, 'blitzkrieg', 'hold-at-all-cost'), {
    type: 'lose',
    player: 'blue',
    unit: 'B14',
  });
  expect(listed(hit, 'lose')).toHaveLength(2);
});

it('§15 retreats and advances count hexes, whatever the terrain or the road', () => {
  const map = { terrain: { river: ['F11', 'F12', 'F13'] }, roads: [['F10', 'F9', 'F8', 'F7']] };
  const start = combat({ R1: 'F10', B14: 'F11' }, { ...EFFECTS, ...map });
  const fight = battle(['R1'], ['F11'], 'escalating-assault', 'abandon-position');
  const state = after(start, fight, forceRetreat(), retreat('B14', 'F15'));
  expect(previewOf(state, advance('R1', 'F12')).cost).toBe(2);
  expect(codeOf(state, advance('R1', 'F7'))).toBe('too-far');
});
