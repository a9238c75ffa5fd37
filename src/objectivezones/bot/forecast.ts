import { weighed } from '../../bots/scoring.js';
import type { Round } from './round.js';
import type table from './weights.json';

/** The signs that a zone will fall in a later turn, or their weights. The recipe in `fit/games` says what each means. */
export type Signs = Readonly<typeof table.oneTurn>;

/** A side's battalions that are in no sector, and could come to one. */
export interface Reserve {
  /** How many can fight in the next turn, and their worth. */
  readonly battalions: number;
  readonly ready: number;
  /** The worth of those that need longer. */
  readonly late: number;
}

/** A zone after the rounds in all its sectors. */
export interface Aftermath {
  readonly rounds: readonly Round[];
  readonly holder: Reserve;
  readonly assailant: Reserve;
}

/** About the worth of a battalion that has been driven out once. */
const RELIEF = 2.5;

/** The zone falls only if each sector is cleared. */
export function chanceOfFall(rounds: readonly Round[]): number {
  let falls = 1;
  for (const { cleared } of rounds) falls *= cleared;
  return falls;
}

/** The troops in all the sectors, given that the zone `stands`. */
function troopsIn(rounds: readonly Round[], stands: number) {
  const sum = {
    holders: 0,
    idle: 0,
    raiders: 0,
    holdersFled: 0,
    assailants: 0,
    unengaged: 0,
    assailantsFled: 0,
  };
  for (const round of rounds) {
    sum.holders += round.holders / stands;
    sum.idle += round.idle / stands;
    sum.raiders += round.raiders / stands;
    sum.holdersFled += round.holdersFled;
    sum.assailants += round.assailants;
    sum.unengaged += round.unengaged * inVain(round, stands);
    sum.assailantsFled += round.assailantsFled / stands;
  }
  return sum;
}

/** Turns the chance of something in a cleared sector into its chance given that the zone `stands`. */
const inVain = ({ cleared }: Round, stands: number): number =>
  cleared > 0 ? Math.max(0, 1 - (1 - stands) / cleared) / stands : 0;

/** The chances of some patterns of sectors, given that the zone `stands`. */
function patternsOf(rounds: readonly Round[], stands: number) {
  let [noneHeld, oneHeld, allHeld, allOpposed, noneDeserted] = [1, 0, 1, 1, 1];
  for (const round of rounds) {
    oneHeld = oneHeld * round.cleared + noneHeld * (1 - round.cleared);
    noneHeld *= round.cleared;
    allHeld *= 1 - round.cleared;
    allOpposed *= 1 - round.unopposed;
    noneDeserted *= 1 - round.deserted * inVain(round, stands);
  }
  return {
    lastSector: oneHeld / stands,
    anyCleared: 1 - allHeld / stands,
    anyUnopposed: (1 - allOpposed) / stands,
    anyDeserted: 1 - noneDeserted,
  };
}

/** The signs that are to be expected, given that the zone does not fall in this turn. */
export function signsOf({ rounds, holder, assailant }: Aftermath): Signs {
  const stands = Math.max(1e-6, 1 - chanceOfFall(rounds));
  const troops = troopsIn(rounds, stands);
  const { lastSector, anyCleared, anyUnopposed, anyDeserted } = patternsOf(rounds, stands);
  const all = troops.holders + holder.ready + troops.assailants + assailant.ready + 1;
  const reserve = Math.min(1, holder.battalions);
  const relief = Math.min(1, (holder.late + troops.holdersFled) / RELIEF);
  return {
    base: 1,
    assailants: (troops.assailants + assailant.ready) / all,
    unengaged: (troops.unengaged + assailant.ready) / all,
    assailantsLate: (assailant.late + troops.assailantsFled) / all,
    depth: Math.sqrt(troops.holders + holder.ready),
    idle: troops.idle / all,
    raiders: troops.raiders / all,
    holdersReady: holder.ready / all,
    holdersLate: (holder.late + troops.holdersFled) / all,
    lastSector,
    unopposed: anyUnopposed,
    reachable: (anyUnopposed * (troops.unengaged + assailant.ready)) / all,
    reserve,
    opening: reserve * anyCleared,
    gap: reserve * anyDeserted,
    relief,
    lastStand: lastSector * (1 - Math.max(reserve, relief)),
    cornered: lastSector * anyUnopposed,
  };
}

/** A lead as a chance. The curve is close to the logistic, with only arithmetic that every engine does alike. */
export function chanceFrom(lead: number): number {
  const root = Math.abs(lead) / 4 + Math.sqrt(1 + (lead * lead) / 16);
  const odds = root * root * root * root;
  return (lead > 0 ? odds : 1) / (1 + odds);
}

/** The chance that a zone which stands after this turn falls in a later one. */
export const chanceOfLaterFall = (aftermath: Aftermath, weights: Signs): number =>
  chanceFrom(weighed(signsOf(aftermath), weights));
