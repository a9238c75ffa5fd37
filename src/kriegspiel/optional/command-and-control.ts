import * as c from '../../core/codec/index.js';
import { MF } from '../map/ground.js';
import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { edit } from '../units.js';
import { optionalRule } from './hooks.js';

/** The last unit of a corps has nobody to be far from. */
function isStray(survey: Survey, unit: Unit, hexes: number): boolean {
  const fellows = survey
    .unitsOf(unit.player)
    .filter((other) => other !== unit && other.corps === unit.corps);
  return (
    fellows.length > 0 &&
    fellows.every(({ at }) => survey.board.distance(survey.cell(at), survey.cell(unit.at)) > hexes)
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
    atStartOfMovement(umpire) {
      const survey = umpire.survey();
      const strays = survey
        .unitsOf(survey.state.toMove)
        .filter((unit) => isStray(survey, unit, hexes));
      for (const { id } of strays) edit(umpire, id).outOfCommand = true;
    },
    paces: (_survey, { outOfCommand }, paces) =>
      outOfCommand ? paces.map((pace) => ({ ...pace, budget: pace.budget - MF * penalty })) : paces,
  }),
});
