import { expect, it } from 'vitest';
import { boardOf } from '../../src/battle/board.js';
import { forcesOf } from '../../src/battle/bot/forces.js';
import { stanceOf } from '../../src/battle/bot/stance.js';
import { WEIGHTS } from '../../src/battle/bot/weights.js';
import { worthsOf } from '../../src/battle/bot/worth.js';
import { position } from '../battle/positions.js';

function urgeOf(player, turn) {
  const units = { ours: 'red infantry 0604', theirs: 'blue infantry 0609' };
  const state = position(units, { turn, toMove: player });
  const forces = forcesOf(boardOf(state), state.units, player);
  return stanceOf(state, player, forces, worthsOf(state.rules, WEIGHTS)).urge;
}

it('the Battle bots lose as much patience before blue’s half of a turn as before red’s', () => {
  const beforeBlue = urgeOf('blue', 15) - urgeOf('red', 15);
  const beforeRed = urgeOf('red', 16) - urgeOf('blue', 15);
  expect(beforeBlue).toBeGreaterThan(0);
  expect(beforeBlue).toBeCloseTo(beforeRed);
});
