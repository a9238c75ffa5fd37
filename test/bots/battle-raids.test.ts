import { describe, expect, it } from 'vitest';
import { boardOf } from '../../src/battle/board.js';
import { forcesOf } from '../../src/battle/bot/forces.js';
import { raidsOn } from '../../src/battle/bot/raids.js';
import { battle, battleToolkit } from '../../src/battle/index.js';
import { position } from '../battle/positions.js';

const HOMES = { ours: 'red headquarters 0602', theirs: 'blue headquarters 0611' };

function raids(units) {
  const state = position({ ...HOMES, ...units });
  return raidsOn(forcesOf(boardOf(state), state.units, 'red'));
}

describe('a raid on a headquarters in Battle', () => {
  it('is parried by a guard that can step into the only gate', () => {
    const raider = 'blue armoured 0605';
    expect(raids({ raider, guard: 'red infantry 0502' }).isLost).toBe(false);
    expect(raids({ raider, guard: 'red infantry 0301' }).isLost).toBe(true);
  });

  it('needs a guard for each gate, or else the raider eliminated', () => {
    const units = { raider: 'blue armoured 0604', guard: 'red infantry 0502' };
    expect(raids(units).isLost).toBe(true);
    expect(raids({ ...units, tank: 'red armoured 0606' }).isLost).toBe(false);
  });

  it('is seen a move ahead', () => {
    const guard = 'red infantry 0502';
    expect(raids({ guard, raider: 'blue armoured 0607' }).isOpen).toBe(true);
    expect(raids({ guard, raider: 'blue armoured 0610' }).isOpen).toBe(false);
  });

  it('weighs more with the search than a step forward', () => {
    const worth = (hex) => {
      const units = { ...HOMES, raider: 'blue infantry 0302', guard: `red armoured ${hex}` };
      const state = position(units, { phase: 'advance' });
      return battleToolkit.guide.evaluate(state, 'red', battle);
    };
    expect(worth('0603')).toBeGreaterThan(worth('0806') + 0.1);
  });
});
