import type { Draft } from 'immer';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { optionalRule } from './hooks.js';

/** Paratroopers drop on clear hexes and roads only. */
export const clearDz = optionalRule({
  id: 'clear-dz',
  title: 'Clear DZ',
  section: '§24.1',
  hooks: () => ({
    checkManoeuvre({ board }, _unit, to, manner) {
      if (manner !== 'drop' || board.surface[to] === 'clear') return null;
      const hasRoad = board.neighbours(to).some((other) => board.roads.between(to, other));
      return hasRoad ? null : refuse('not-clear', '§24.1', { hex: board.label(to) });
    },
  }),
});

/** A unit that has landed may move on by one hex only, and not next to the enemy. */
export function confine(unit: Draft<Unit>): void {
  if (unit.activity === 'landed') unit.activity = 'confined';
}

/** One that has come down next to the enemy stays there for the rest of the turn. */
export function limitParatrooper(unit: Draft<Unit>): void {
  if (unit.activity !== 'landed') unit.curb = 'halted';
  confine(unit);
}

/** Paratroopers may drop next to the enemy, but hardly move after a drop. */
export const limitedParatroopers = optionalRule({
  id: 'limited-paratroopers',
  title: 'Limited movement of paratroopers',
  section: '§24.2',
  hooks: () => ({
    allowsDropInZone: () => true,
    afterEntering(referee, { unit, manner }) {
      if (manner === 'drop') limitParatrooper(edit(referee, unit));
    },
  }),
});
