import { boxAround, boxOf, distanceTo, touches, type Box } from '../geometry/boxes.js';
import { TOUCH, type Point } from '../geometry/points.js';
import { passageOf, slideBetween } from '../geometry/sweeps.js';
import type { Lookups, Referee } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { standOf } from './officer-places.js';
import { rideDown } from './survival.js';

function enemyOfficers(lookups: Lookups, unit: Unit, isMet: (stand: Box) => boolean): string[] {
  const met: string[] = [];
  for (const officer of lookups.state.officers) {
    const { id, player, at, lost } = officer;
    if (player !== unit.player && at && !lost && isMet(standOf(lookups, officer, at))) met.push(id);
  }
  return met;
}

/** §7.1 The enemy officers whose stands a unit meets on its way to a point, or whom it rides over. */
export function officersMet(lookups: Lookups, unit: Unit, to: Point): string[] {
  const slide = slideBetween(boxOf(unit), unit.at, to);
  return enemyOfficers(lookups, unit, (stand) => {
    const span = passageOf(slide, stand);
    if (!span) return false;
    return span.from >= -TOUCH || (slide.length > 0 && !!passageOf(slide, boxAround(stand)));
  });
}

/** §7.1 Rides down the enemy officers that a unit covers now, or touches and did not where it stood `before`. */
export function reachOfficers(referee: Referee, id: string, before: Box): void {
  const lookups = referee.lookups();
  const unit = lookups.unit(id);
  const box = boxOf(unit);
  const isMet = (stand: Box) =>
    touches(box, stand) && (!touches(before, stand) || distanceTo(box, stand) === 0);
  for (const officer of enemyOfficers(lookups, unit, isMet)) rideDown(referee, officer);
}
