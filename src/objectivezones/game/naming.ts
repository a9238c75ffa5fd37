import { capitalised, inWords, listed } from '../../core/english.js';
import { counted } from '../../core/previews.js';
import type { Volley } from '../arithmetic/volleys.js';
import type { Unit } from '../model/pieces.js';
import type { ObjectiveZonesView } from '../model/play.js';

const NOUNS = { infantry: 'battalion', cavalry: 'cavalry regiment', artillery: 'battery' };

const NUMBERED = { attacker: /^A(\d+)$/, defender: /^D(\d+)$/ };

/** A unit by what its counter shows: its number, as in `the attacker's battalion 2`, or else its name. */
export function unitName({ id, player, arm }: Unit): string {
  const label = NUMBERED[player].exec(id)?.[1] ?? `"${id}"`;
  return `the ${player}'s ${NOUNS[arm]} ${label}`;
}

/** `the north gate`. A proper name, such as `Hougoumont`, stays as it is. */
export const zoneName = (id: string): string => (/^[a-z]/.test(id) ? `the ${inWords(id)}` : id);

/** `5 dice hitting on 2 or less`, for each volley. */
export const volleysText = (volleys: readonly Volley[]): string =>
  listed(
    volleys.map(({ dice, toHit }) => `${counted(dice, 'die', 'dice')} hitting on ${toHit} or less`),
  ) || 'no dice';

/** The words for each id. */
export interface Names {
  readonly unit: (id: string) => string;
  /** A unit that begins a sentence. */
  readonly subject: (id: string) => string;
  readonly zone: (id: string) => string;
  /** A zone or a unit. */
  readonly target: (id: string) => string;
}

/** Names as a player has them, or the ids themselves without a view. */
export function namesIn(view?: ObjectiveZonesView): Names {
  if (!view) return { unit: String, subject: String, zone: String, target: String };
  const unit = (id: string): string => {
    const found = view.units.find((other) => other.id === id);
    return found ? unitName(found) : 'a unit';
  };
  return {
    unit,
    subject: (id) => capitalised(unit(id)),
    zone: zoneName,
    target: (id) => (view.zones.some((zone) => zone.id === id) ? zoneName(id) : unit(id)),
  };
}

/** The players and the like, as they are called within a sentence. */
export const NAMES = { attacker: 'the attacker', defender: 'the defender' };
