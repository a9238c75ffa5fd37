import { required } from '../../core/errors.js';
import { boxAround, boxOf, touches, type Box } from '../geometry/boxes.js';
import { directionTo, distance, TOUCH, type Point } from '../geometry/points.js';
import { passageOf } from '../geometry/sweeps.js';
import { officerIn } from '../losses.js';
import type { Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { loseOfficer, moveOfficer, rearward } from './officers.js';

/** §1.3 The side of an officer's stand, and of a commander's. */
const STAND = { officer: 1.5, commander: 2.5 };

/** §7.1 An officer whom an enemy unit reaches falls on a 1 or 2, and else rides clear. */
export function rideDown(umpire: Umpire, id: string): void {
  const survey = umpire.survey();
  const { player, at, isCommander } = survey.officer(id);
  const face = umpire.dice.roll({ sides: 12, player, purpose: 'survival' });
  if (face <= 2) return loseOfficer(umpire, id, 'contact');
  moveOfficer(umpire, id, rearward(survey, player, required(at), face));
  if (isCommander) officerIn(umpire.game, id).atRisk = true;
}

function enemyOfficers(survey: Survey, unit: Unit, isMet: (stand: Box) => boolean): string[] {
  const met: string[] = [];
  for (const { id, player, at, lost, isCommander } of survey.state.officers) {
    if (player === unit.player || !at || lost) continue;
    const stand = boxAround(at, survey.scaled(isCommander ? STAND.commander : STAND.officer));
    if (isMet(stand)) met.push(id);
  }
  return met;
}

/** §7.1 The enemy officers whose stands a unit meets on its way to a point. */
export function officersMet(survey: Survey, unit: Unit, to: Point): string[] {
  const { at } = unit;
  const slide = { box: boxOf(unit), direction: directionTo(at, to), length: distance(at, to) };
  const isMet = (stand: Box) => (passageOf(slide, stand)?.from ?? -Infinity) >= -TOUCH;
  return enemyOfficers(survey, unit, isMet);
}

/** §7.1 Rides down the enemy officers that a unit touches now, and did not where it stood `before`. */
export function reachOfficers(umpire: Umpire, id: string, before: Box): void {
  const survey = umpire.survey();
  const unit = survey.unit(id);
  const box = boxOf(unit);
  const isMet = (stand: Box) => touches(box, stand) && !touches(before, stand);
  for (const officer of enemyOfficers(survey, unit, isMet)) rideDown(umpire, officer);
}
