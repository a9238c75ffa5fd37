import type { KriegspielAction } from '../model/actions.js';
import type { Unit } from '../model/pieces.js';
import { isFreeToMarch } from '../movement/reach.js';
import { ofType } from '../../bots/scoring.js';
import { isOnGuard, matesOf } from './errands.js';
import type { Outlook } from './outlook.js';

/** §18.1 A position is of use only to another unit, no weaker than its builder, that can man it at once. */
function hasGarrison(outlook: Outlook, builder: Unit): boolean {
  const { lookups } = outlook;
  return matesOf(outlook, builder).some((mate) => {
    const hexes = lookups.board.distance(lookups.cell(mate.at), lookups.cell(builder.at));
    return mate.cf >= builder.cf && hexes <= (isFreeToMarch(mate) ? mate.mf : 0);
  });
}

/** A guard digs in, or becomes a position for its mate. A unit that is wanted elsewhere leaves its works. */
export function chooseWorks(
  outlook: Outlook,
  actions: readonly KriegspielAction[],
): KriegspielAction | undefined {
  const { lookups } = outlook;
  const isWorthIt = (unit: Unit) =>
    isOnGuard(outlook, unit) &&
    (lookups.rules.fortification === 'dug-in'
      ? lookups.board.terrain[lookups.cell(unit.at)] === 'city'
      : hasGarrison(outlook, unit));
  const isWanted = (unit: Unit) =>
    isOnGuard(outlook, unit) &&
    (lookups.rules.fortification === 'dug-in' || matesOf(outlook, unit).length > 0);
  return (
    ofType(actions, 'fortify').find(({ unit }) => isWorthIt(lookups.unit(unit))) ??
    ofType(actions, 'unfortify').find(({ unit }) => !isWanted(lookups.unit(unit)))
  );
}
