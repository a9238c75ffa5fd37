import { ofType } from '../../bots/scoring.js';
import { indexBy } from '../../core/groups.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { Unit } from '../model/pieces.js';
import { errandOf } from './errands.js';
import { holdsSquare } from './manoeuvre.js';
import { bestRally, isInCommand, mayRiskCommander, officerRide } from './officers.js';
import type { Outlook } from './outlook.js';
import { follows, leadFor } from './pathfinding.js';
import { bestOption } from './prospects.js';
import { afterManeuver, isManeuver, type Maneuver } from './stances.js';

/** A smaller gain is not worth the fire that a maneuver may draw. */
const WORTHWHILE = 0.05;

/** The best of one unit's maneuvers, if it gains more than `least`. */
export function bestManeuver(
  outlook: Outlook,
  unit: Unit,
  maneuvers: readonly Maneuver[],
  least = WORTHWHILE,
): Maneuver | undefined {
  const errand = errandOf(outlook, unit);
  if (!errand) return undefined;
  const options = maneuvers.map((step) => {
    return { step, after: afterManeuver(outlook.lookups, unit, step) };
  });
  const choice = bestOption(outlook, errand, options, least)?.step;
  const lead = choice?.type === 'form' ? null : leadFor(outlook, errand, unit);
  return lead ? maneuvers.find((maneuver) => follows(maneuver, lead)) : choice;
}

/** §7.1 Officers ride to their troops, rally them, and then set them straight. */
export function onLeadershipCard(
  outlook: Outlook,
  actions: readonly FieldOfBattleAction[],
  maneuvered: readonly string[],
): FieldOfBattleAction | undefined {
  const first = officerRide(outlook, actions) ?? bestRally(outlook, ofType(actions, 'rally'));
  if (first) return first;
  const maneuversOf = indexBy(actions.filter(isManeuver), ({ unit }) => unit);
  const units = outlook.lookups.unitsOf(outlook.player);
  // Units are taken in order, so those before the last to maneuver have been considered.
  const done = units.findIndex(({ id }) => id === maneuvered.at(-1));
  for (const unit of units.slice(done + 1)) {
    const own = maneuversOf(unit.id);
    if (own.length === 0 || holdsSquare(outlook, unit)) continue;
    if (!isInCommand(outlook.lookups, unit) && !mayRiskCommander(outlook, false)) continue;
    const maneuver = bestManeuver(outlook, unit, own);
    if (maneuver) return maneuver;
  }
  return undefined;
}
