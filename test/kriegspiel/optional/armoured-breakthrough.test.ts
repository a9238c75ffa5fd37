import { expect, it } from 'vitest';
import { codeOf, position, rules, walk } from '../positions.js';

/** Red's armour steps from E9, next to E8, to E10, next to F11. */
const stepBetween = (behind, ahead) =>
  codeOf(
    position({ R1: 'E9', [behind]: 'E8', [ahead]: 'F11' }, rules('armoured-breakthrough')),
    walk('R1', 'E10'),
  );

it('§13.3 armour goes straight from one ZOC into another where neither would stop it', () => {
  expect(stepBetween('B14', 'B15')).toBeUndefined();
});

it('§8.1.4 §13.3 armour must disengage to leave or to enter the ZOC of armour', () => {
  expect(stepBetween('B1', 'B14')).toBe('enemy-zoc');
  expect(stepBetween('B14', 'B1')).toBe('enemy-zoc');
  expect(stepBetween('B1', 'B2')).toBe('enemy-zoc');
});
