import { routine } from '../agenda.js';
import { Division } from '../../hex/combat/division.js';
import type { Front } from '../../hex/combat/plan.js';
import { cellsFacing, isAtPeace, isDefendedAgainst, unitsInContact } from '../combat/engagement.js';
import type { Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { remove } from '../units.js';
import { optionalRule } from './hooks.js';

/** The enemy's hexes whose zone of control covers the beach that a unit is on, or lies off. */
function coverOf(lookups: Lookups, unit: Unit): number[] {
  if (!unit.beach || !(unit.at === unit.beach || lookups.isAtSea(unit))) return [];
  const beach = lookups.cell(unit.beach);
  return [beach, ...lookups.board.neighbours(beach)].filter(isDefendedAgainst(lookups, unit));
}

/** The battles that the attacker would owe if they began now. */
function frontToCome(lookups: Lookups): Front {
  const attackers = [...unitsInContact(lookups)].filter(
    ({ player }) => player === lookups.state.toMove,
  );
  return new Map(attackers.map((unit) => [unit.id, cellsFacing(lookups, unit)]));
}

/** §9.1 Each unit fights one battle, and helps at a beach only if no other enemy is left without one. */
function blockedInvaders(lookups: Lookups): Unit[] {
  const landings = lookups
    .unitsOf(lookups.state.toMove)
    .map((unit) => ({ unit, cover: coverOf(lookups, unit) }))
    .filter(({ cover }) => cover.length > 1);
  if (landings.length === 0) return [];

  const front = frontToCome(lookups);
  const division = new Division(lookups.board, front);
  const byBeaches = new Set(landings.flatMap(({ cover }) => cover));
  for (const cell of new Set([...front.values()].flat())) {
    if (!byBeaches.has(cell)) division.takeOn([cell]);
  }
  return landings.filter(({ cover }) => !division.takeOn(cover)).map(({ unit }) => unit);
}

export function failBlockedInvasions(referee: Referee): void {
  const lookups = referee.lookups();
  const blocked = isAtPeace(lookups) ? [] : blockedInvaders(lookups);
  for (const { id } of blocked) remove(referee, id, 'blocked-invasion');
  // Another invader may have counted on one of those.
  if (blocked.length > 0) failBlockedInvasions(referee);
}

/** An invasion fails unless every enemy unit that covers the beach can be attacked. */
export const blockedInvasion = optionalRule({
  id: 'blocked-invasion',
  title: 'Blocked invasion',
  section: '§25.1',
  hooks: () => ({ beforeBattles: () => [routine('check-invasions')] }),
});
