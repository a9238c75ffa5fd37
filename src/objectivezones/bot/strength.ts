import { volleysOf } from '../arithmetic/sector-fight.js';
import type { Survey } from '../game/survey.js';
import type { Unit } from '../model/pieces.js';

/** The casualties that a unit can expect to inflict in the first round of a melee in a zone. */
export function punchOf(
  survey: Survey,
  zone: string,
  { arm, grade, castings, place, sections }: Unit,
): number {
  const battalions =
    arm === 'infantry' ? [{ grade, castings, garrison: place === 'garrison' }] : [];
  const party = { battalions, supportSections: sections, garrisonSections: 0 };
  const facts = {
    zone: survey.plan(zone),
    attackers: party,
    defenders: party,
    engaged: false,
    breached: false,
    repulses: false,
  };
  return volleysOf(survey.rules.tables, facts, party).reduce(
    (sum, { dice, toHit }) => sum + (dice * (toHit + 1)) / 10,
    0,
  );
}

export const totalPunch = (survey: Survey, zone: string, units: readonly Unit[]): number =>
  units.reduce((sum, unit) => sum + punchOf(survey, zone, unit), 0);
