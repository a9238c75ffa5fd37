import { required } from '../../core/errors.js';
import { canonicalJson } from '../../core/json.js';
import { entriesInOrder } from '../../core/key-order.js';
import { refuseOption } from '../../core/option-errors.js';
import type { ArmyList, Period } from '../model/period.js';
import type { Profile } from '../model/rules.js';
import { lookUp } from './sides.js';

/** Percentages by weapon. */
type Shares = Readonly<Partial<Record<string, number>>>;

/** The id of a weapon that may replace a type's own. Throws a refusal of one that may not. */
export function substitute(
  period: Period,
  type: string,
  profile: Profile,
  name: string,
  path: string,
) {
  const { id, entry } = lookUp(period.weapons, 'weapon', name, path);
  if (profile.weapon === undefined) {
    const reason = profile.arm === 'cavalry' ? 'cannot dismount' : 'has no firearms';
    refuseOption(path, `"${type}" ${reason}, so it could never fire.`);
  }
  const { firesAs } = required(period.weapons[profile.weapon]);
  if (entry.firesAs !== firesAs) {
    refuseOption(path, `"${id}" fires as ${entry.firesAs}, and "${type}" as ${firesAs}.`);
  }
  return id;
}

/** The weapon that would be furthest short of its share, were one more unit to go without it. */
function nextDue(own: string, others: Shares, issued: readonly string[]): string {
  const listed = entriesInOrder(others).filter(([weapon]) => weapon !== own);
  const rest = listed.reduce((left, [, percent]) => left - percent, 100);
  const shortfall = ([weapon, percent]: readonly [string, number]) =>
    percent * (issued.length + 1) - 100 * issued.filter((one) => one === weapon).length;
  return listed.reduce<readonly [string, number]>(
    (best, share) => (shortfall(share) > shortfall(best) ? share : best),
    [own, rest],
  )[0];
}

/**
 * §10.0 Arms the units of one army in turn. Each has the weapon that it names, or else the one that
 * keeps its list nearest to its shares. Types with the same shares are counted together.
 */
export function armourer(period: Period, { weaponShares = {} }: ArmyList) {
  const issues = new Map<string, readonly string[]>();
  return (
    type: string,
    profile: Profile,
    named: string | undefined,
    path: string,
  ): string | null => {
    if (named !== undefined) return substitute(period, type, profile, named, path);
    const shares = weaponShares[type] ?? {};
    for (const name of Object.keys(shares)) substitute(period, type, profile, name, path);
    if (profile.weapon === undefined) return null;
    const pool = canonicalJson([profile.weapon, shares]);
    const issued = issues.get(pool) ?? [];
    const weapon = nextDue(profile.weapon, shares, issued);
    issues.set(pool, [...issued, weapon]);
    return weapon;
  };
}
