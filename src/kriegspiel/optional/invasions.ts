import { routine } from '../agenda.js';
import { hangTogether } from '../combat/sectors.js';
import { cellsFacing, isAtPeace, unitsInContact } from '../combat/engagement.js';
import { battleIn } from '../combat/strength.js';
import type { Ground } from '../map/ground.js';
import type { Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { comeAshore } from '../movement/invasions.js';
import { refuse } from '../refusals.js';
import { garrisonOf, remove } from '../units.js';
import { optionalRule } from './hooks.js';
import { confinedAfter } from './paratroopers.js';

/** Whether two or more enemy hexes cover a unit's beach, and not all of them can be attacked. */
function isBlocked(survey: Survey, unit: Unit): boolean {
  if (!unit.beach || !(unit.at === unit.beach || survey.isAtSea(unit))) return false;
  const beach = survey.cell(unit.beach);
  const covering = [beach, ...survey.board.neighbours(beach)].filter(
    (cell) => survey.holdsEnemyOf(unit.player, cell) && garrisonOf(survey, cell).length > 0,
  );
  const helped = [...unitsInContact(survey)]
    .filter((other) => other.player === unit.player && other !== unit)
    .flatMap((other) => cellsFacing(survey, other));
  const left = covering.filter((cell) => !helped.includes(cell));
  const own = cellsFacing(survey, unit);
  return (
    covering.length > 1 &&
    !(left.every((cell) => own.includes(cell)) && hangTogether(survey.board, left))
  );
}

export function failBlockedInvasions(umpire: Umpire): void {
  const survey = umpire.survey();
  if (isAtPeace(survey)) return;
  const blocked = survey.unitsOf(survey.state.toMove).filter((unit) => isBlocked(survey, unit));
  for (const { id } of blocked) remove(umpire, id, 'blocked-invasion');
  // Another invader may have counted on one of those.
  if (blocked.length > 0) failBlockedInvasions(umpire);
}

/** An invasion fails unless every enemy unit that covers the beach can be attacked. */
export const blockedInvasion = optionalRule({
  id: 'blocked-invasion',
  title: 'Blocked invasion',
  section: '§25.1',
  hooks: () => ({ beforeBattles: () => [routine('check-invasions')] }),
});

/** An invader gets one hex past an empty beach, and no further than a beach that it has cleared. */
export const limitedInvasion = optionalRule({
  id: 'limited-invasion',
  title: 'Limited invasion',
  section: '§25.2',
  hooks: () => ({
    afterEntering: confinedAfter('invasion'),
    afterRetreats(umpire) {
      const survey = umpire.survey();
      const invaders = survey
        .survivors(battleIn(survey).attackers)
        .filter((unit) => survey.isAtSea(unit))
        .map(({ id }) => id);
      for (const frame of umpire.game.stack) {
        if (frame.kind === 'advance') {
          frame.units = frame.units.filter((id) => !invaders.includes(id));
        }
      }
      comeAshore(umpire, invaders);
    },
  }),
});

/** The sea hexes to which rivers and seas lead from a port. */
function watersFrom({ board, terrain, rivers }: Ground, port: number): number[] {
  const isNavigable = (from: number, to: number) =>
    rivers.between(from, to) ??
    (terrain[to] === 'sea' && (from === port || terrain[from] === 'sea'));
  const cost = (from: number, to: number) => (isNavigable(from, to) ? 1 : Infinity);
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
    checkManoeuvre(survey, { id }, to, manner) {
      if (manner !== 'invasion') return null;
      const { board, ground } = survey;
      const waters = watersFrom(ground, survey.cell(survey.unit(id).at));
      const approaches = ground.terrain[to] === 'sea' ? [to] : board.neighbours(to);
      return approaches.some((cell) => waters.includes(cell))
        ? null
        : refuse('no-waterway', '§25.3', { unit: id, hex: board.label(to) });
    },
  }),
});
