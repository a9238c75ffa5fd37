import { best, ofType } from '../../../bots/scoring.js';
import { memoized } from '../../../core/cache.js';
import { required } from '../../../core/errors.js';
import { pieceAt, pieceById } from '../../../core/pieces.js';
import type { Random } from '../../../core/random.js';
import { castleOf } from '../board/castle.js';
import { throwToStorm } from '../combat/assault.js';
import { throwToWin } from '../combat/fighting.js';
import { fateOf } from '../combat/retreat.js';
import { cellOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { SiegeState } from '../model/state.js';
import type { SiegeView } from '../model/view.js';
import { stateOf } from '../view.js';
import { besiegersGoals } from './besieging.js';
import { chanceOf, gainOf, vicinityOf } from './footwork.js';
import { garrisonsGoals, postsOf, strongpointsOf, wantsWeapon } from './holding.js';

const PRIZES = { holds: 0, retreats: 1, eliminated: 5, seized: 100 };

/** An attack risks nothing, so every one that can succeed is made, the deadliest first. */
function worthOfBlow(state: SiegeState, action: SiegeAction): number {
  if (action.type !== 'attack' && action.type !== 'assault') return 0;
  const target = cellOf(state, action.target);
  const enemy = pieceAt(state.units, target);
  if (action.type === 'attack') {
    const unit = pieceById(state.units, action.unit);
    return (
      chanceOf(throwToWin(state, unit.at, target)) * PRIZES[fateOf(state, required(enemy), unit)]
    );
  }
  const engine = required(castleOf(state.rules).engines.find(({ id }) => id === action.engine));
  const prize = enemy ? PRIZES[fateOf(state, enemy, null)] : 1;
  return 2 * chanceOf(throwToStorm(state, engine, target)) * prize;
}

function chooseDeployment(state: SiegeState, actions: readonly SiegeAction[]) {
  const { doors } = strongpointsOf(castleOf(state.rules));
  const ranks = new Map(postsOf(state).map((cell, rank) => [cell, rank]));
  return best(ofType(actions, 'deploy'), ({ unitType, to }) => {
    const cell = cellOf(state, to);
    if (unitType === 'leader') return doors.includes(cell) ? 1 : 2;
    return -(ranks.get(cell) ?? ranks.size);
  });
}

function chooseStep(state: SiegeState, actions: readonly SiegeAction[], floor: number) {
  const goals = actions[0]?.player === 'attacker' ? besiegersGoals(state) : garrisonsGoals(state);
  const steps = [...ofType(actions, 'move'), ...ofType(actions, 'retreat')];
  const gainsOf = memoized((id: string) => {
    const man = pieceById(state.units, id);
    const vicinity = vicinityOf(state, man);
    return (to: string) => gainOf(vicinity, goals, man, cellOf(state, to));
  });
  return best(steps, ({ unit, to }) => gainsOf(unit)(to), floor);
}

/** What is worth doing. If a house rule forbids ending the phase, it is whatever does the least harm. */
function preferred(view: SiegeView, actions: readonly SiegeAction[]): SiegeAction | undefined {
  const state = stateOf(view);
  const mayEnd = ofType(actions, 'end-phase').length > 0;
  switch (required(view.decision).kind) {
    case 'deployment':
      return chooseDeployment(state, actions);
    case 'combat':
      return best(actions, (action) => worthOfBlow(state, action), 0);
    case 'retreat':
      return chooseStep(state, actions, -Infinity);
    case 'movement':
      return ofType(actions, 'enter')[0] ?? chooseStep(state, actions, mayEnd ? 0.01 : -Infinity);
    case 'weapons':
      return ofType(actions, 'place-weapon').find(({ to }) =>
        wantsWeapon(state, cellOf(state, to)),
      );
  }
}

/** The heuristic for Siege! It chooses at random among actions that are equally good. */
export function chooseInSiege(
  view: SiegeView,
  actions: readonly SiegeAction[],
  random: Random,
): SiegeAction {
  const shuffled = random.shuffled(actions);
  return preferred(view, shuffled) ?? ofType(actions, 'end-phase')[0] ?? required(shuffled[0]);
}
