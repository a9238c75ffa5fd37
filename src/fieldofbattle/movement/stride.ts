import { offerOpportunity } from '../fire/opportunity.js';
import { directionTo, distance } from '../geometry/points.js';
import { officersMet, rideDown } from '../leadership/riding-down.js';
import { breakSquare, disorder, isOnTable, unitIn } from '../losses.js';
import type { Procedure, Umpire } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { landing, type Course } from './course.js';
import { makeContact } from './encounters.js';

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
