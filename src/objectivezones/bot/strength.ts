import { volleysOf } from '../arithmetic/sector-fight.js';
import type { Lookups } from '../game/lookups.js';
import type { Unit } from '../model/pieces.js';

/** The casualties that a unit can expect to inflict in the first round of a melee in a zone. */
export function punchOf(
  lookups: Lookups,
  zone: string,
  { arm, grade, castings, place, sections }: Unit,
): number {
  const battalions =
    arm === 'infantry' ? [{ grade, castings, garrison: place === 'garrison' }] : [];
  const party = { battalions, supportSections: sections, garrisonSections: 0 };
  const facts = {
    zone: lookups.site(zone),
    attackers: party,
    defenders: party,
    engaged: false,
    breached: false,
    repulses: false,
  };
  return volleysOf(lookups.rules.tables, facts, party).reduce(
    (sum, { dice, toHit }) => sum + (dice * (toHit + 1)) / 10,
    0,
  );
}

export const totalPunch = (lookups: Lookups, zone: string, units: readonly Unit[]): number =>
  units.reduce((sum, unit) => sum + punchOf(lookups, zone, unit), 0);
