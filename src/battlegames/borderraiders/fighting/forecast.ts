import { tabulate } from '../../../core/json.js';
import { boardOf } from '../board.js';
import { menIn } from '../men.js';
import type { Prospects } from '../model/game.js';
import { opponentOf, PLAYERS, type Player } from '../model/names.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { refugesFrom } from './retreat.js';
import { prospectsIn } from './scores.js';

/** One band of each kind that a fight could leave. A retreat depends on its size, and on whether all are archers. */
function remnantsOf(men: readonly Unit[]): Unit[][] {
  const archers = men.filter(({ type }) => type === 'archers');
  const others = men.filter(({ type }) => type !== 'archers');
  const bands = others.length > 0 ? [[...others, ...archers], archers] : [archers];
  return bands.flatMap((band) => band.map((_, lost) => band.slice(0, band.length - lost)));
}

/** §8 Where a side would go if it lost the fight in a space. */
function retreatOf(state: State, loser: Player, cell: number) {
  const at = boardOf(state.rules).grid.label(cell);
  const men = menIn(state, loser, cell);
  const refuges = remnantsOf(men).map((band) => {
    const units = state.units.filter((unit) => band.includes(unit) || !men.includes(unit));
    return refugesFrom({ ...state, units }, { at, loser });
  });
  return { retreats: [...new Set(refuges.flat())], isHemmedIn: refuges[0]?.length === 0 };
}

/** §8 The odds of the fight in a space, and what it may do to each side. */
export function forecastOf(state: State, cell: number): Record<Player, Prospects> {
  const prospects = prospectsIn(state, cell);
  return tabulate(PLAYERS, (side) => {
    const wipedOut = prospects[opponentOf(side)].scores
      .filter(({ score }) => score >= prospects[side].fightingValue)
      .reduce((sum, { probability }) => sum + probability, 0);
    return { ...prospects[side], wipedOut, ...retreatOf(state, side, cell) };
  });
}
