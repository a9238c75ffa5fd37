import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { at, moving, position, THREE_SEGMENTS } from '../positions.js';

it('§5.11 a shot opens when the friend in its way moves off, and not in the state before', () => {
  const units = {
    R1: at(36, 36, { type: 'medium-artillery' }),
    R2: at(36, 30),
    B1: at(36, 16),
  };
  const start = moving(position(units), THREE_SEGMENTS);
  const shots = { type: 'fire', unit: 'R1' } as const;
  const game = fieldOfBattle.fork(start, 1);
  expect(game.legalActions('red', shots)).toEqual([]);
  orThrow(game.play({ type: 'move', player: 'red', unit: 'R2', forward: 0, right: 8 }));
  expect(game.legalActions('red', shots)).toHaveLength(1);
  expect(fieldOfBattle.legalActions(start, 'red', shots)).toEqual([]);
});
