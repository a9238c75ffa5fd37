import { offerOpportunity } from '../fire/opportunity.js';
import { boxAround, boxOf } from '../geometry/boxes.js';
import { directionTo, distance, TOUCH, type Point } from '../geometry/points.js';
import { passageOf } from '../geometry/sweeps.js';
import { rideDown } from '../leadership/officers.js';
import { breakSquare, disorder, isOnTable, unitIn } from '../losses.js';
import type { Procedure, Survey, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { landing, type Course } from './course.js';
import { makeContact } from './encounters.js';

/** §1.3 The side of an officer's stand, and of a commander's. */
const STAND = { officer: 1.5, commander: 2.5 };

/** Sets a unit off on a course, at which the enemy may fire first. */
export function setOff(umpire: Umpire, unit: Unit, course: Course, rash = false): void {
  const { id, player, at: from } = unit;
  const { to, wades } = course;
  breakSquare(umpire, id);
  const gaps = [...course.gaps];
  umpire.game.stack.push({
    kind: 'stride',
    player,
    unit: id,
    from,
    to,
    travelled: 0,
    wades,
    gaps,
    rash,
  });
  offerOpportunity(umpire.game, unit);
}

/** §7.1 The enemy officers whose stands a unit meets on its way. */
function officersMet(survey: Survey, unit: Unit, from: Point): string[] {
  const box = boxOf({ at: from, facing: unit.facing, width: unit.width, depth: unit.depth });
  const slide = { box, direction: directionTo(from, unit.at), length: distance(from, unit.at) };
  const met: string[] = [];
  for (const { id, player, at, lost, isCommander } of survey.state.officers) {
    if (player === unit.player || !at || lost) continue;
    const stand = boxAround(at, survey.scaled(isCommander ? STAND.commander : STAND.officer));
    if ((passageOf(slide, stand)?.from ?? -Infinity) >= -TOUCH) met.push(id);
  }
  return met;
}

/** A move that has outlasted the enemy's fire comes to its end. */
export const stride: Procedure<'stride'> = {
  resolve(umpire, { player, unit: id, from, to: goal, travelled, wades, gaps, rash }) {
    const { game, emit } = umpire;
    game.stack.pop();
    const draft = unitIn(game, id);
    const start = draft.at;
    // Fire at a point on the way can drive a friend across what is left of it.
    const before = umpire.survey();
    const to = landing(before, before.unit(id), directionTo(start, goal), distance(start, goal));
    draft.at = to;
    if (travelled === 0 || distance(start, to) > 0) {
      emit?.({ type: 'moved', player, unit: id, from: start, to, cause: 'move' });
    }
    if (wades) disorder(umpire, id);
    for (const { at, width } of gaps) {
      game.gaps.push({ at, width });
      emit?.({ type: 'fence-broken', at, width });
    }

    const survey = umpire.survey();
    const unit = survey.unit(id);
    const officers = officersMet(survey, unit, from);
    makeContact(umpire, survey, unit, rash);
    for (const officer of officers) rideDown(umpire, officer);
    for (const afterMove of survey.hooks.afterMove) if (isOnTable(game, id)) afterMove(umpire, id);
  },
};
