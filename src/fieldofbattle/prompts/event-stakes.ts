import type { Card } from '../model/names.js';
import { groupName, nameOf, type Piece } from '../words/names.js';
import { cardName } from '../words/terms.js';

/** §7.2 A special event, and the unit or the group's officer who rolls for it. */
export type EventTerms = { readonly card: Card; readonly subject: Piece };

const STAKES: Partial<Record<Card, (subject: Piece) => string>> = {
  advance: (officer) =>
    `${groupName(officer)} must go a segment ahead unless its officer rolls higher`,
  withdraw: (officer) =>
    `${groupName(officer)} must go a segment back unless its officer rolls higher`,
  resolve: (unit) => `${nameOf(unit)} is disordered, and may be driven back, if it rolls lower`,
  'fanatic-action': (unit) =>
    `${nameOf(unit)} makes for the nearest enemy, by as many segments as it rolls for`,
  'uncontrolled-charge': (unit) =>
    `${nameOf(unit)} charges the nearest enemy, by as many segments as it rolls for`,
};

/** What hangs on the roll for a special event. */
export function eventStakes({ card, subject }: EventTerms): string {
  return `${cardName(card)}: ${STAKES[card]?.(subject) ?? `${nameOf(subject)} must roll`}.`;
}
