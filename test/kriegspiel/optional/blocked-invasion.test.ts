import { expect, it } from 'vitest';
import { createRandom } from '../../../src/core/index.js';
import {
  after,
  codeOf,
  endPhase,
  hexOf,
  inPool,
  invade,
  onPrintedMap,
  rules,
} from '../positions.js';
import * as war from '../war/positions.js';

const lost = (state) => inPool(after(state, endPhase()), 'eliminated');

it('§25.1 two invaders cannot take on three hexes of which no two touch', () => {
  const units = { R3: 'D4', R10: 'E4', B14: 'DD7', B15: 'CC6', B16: 'BB8' };
  const start = onPrintedMap(units, rules('blocked-invasion', 'stacking'));
  expect(lost(after(start, invade('R3', 'CC7'), invade('R10', 'CC7')))).toEqual(['R3', 'R10']);
});

it('§25.1 a unit that alone faces another enemy is no help, unless one battle takes in both', () => {
  const landing = (more) => {
    const units = { R3: 'D4', R5: 'II12', B14: 'II10', B15: 'II11', ...more };
    return after(onPrintedMap(units, rules('blocked-invasion')), invade('R3', 'II10', 'II9'));
  };
  expect(lost(landing({ B16: 'HH13' }))).toEqual(['R3']);
  expect(lost(landing({ B16: 'HH13', R6: 'GG14' }))).toEqual([]);
  expect(lost(landing({ B16: 'HH12' }))).toEqual([]);
});

/** Hexes of red's half, by column letter and number. */
function touch(a, b) {
  const across = a.charCodeAt(0) - b.charCodeAt(0);
  const down = Number(a.slice(1)) - Number(b.slice(1));
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across - down)) === 1;
}

const subsets = (items) =>
  items.reduce((sets, item) => [...sets, ...sets.map((set) => [...set, item])], [[]]);

function hangTogether(hexes) {
  const group = hexes.slice(0, 1);
  for (const member of group) {
    group.push(...hexes.filter((hex) => !group.includes(hex) && touch(member, hex)));
  }
  return group.length === hexes.length;
}

/** Whether units in some hexes can attack all of some others, each in one battle at most. */
function canAttack([first, ...others], hexes) {
  if (!first) return hexes.length === 0;
  return subsets(hexes.filter((hex) => touch(first, hex)))
    .filter(hangTogether)
    .some((taken) =>
      canAttack(
        others,
        hexes.filter((hex) => !taken.includes(hex)),
      ),
    );
}

it('§25.1 a landing fails if the hexes by the beach cannot all be attacked, and holds if all can', () => {
  const counts = { failed: 0, held: 0 };
  for (let seed = 0; seed < 150; seed++) {
    const random = createRandom(seed);
    const hexes = random.shuffled('G15 G16 H15 I16 I15 G14 H14 E15 F14 F16'.split(' '));
    const [reds, blues] = [hexes.splice(0, random.below(3)), hexes.splice(0, 3 + random.below(3))];
    const infantry = (player) => (at) => [`${player}-${at}`, { at, player, type: 'infantry' }];
    const units = Object.fromEntries([
      ...reds.map(infantry('red')),
      ...blues.map(infantry('blue')),
    ]);
    const start = onPrintedMap({ R3: 'D4', ...units }, rules('blocked-invasion'));
    const hasFailed = lost(after(start, invade('R3', 'H16'))).includes('R3');

    const attackers = ['H16', ...reds];
    const facing = (some) => blues.filter((hex) => some.some((at) => touch(at, hex)));
    if (!canAttack(attackers, facing(['H16']))) {
      expect(hasFailed).toBe(true);
      counts.failed++;
    } else if (canAttack(attackers, facing(attackers))) {
      expect(hasFailed).toBe(false);
      counts.held++;
    }
  }
  expect(Math.min(counts.failed, counts.held)).toBeGreaterThan(10);
});

it('§25.2 of two invaders with room for one on the beach, the stronger takes it', () => {
  const units = { R3: 'D4', R10: { at: 'E4', cf: 6 }, B14: 'II10' };
  const state = after(
    onPrintedMap(units, rules('limited-invasion')),
    invade('R3', 'II10', 'II9'),
    invade('R10', 'II10', 'JJ9'),
    endPhase(),
    war.attack(['R3', 'R10'], 'II10'),
    war.tactics('engage-and-hold', 'standfast'),
  );
  expect([hexOf(state, 'R3'), hexOf(state, 'R10')]).toEqual([undefined, 'II10']);
});

it('§25.3 an enemy unit on the waterway itself closes it', () => {
  const sailing = (units) =>
    codeOf(onPrintedMap({ R3: 'G17', ...units }, rules('strict-invasion')), invade('R3', 'II10'));
  expect([sailing({ B14: 'HH8' }), sailing({ R5: 'HH8' })]).toEqual(['no-waterway', undefined]);
});
