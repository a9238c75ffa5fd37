import type { ZoneProfile } from './zones.js';

/** The side that holds a zone, or the side that is trying to take it. */
export type Side = 'holder' | 'assailant';

/** One combat sector, as the side that is allocating knows it. */
export interface SectorFacts {
  readonly control: Side;
  readonly engaged: boolean;
  /** The battalions that this side has there, or has allocated there, and how many of them are garrison. */
  readonly battalions: number;
  readonly garrisons: number;
}

/** A unit that is to be allocated. */
export interface Allottee {
  readonly side: Side;
  /** `infantry` is any battalion that is not of the garrison, and `support` a battery outside. */
  readonly role: 'garrison' | 'infantry' | 'guns' | 'support';
  /** The sector that it is in, if it is in one. */
  readonly from: number | null;
}

/** A unit that may be allocated next, with the sectors that are open to it. */
export interface Opening {
  readonly unit: string;
  readonly isDue: boolean;
  readonly sectors: readonly number[];
}

/** §A.36 */
export const MOST_AGAINST_A_FORT_SECTOR = 2;

/** Basic C: along a contested class F zone, a unit passes only through sectors that are safely its side's. */
function isWithinReach(
  zone: ZoneProfile,
  sectors: readonly SectorFacts[],
  unit: Allottee,
  to: number,
): boolean {
  const { from, side } = unit;
  if (from === null || zone.shape !== 'linear') return true;
  for (let between = Math.min(from, to) + 1; between < Math.max(from, to); between++) {
    const { control, engaged } = sectors[between - 1] ?? {};
    if (control !== side || engaged) return false;
  }
  return true;
}

/** Basic C, Assault B, §A.36: the sectors, numbered from 1, that a unit may be allocated or transferred to. */
export function sectorsOpenTo(
  zone: ZoneProfile,
  sectors: readonly SectorFacts[],
  unit: Allottee,
): number[] {
  const { side, role, from } = unit;
  if (from !== null && sectors[from - 1]?.engaged) return [];
  const those = (suits: (facts: SectorFacts) => boolean): number[] => {
    const found: number[] = [];
    for (let number = 1; number <= sectors.length; number++) {
      const facts = sectors[number - 1];
      if (facts && number !== from && suits(facts) && isWithinReach(zone, sectors, unit, number)) {
        found.push(number);
      }
    }
    return found;
  };
  const isFoughtFor = ({ control, engaged }: SectorFacts) => control !== side || engaged;

  if (role === 'support') return those((facts) => isFoughtFor(facts) && facts.battalions > 0);
  if (role === 'guns') return those((facts) => !isFoughtFor(facts));
  if (role === 'garrison') return those((facts) => isFoughtFor(facts) || facts.garrisons === 0);
  if (side === 'assailant' && zone.shape === 'fort') {
    return those(({ battalions }) => battalions < MOST_AGAINST_A_FORT_SECTOR);
  }
  if (from !== null) return those(() => true);
  // Newcomers of either side go first to the holder's sectors in which their side has nobody.
  const empty = those(({ control, battalions }) => control === 'holder' && battalions === 0);
  return empty.length > 0 ? empty : those(() => true);
}
