import type { Officer, Unit } from '../model/pieces.js';
import type { FieldOfBattleView } from '../model/state.js';
import { namesIn } from '../words/names.js';
import { STANCES } from '../words/terms.js';

const STATUSES = { ordered: 'in good order', disordered: 'disordered', routed: 'routed' };

/** The hover text of a unit. */
export function unitTitle(view: FieldOfBattleView, unit: Unit): string {
  const { piece, group, town } = namesIn(view);
  const stance = unit.town === null ? STANCES[unit.formation] : `in ${town(unit.town)}`;
  return [
    `${piece(unit.id)}, of ${group(unit.command)}: ${unit.quality}, ${stance}, ${STATUSES[unit.status]}.`,
    `Unit Integrity ${unit.integrity} of ${unit.fullIntegrity}.`,
    `Combat Die ${unit.combatDie ?? 'not yet rated'}, Defense Die ${unit.defenseDie}.`,
  ].join(' ');
}

/** The hover text of an officer. */
export function officerTitle(view: FieldOfBattleView, { id, die }: Officer): string {
  return `${namesIn(view).piece(id)}. Leadership Die ${die ?? 'not yet rated'}.`;
}
