import type { Draft } from 'immer';
import { battleIn } from '../combat/strength.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { isStruck } from '../movement/entry.js';
import { comeAshore } from '../movement/invasions.js';
import { refuse } from '../refusals.js';
import { edit } from '../units.js';
import { optionalRule } from './hooks.js';
import { confine } from './paratroopers.js';

/** An invader that has to fight where it has landed has its one hex as an advance, if at all. */
export function limitInvader(unit: Draft<Unit>): void {
  unit.curb = 'one-hex';
  confine(unit);
}

/** An invader gets one hex past an empty beach, and no further than a beach that it has cleared. */
export const limitedInvasion = optionalRule({
  id: 'limited-invasion',
  title: 'Limited invasion',
  section: '§25.2',
  hooks: () => ({
    afterEntering(referee, { unit, manner }) {
      if (manner === 'invasion') limitInvader(edit(referee, unit));
    },
    afterRetreats(referee) {
      const lookups = referee.lookups();
      const invaders = lookups
        .survivors(battleIn(lookups).attackers)
        .filter((unit) => lookups.isAtSea(unit))
        .map(({ id }) => id);
      for (const frame of referee.game.stack) {
        if (frame.kind === 'advance') {
          frame.units = frame.units.filter((id) => !invaders.includes(id));
        }
      }
      comeAshore(referee, invaders);
    },
  }),
});

/** The sea hexes to which rivers and seas lead from a unit's port. §8.1.2, §19 Some hexes bar the way. */
function watersFrom(lookups: Lookups, { at, player }: Unit): number[] {
  const { board } = lookups;
  const { terrain, rivers } = board;
  const port = lookups.cell(at);
  const isOpen = (cell: number) => !lookups.holdsEnemyOf(player, cell) && !isStruck(lookups, cell);
  const isNavigable = (from: number, to: number) =>
    rivers.between(from, to) ??
    (terrain[to] === 'sea' && (from === port || terrain[from] === 'sea'));
  const cost = (from: number, to: number) => (isNavigable(from, to) && isOpen(to) ? 1 : Infinity);
  return board
    .reachable(port, { budget: Infinity, cost })
    .map(({ cell }) => cell)
    .filter((cell) => terrain[cell] === 'sea');
}

/** An invader needs a waterway from its port to the sea off the beach. */
export const strictInvasion = optionalRule({
  id: 'strict-invasion',
  title: 'Strict invasion',
  section: '§25.3',
  hooks: () => ({
    checkManoeuvre(lookups, { id }, to, manner) {
      if (manner !== 'invasion') return null;
      const { board } = lookups;
      const waters = watersFrom(lookups, lookups.unit(id));
      const approaches = board.terrain[to] === 'sea' ? [to] : board.neighbours(to);
      return approaches.some((cell) => waters.includes(cell))
        ? null
        : refuse('no-waterway', '§25.3', { unit: id, hex: board.label(to) });
    },
  }),
});
