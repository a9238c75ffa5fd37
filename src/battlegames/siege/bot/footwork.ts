import { memoized } from '../../../core/cache.js';
import { castleOf } from '../board/castle.js';
import { canStrike, throwToWin } from '../combat/fighting.js';
import { chanceOfBlow, fateOf } from '../combat/retreat.js';
import { isDeFender } from '../model/names.js';
import type { SiegeState, Unit } from '../model/state.js';
import type { Goals } from './goals.js';

/** What a man's life is worth, in steps toward a goal. */
const WORTH = { attacker: 3, defender: 5 };
const WORTH_OF_DE_FENDER = 100;

/** A bot asks for the same few chances again and again. */
export const chanceOf = /* @__PURE__ */ memoized(chanceOfBlow);

/** Attacks come before moves, so only a man who ends his turn with no retreat is in danger. */
function peril(state: SiegeState, man: Unit): number {
  let survival = 1;
  for (const enemy of state.units) {
    if (enemy.player === man.player || !canStrike(state, enemy.at, man.at)) continue;
    const fate = fateOf(state, man, enemy);
    if (fate === 'retreats' || fate === 'holds') continue;
    survival *= 1 - chanceOf(throwToWin(state, enemy.at, man.at));
  }
  return (1 - survival) * (isDeFender(man) ? WORTH_OF_DE_FENDER : WORTH[man.player]);
}

/** The danger to a side's men in and around two squares. */
function perilAround(state: SiegeState, { player, at }: Unit, to: number): number {
  const { grid, isExposed } = castleOf(state.rules);
  let total = 0;
  for (const man of state.units) {
    if (man.player !== player || !isExposed(man.at)) continue;
    if (grid.distance(man.at, at) <= 1 || grid.distance(man.at, to) <= 1) {
      total += peril(state, man);
    }
  }
  return total;
}

/** No man farther off than this has a bearing on the danger of a step. */
const VICINITY = 8;

/** The siege with only the men around one, which is all that `gainOf` needs for his steps. */
export function vicinityOf(state: SiegeState, man: Unit): SiegeState {
  const { grid } = castleOf(state.rules);
  return { ...state, units: state.units.filter(({ at }) => grid.distance(at, man.at) <= VICINITY) };
}

/** What a step gains: progress toward the man's goal, less the danger in which it puts his side. */
export function gainOf(state: SiegeState, goals: Goals, man: Unit, to: number): number {
  const goal = goals.get(man.id);
  const progress = goal ? Math.max(-2, Math.min(2, goal(man.at) - goal(to))) : 0;
  const units = state.units.map((other) => (other === man ? { ...man, at: to } : other));
  return progress + perilAround(state, man, to) - perilAround({ ...state, units }, man, to);
}
