import type { Bot } from '../../../bots/bot.js';
import { heuristicOf } from '../../../bots/heuristic.js';
import { best, ofType } from '../../../bots/scoring.js';
import { required } from '../../../core/errors.js';
import { castleOf } from '../board/castle.js';
import { cellOf } from '../men.js';
import type { SiegeAction } from '../model/actions.js';
import type { SiegeState } from '../model/state.js';
import type { SiegeView } from '../model/view.js';
import { stateOf } from '../view.js';
import { besiegersGoals } from './besieging.js';
import { worthOfBlow } from './blows.js';
import { shiftsIn } from './footwork.js';
import { garrisonsGoals, postsOf, strongpointsOf, wantsWeapon } from './holding.js';
import { Melee } from './melee.js';
import { temperOf, type Weights } from './weights.js';

type Actions = readonly SiegeAction[];

/** The most that one step can gain or lose toward a goal. */
const STRIDE = 4;

function chooseDeployment(state: SiegeState, actions: Actions) {
  const { doors } = strongpointsOf(castleOf(state.rules));
  const ranks = new Map(postsOf(state).map((cell, rank) => [cell, rank]));
  return best(ofType(actions, 'deploy'), ({ unitType, to }) => {
    const cell = cellOf(state, to);
    if (unitType === 'leader') return doors.includes(cell) ? 1 : 2;
    return -(ranks.get(cell) ?? ranks.size);
  });
}

function chooseBlow(state: SiegeState, actions: Actions, weights: Weights) {
  const [melee, temper] = [new Melee(state), temperOf(weights, state.toMove)];
  return best(actions, (action) => worthOfBlow(melee, temper, action), 0);
}

/** The step that gains most: progress toward the man's goal, and better prospects around him. */
function chooseStep(state: SiegeState, actions: Actions, weights: Weights, floor: number) {
  const { player } = required(actions[0]);
  const shiftBy = shiftsIn(new Melee(state), temperOf(weights, player));
  const goals = player === 'attacker' ? besiegersGoals(state, weights) : garrisonsGoals(state);
  const cells = new Map(state.units.map(({ id, at }) => [id, at]));
  const gainOf = (step: { unit: string; to: string }): number => {
    const [at, to] = [required(cells.get(step.unit)), cellOf(state, step.to)];
    const goal = goals.get(step.unit);
    const progress = goal ? Math.max(-STRIDE, Math.min(STRIDE, goal(at) - goal(to))) : 0;
    return progress + shiftBy(at, to);
  };
  return best([...ofType(actions, 'move'), ...ofType(actions, 'retreat')], gainOf, floor);
}

/** What is worth doing. If a house rule forbids ending the phase, it is whatever does the least harm. */
function preferred(view: SiegeView, actions: Actions, weights: Weights): SiegeAction | undefined {
  const state = stateOf(view);
  const floor = ofType(actions, 'end-phase').length > 0 ? 0.01 : -Infinity;
  switch (required(view.decision).kind) {
    case 'deployment':
      return chooseDeployment(state, actions);
    case 'combat':
      return chooseBlow(state, actions, weights);
    case 'retreat':
    case 'movement':
      return ofType(actions, 'enter')[0] ?? chooseStep(state, actions, weights, floor);
    case 'weapons':
      return ofType(actions, 'place-weapon').find(({ to }) =>
        wantsWeapon(state, cellOf(state, to)),
      );
  }
}

/** The heuristic for Siege! It chooses at random among actions that are equally good. */
export function siegeBot(weights: Weights): Bot<SiegeView, SiegeAction> {
  return heuristicOf((view, actions, random) => {
    const shuffled = random.shuffled(actions);
    const choice = preferred(view, shuffled, weights);
    return choice ?? ofType(actions, 'end-phase')[0] ?? required(shuffled[0]);
  });
}
