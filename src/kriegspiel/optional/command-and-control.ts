import * as c from '../../core/codec/index.js';
import { MF } from '../map/board.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { edit } from '../units.js';
import { optionalRule } from './hooks.js';

/** The last unit of a corps has nobody to be far from. */
function isStray(lookups: Lookups, unit: Unit, hexes: number): boolean {
  const fellows = lookups
    .unitsOf(unit.player)
    .filter((other) => other !== unit && other.corps === unit.corps);
  return (
    fellows.length > 0 &&
    fellows.every(
      ({ at }) => lookups.board.distance(lookups.cell(at), lookups.cell(unit.at)) > hexes,
    )
  );
}

/** A unit that begins its move far from the rest of its corps is slower. */
export const commandAndControl = optionalRule({
  id: 'command-and-control',
  title: 'Command and control',
  section: '§26.4',
  parameters: {
    codec: c.object({ hexes: c.integer(0, 1000), penalty: c.integer(1, 100) }),
    defaults: { hexes: 3, penalty: 1 },
  },
  hooks: ({ hexes, penalty }) => ({
    atStartOfMovement(referee) {
      const lookups = referee.lookups();
      const strays = lookups
        .unitsOf(lookups.state.toMove)
        .filter((unit) => isStray(lookups, unit, hexes));
      for (const { id } of strays) edit(referee, id).outOfCommand = true;
    },
    paces: (_lookups, { outOfCommand }, paces) =>
      outOfCommand ? paces.map((pace) => ({ ...pace, budget: pace.budget - MF * penalty })) : paces,
  }),
});
