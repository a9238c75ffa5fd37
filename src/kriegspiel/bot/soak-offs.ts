import { memoized } from '../../core/cache.js';
import { ledgerOf, UNCUT } from './ledger.js';
import { isOpen, type Approach, type Front, type Part } from './fronts.js';
import type { Outlook } from './outlook.js';

/* §9.1 To attack one unit of a line, others must keep its neighbours busy, at whatever odds. */

/** The units that take on the hexes beside an attack, and what their battles are likely to cost. */
export interface SoakOff {
  readonly approaches: readonly Approach[];
  readonly targets: readonly number[];
  readonly cost: number;
}

/** Finds the cheapest soak-off for the hexes that are `owed` a battle, beside an attack on `main`. */
export type Soaking = (
  main: number,
  owed: readonly number[],
  made: readonly Approach[],
) => SoakOff | undefined;

/** What it costs one unit to attack some fronts in one battle. A gain is not counted on. */
function costOf(outlook: Outlook, { approach, strength }: Part, front: Front, other?: Front) {
  const ledger = ledgerOf(outlook);
  const prospects = other
    ? ledger.against(
        front.defenders.withAll(other.defenders.members),
        front.defence + other.defence,
        0,
      )
    : front.prospects;
  return (
    approach.cost -
    Math.min(0, prospects(ledger.nobody.with(approach.piece), strength, UNCUT).worth)
  );
}

export function soakingOf(outlook: Outlook, fronts: readonly Front[]): Soaking {
  const byTarget = new Map<number | undefined, Front>(fronts.map((front) => [front.target, front]));

  /** The ways for one unit to take on a hex, the cheapest first. It takes on a second that it touches. */
  function optionsAgainst(target: number, main: number) {
    const front = byTarget.get(target);
    if (!front) return [];
    const options = front.open.flatMap((part) => {
      const others = part.owes.filter((cell) => cell !== main);
      if (others.length > 1) return [];
      const cost = costOf(outlook, part, front, byTarget.get(others[0]));
      return { approach: part.approach, targets: [target, ...others], cost };
    });
    return options.sort((a, b) => a.cost - b.cost);
  }
  const options = memoized((main: number) =>
    memoized((target: number) => optionsAgainst(target, main)),
  );

  return (main, owed, made) => {
    const [all, targets] = [[...made], [] as number[]];
    let cost = 0;
    for (const target of owed) {
      if (targets.includes(target)) continue;
      const option = options(main)(target).find(({ approach }) => isOpen(outlook, approach, all));
      if (!option) return undefined;
      all.push(option.approach);
      targets.push(...option.targets);
      cost += option.cost;
    }
    return { approaches: all.slice(made.length), targets, cost };
  };
}
