import type { FrameRules } from '../../../core/engine/frames.js';
import { countryOf } from '../country.js';
import type { BorderRaidersAction } from '../model/actions.js';
import type { Raid } from '../model/game.js';
import type { BorderRaidersState as State } from '../model/state.js';
import { refuse } from '../refusals.js';
import { endTurn, playerToMove } from '../sequence.js';
import { listShots, fire } from './archers.js';
import { attack, fightsOf } from './fight.js';

/** The spaces in which there is still a fight to be fought. */
export function pendingFights(state: State): string[] {
  return fightsOf(state).map(countryOf(state.rules).grid.label);
}

/** §8, §9 After moving, a player takes his fights and any shots in the order that he likes. */
export const combatPhase: FrameRules<Raid, 'combat'> = {
  toAct: playerToMove,

  choices(state, player) {
    const actions: BorderRaidersAction[] = listShots(state);
    const fights = pendingFights(state);
    for (const target of fights) actions.push({ type: 'attack', player, target });
    if (fights.length === 0) actions.push({ type: 'end-phase', player });
    return actions;
  },

  actions: {
    attack,
    fire,
    'end-phase': {
      check(state) {
        const [square] = pendingFights(state);
        return square === undefined ? null : refuse('fight-pending', '§8', { square });
      },
      effect: (game, _action, referee) => endTurn(game, referee),
    },
  },
};
