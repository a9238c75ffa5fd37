import type { Raid } from './model/game.js';
import { PRIZES, type Player } from './model/names.js';
import type { BorderRaidersState } from './model/state.js';
import { plunderOf } from './victory.js';

/** The turns, each side's dead, Karl's plunder, and how many prizes he is short of his goal. */
export function metrics(state: BorderRaidersState): Record<Raid['metric'], number> {
  const plunder = plunderOf(state);
  const dead = (side: Player): number =>
    state.eliminated.filter((man) => man.player === side).length;
  const lacking = PRIZES.map((prize) => Math.max(0, state.rules.goal[prize] - plunder[prize]));
  return {
    turns: state.turn,
    karlLosses: dead('karl'),
    conradLosses: dead('conrad'),
    ...plunder,
    shortfall: lacking.reduce((sum, count) => sum + count),
  };
}
