import { routine } from '../agenda.js';
import { Division } from '../combat/division.js';
import { cellsFacing, isAtPeace, unitsInContact, type Front } from '../combat/engagement.js';
import type { Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { garrisonOf, remove } from '../units.js';
import { optionalRule } from './hooks.js';

/** The enemy's hexes whose zone of control covers the beach that a unit is on, or lies off. */
function coverOf(survey: Survey, unit: Unit): number[] {
  if (!unit.beach || !(unit.at === unit.beach || survey.isAtSea(unit))) return [];
  const beach = survey.cell(unit.beach);
  return [beach, ...survey.board.neighbours(beach)].filter(
    (cell) => survey.holdsEnemyOf(unit.player, cell) && garrisonOf(survey, cell).length > 0,
  );
}

/** The battles that the attacker would owe if they began now. */
function frontToCome(survey: Survey): Front {
  const attackers = [...unitsInContact(survey)].filter(
    ({ player }) => player === survey.state.toMove,
  );
  return new Map(attackers.map((unit) => [unit.id, cellsFacing(survey, unit)]));
}

/** §9.1 Each unit fights one battle, and helps at a beach only if no other enemy is left without one. */
function blockedInvaders(survey: Survey): Unit[] {
  const landings = survey
    .unitsOf(survey.state.toMove)
    .map((unit) => ({ unit, cover: coverOf(survey, unit) }))
    .filter(({ cover }) => cover.length > 1);
  if (landings.length === 0) return [];

  const front = frontToCome(survey);
  const division = new Division(survey.board, front);
  const byBeaches = new Set(landings.flatMap(({ cover }) => cover));
  for (const cell of new Set([...front.values()].flat())) {
    if (!byBeaches.has(cell)) division.takeOn([cell]);
  }
  return landings.filter(({ cover }) => !division.takeOn(cover)).map(({ unit }) => unit);
}

export function failBlockedInvasions(umpire: Umpire): void {
  const survey = umpire.survey();
  const blocked = isAtPeace(survey) ? [] : blockedInvaders(survey);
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
