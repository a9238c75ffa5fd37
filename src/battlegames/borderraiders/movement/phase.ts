import type { FrameRules } from '../../../core/engine/frames.js';
import { countryOf } from '../country.js';
import { listShots } from '../fighting/archers.js';
import { fightsOf } from '../fighting/fight.js';
import type { BorderRaidersAction } from '../model/actions.js';
import type { Raid } from '../model/game.js';
import type { BorderRaidersState as State, Unit } from '../model/state.js';
import { beginPhase, endTurn, playerToMove } from '../sequence.js';
import { herd, listDrives } from './herding.js';
import { mayTake, move } from './move.js';
import { gaitsOf } from './routes.js';

function yetToMove({ units, toMove, turn }: State): Unit[] {
  const men: Unit[] = [];
  for (const unit of units) if (unit.player === toMove && unit.movedOn !== turn) men.push(unit);
  return men;
}

/** The game with only the men who could be in a man's way, so that his moves take no longer in a large one. */
function around(state: State, { at }: Unit, moves: number): State {
  const { grid } = countryOf(state.rules);
  return { ...state, units: state.units.filter((other) => grid.distance(at, other.at) <= moves) };
}

/** §5 A player moves all, some or none of his men. */
export const movementPhase: FrameRules<Raid, 'movement'> = {
  toAct: playerToMove,

  choices(state, player) {
    const men = yetToMove(state);
    const gaits = gaitsOf(state.rules).men[player];
    const actions: BorderRaidersAction[] = listDrives(state, men);
    for (const unit of men) {
      const { moves, routesFrom } = gaits[unit.type];
      const near = around(state, unit, moves);
      for (const route of routesFrom(unit.at)) {
        if (!mayTake(near, unit, route)) continue;
        actions.push({ type: 'move', player, unit: unit.id, to: route.label });
      }
    }
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  // Each drive, each move on an empty board and `end-phase` has a ticket. A barred move draws again.
  sample(state, player, _frame, random) {
    const men = yetToMove(state);
    const gaits = gaitsOf(state.rules).men[player];
    const drives = listDrives(state, men);
    const routes = men.map(({ type, at }) => gaits[type].routesFrom(at));
    const moves = routes.reduce((sum, { length }) => sum + length, 0);
    for (;;) {
      let ticket = random.below(moves + drives.length + 1);
      if (ticket >= moves) return drives[ticket - moves] ?? { type: 'end-phase', player };
      let index = 0;
      while (ticket >= (routes[index]?.length ?? Infinity)) ticket -= routes[index++]?.length ?? 0;
      const unit = men[index];
      const route = routes[index]?.[ticket];
      if (unit && route && mayTake(state, unit, route)) {
        return { type: 'move', player, unit: unit.id, to: route.label };
      }
    }
  },

  actions: {
    move,
    herd,
    'end-phase': {
      effect(game, _action, referee) {
        const state = referee.read();
        const hasCombat = fightsOf(state).length > 0 || listShots(state).length > 0;
        if (hasCombat) beginPhase(game, referee, 'combat');
        else endTurn(game, referee);
      },
    },
  },
};
