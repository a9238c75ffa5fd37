import { total } from '../../bots/scoring.js';
import type { Fate } from '../combat/results.js';

/** All that a unit's losses depend on. */
export interface Member {
  readonly cf: number;
  /** §23 Whether it can lose a step and stay. */
  readonly hasStep: boolean;
}

/** Units that fight together. There is one band for each mix of units, so that it can key a table. */
export class Band {
  readonly cf: number;
  private readonly larger = new Map<number, Band>();

  constructor(
    readonly members: readonly Member[] = [],
    private readonly known = new Map<string, Band>(),
  ) {
    this.cf = total(members, ({ cf }) => cf);
  }

  /** The band with one more unit. */
  with({ cf, hasStep }: Member): Band {
    const kind = kindOf({ cf, hasStep });
    let band = this.larger.get(kind);
    if (!band) {
      const members = [...this.members, { cf, hasStep }].sort((a, b) => kindOf(a) - kindOf(b));
      const key = members.map(kindOf).join();
      band = this.known.get(key) ?? new Band(members, this.known);
      this.known.set(key, band);
      this.larger.set(kind, band);
    }
    return band;
  }

  withAll(members: readonly Member[]): Band {
    return members.reduce<Band>((band, member) => band.with(member), this);
  }
}

/** A number that units share if they are alike in battle. */
const kindOf = ({ cf, hasStep }: Member): number => 2 * cf + Number(hasStep);

/** What some units are worth. Each counts for `unit` beside its factors, since the small pay losses as well as the large. */
export const worthOfUnits = (members: readonly Member[], unit: number): number =>
  total(members, ({ cf }) => cf + unit);

/** §9.3, §23 The least worth with which some units can pay what they owe, in factors or in steps. */
function cheapest(members: readonly Member[], owed: number, isInSteps: boolean, unit: number) {
  // For each debt that may be left, the least that it costs to get there.
  const costs = new Map([[owed, 0]]);
  for (const { cf, hasStep } of members) {
    const step = cf - Math.floor(cf / 2);
    const ways = [{ pays: isInSteps ? 1 + Number(hasStep) : cf, cost: cf + unit }];
    if (hasStep) ways.push({ pays: isInSteps ? 1 : step, cost: step + unit / 4 });
    for (const [debt, spent] of [...costs]) {
      for (const { pays, cost } of ways) {
        const left = Math.max(0, debt - pays);
        costs.set(left, Math.min(costs.get(left) ?? Infinity, spent + cost));
      }
    }
  }
  return costs.get(0) ?? Infinity;
}

/** The worth that some units lose by a result, if their owner picks the losses well. */
export function lossOf(members: readonly Member[], fate: Fate, unit: number): number {
  const whole = worthOfUnits(members, unit);
  if (fate.isEliminated) return whole;
  const inFactors = fate.factors > 0 ? cheapest(members, fate.factors, false, unit) : 0;
  const inSteps = fate.steps > 0 ? cheapest(members, fate.steps, true, unit) : 0;
  return Math.min(whole, inFactors + inSteps);
}
