import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { encircled, openBoard } from './open-board.js';
import { attack, codeOf, listed, refusalOf, seen } from './positions.js';

it('§9.1 a front of 279 units is divided, and each of its battles is checked', () => {
  const state = openBoard(5, 140, (column) => ['', 'R', 'B', ''][column]);
  // 139 attackers zigzag between 140 defenders, so either takes one or both of its two neighbours.
  expect(listed(state, 'attack')).toHaveLength(551);
  expect(refusalOf(state, attack(['R-XB1-0'], ['XC2']))).toMatchObject({
    code: 'leaves-unfought',
    details: { units: ['R-XB2-0', 'B-XC1-0'] },
  });
});

it('§9.1 a battle is refused for what it leaves at the far end of a long front', () => {
  // Each attacker stands between two defenders, and one more at the end has a single one.
  const state = openBoard(5, 140, (column, number) => (column === 2 ? 'BR'[(number + 1) % 2] : ''));
  expect(codeOf(state, attack(['R-XC138-0'], ['XC137']))).toBeUndefined();
  expect(codeOf(state, attack(['R-XC138-0'], ['XC139']))).toBe('leaves-unfought');
});

it('§9.1 the phase can be completed in a lattice where each attacker has three hexes to choose from', () => {
  const state = openBoard(15, 14, (column, number) => ['B', 'R', ''][(column + number) % 3]);
  expect(listed(state, 'attack').length).toBeGreaterThan(0);
  expect(seen(kriegspiel.playout(state, 1, 500).state)).not.toMatchObject({
    turn: 1,
    toMove: 'red',
  });
});

it('§26.2 eighteen units around one hex make one battle', () => {
  const battles = listed(encircled('B', 'RRR'), 'attack');
  expect(battles.map(({ attackers }) => attackers.length)).toEqual([18]);
});
