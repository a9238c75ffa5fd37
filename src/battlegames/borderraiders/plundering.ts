import { boardOf } from './board.js';
import { isShaken, menIn } from './men.js';
import type { RaidReferee } from './model/game.js';
import type { BorderRaidersState as State } from './model/state.js';
import { judge } from './victory.js';

/** §7 The field or the village in a space, if it still stands and enough raiders are there to destroy it. */
export function doomedIn(state: State, cell: number): 'field' | 'village' | undefined {
  const terrain = boardOf(state.rules).terrainAt(cell);
  if ((terrain !== 'field' && terrain !== 'village') || state.destroyed.includes(cell)) {
    return undefined;
  }
  const { menToBurn, menToSack } = state.rules.figures;
  const raiders = menIn(state, 'karl', cell).filter((unit) => !isShaken(state, unit));
  return raiders.length >= (terrain === 'field' ? menToBurn : menToSack) ? terrain : undefined;
}

/** §7 Each field or village that enough raiders hold at the end of their turn is destroyed, once. */
export function plunder(referee: RaidReferee): void {
  const state = referee.read();
  const { grid } = boardOf(state.rules);
  const ruins: number[] = [];
  for (const { player, at } of state.units) {
    const doomed = player === 'karl' && !ruins.includes(at) && doomedIn(state, at);
    if (!doomed) continue;
    ruins.push(at);
    const type = doomed === 'field' ? 'field-burned' : 'village-sacked';
    referee.emit?.({ type, at: grid.label(at) });
  }
  if (ruins.length === 0) return;
  referee.game.destroyed.push(...ruins);
  judge(referee);
}
