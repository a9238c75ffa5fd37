import type { FrameRules } from '../../../core/engine/frames.js';
import { required } from '../../../core/errors.js';
import { castleOf } from '../board/castle.js';
import type { Siege } from '../model/game.js';
import type { SiegeState, Unit } from '../model/state.js';
import { beginPhase, endDay, sideToMove } from '../sequence.js';
import { hasWeaponsLeft } from '../weapons.js';
import { enter, listEntries } from './entry.js';
import { isGateFull, move } from './move.js';
import { barrier, obstacle } from './steps.js';

function yetToMove(state: SiegeState): Unit[] {
  const men: Unit[] = [];
  for (const unit of state.units) {
    if (unit.movedOn !== state.turn && unit.player === state.toMove) men.push(unit);
  }
  return men;
}

/** §5 A side moves as many of its men as it likes, and the attacker brings more on. */
export const movementPhase: FrameRules<Siege, 'movement'> = {
  toAct: sideToMove,

  choices(state, player, frame) {
    const { grid, waysFrom } = castleOf(state.rules);
    const actions = listEntries(state);
    const held = new Set(state.units.map(({ at }) => at));
    for (const unit of yetToMove(state)) {
      for (const way of waysFrom(unit.at)) {
        if (held.has(way.to) || barrier(state, unit, way) || isGateFull(state, frame, way)) {
          continue;
        }
        actions.push({ type: 'move', player, unit: unit.id, to: grid.label(way.to) });
      }
    }
    actions.push({ type: 'end-phase', player });
    return actions;
  },

  // Each man has a ticket for every way that a square might have. A blank is drawn again.
  sample(state, player, frame, random) {
    const { grid, waysFrom, mostWays } = castleOf(state.rules);
    const men = yetToMove(state);
    const entries = listEntries(state);
    const moves = men.length * mostWays;
    for (;;) {
      const ticket = random.below(moves + entries.length + 1);
      if (ticket >= moves) return entries[ticket - moves] ?? { type: 'end-phase', player };
      const unit = required(men[ticket % men.length]);
      const way = waysFrom(unit.at)[Math.floor(ticket / men.length)];
      if (way && !obstacle(state, unit, way) && !isGateFull(state, frame, way)) {
        return { type: 'move', player, unit: unit.id, to: grid.label(way.to) };
      }
    }
  },

  actions: {
    enter,
    move,
    'end-phase': {
      effect(game, { player }, referee) {
        if (player === 'attacker') beginPhase(game, referee, 'defender', 'combat');
        else if (hasWeaponsLeft(referee.read())) beginPhase(game, referee, player, 'weapons');
        else endDay(game, referee);
      },
    },
  },
};
