import type { Manner } from '../model/events.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { optionalRule, type Hooks } from './hooks.js';

/** Paratroopers drop on clear hexes and roads only. */
export const clearDz = optionalRule({
  id: 'clear-dz',
  title: 'Clear DZ',
  section: '§24.1',
  hooks: () => ({
    checkManoeuvre({ ground, board }, _unit, to, manner) {
      if (manner !== 'drop' || ground.surface[to] === 'clear') return null;
      const hasRoad = board.neighbours(to).some((other) => ground.roads.between(to, other));
      return hasRoad ? null : refuse('not-clear', '§24.1', { hex: board.label(to) });
    },
  }),
});

/** A unit that has landed in this manner may move on by one hex only, and not next to the enemy. */
export function confinedAfter(landing: Manner): Hooks['afterEntering'] {
  return (umpire, { unit: id, manner }) => {
    const unit = manner === landing ? edit(umpire, id) : null;
    if (unit?.activity === 'landed') unit.activity = 'confined';
  };
}

/** Paratroopers may drop next to the enemy, but hardly move after a drop. */
export const limitedParatroopers = optionalRule({
  id: 'limited-paratroopers',
  title: 'Limited movement of paratroopers',
  section: '§24.2',
  hooks: () => ({ allowsDropInZone: () => true, afterEntering: confinedAfter('drop') }),
});
