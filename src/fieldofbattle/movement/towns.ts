import { isFoot } from '../arithmetic/fighters.js';
import { offerOpportunity } from '../fire/opportunity.js';
import { boxOf, distanceTo, nearestOn, overlaps, touches } from '../geometry/boxes.js';
import { along, directionTo, TOUCH, type Point } from '../geometry/points.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { breakSquare, unitIn } from '../losses.js';
import type { Procedure, Refusal, Survey, Umpire } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { footingOf } from '../table/facts.js';
import { checkRoom, sizeIn } from '../table/footprint.js';
import { townNamed, type Town } from '../table/board.js';
import { riversWaded } from '../table/obstacles.js';
import { meetEnemies } from './encounters.js';
import { isMobile } from './pace.js';
import { checkWay } from './pivots.js';

const occupantOf = (survey: Survey, town: Town, { id }: Troops): Unit | undefined =>
  survey.bodies.find(({ unit, box }) => unit.id !== id && overlaps(box, town.box))?.unit;

/** §4.23 Whether no unit but this one is in a town section. */
export const isVacant = (survey: Survey, town: Town, unit: Troops): boolean =>
  !occupantOf(survey, town, unit);

/** §4.23 Whether a unit could hold a town section, if it got there. */
export function checkGarrison(
  survey: Survey,
  unit: Troops & Pick<Unit, 'formation'>,
  town: Town,
): Refusal | null {
  if (!isFoot({ arm: survey.profile(unit).arm, formation: unit.formation })) {
    return refuse('foot-only', '§4.23', { unit: unit.id });
  }
  const occupant = occupantOf(survey, town, unit);
  return occupant ? refuse('no-room', '§4.23', { piece: unit.id, by: occupant.id }) : null;
}

export function checkEntry(survey: Survey, unit: Unit, id: string): Refusal | null {
  const town = townNamed(survey.ground, id);
  if (!town) return refuse('unknown-town', '§4.23', { town: id });
  if (unit.town === id) return refuse('no-change', '§4.23', { piece: unit.id });
  if (!touches(boxOf(unit), town.box)) {
    return refuse('not-at-town', '§4.23', { unit: unit.id, town: id });
  }
  const error = checkGarrison(survey, unit, town);
  if (error || unit.town !== null || isMobile(survey, unit)) return error;
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

/** Puts a unit into a town section. It keeps no formation there that could not leave again. */
export function garrison(umpire: Umpire, id: string, town: Town): void {
  breakSquare(umpire, id);
  const unit = unitIn(umpire.game, id);
  const usual = umpire.game.rules.sides[unit.player].troops[unit.type]?.formations[0];
  const formation = unit.formation === 'dismounted' ? unit.formation : usual;
  const before = boxOf(unit);
  Object.assign(unit, town.stance, { town: town.id, formation });
  umpire.emit?.({ type: 'town-entered', unit: id, town: town.id });
  reachOfficers(umpire, id, before);
}

export interface Placement {
  readonly at: Point;
  readonly facing: number;
  readonly formation: Formation;
}

/** A unit as it would stand in the open. */
export function placed(survey: Survey, unit: Unit, { at, facing, formation }: Placement): Unit {
  return { ...unit, ...sizeIn(survey, unit, formation), at, facing, formation, town: null };
}

/** §4.23 A garrison comes out in any formation and facing, touching the outside of its section. */
export function checkExit(survey: Survey, unit: Unit, placement: Placement): Refusal | null {
  const { formation } = placement;
  const town = townNamed(survey.ground, unit.town);
  if (!town) return refuse('unknown-unit', '§4.23', { unit: unit.id });
  const isDismounted = unit.formation === 'dismounted';
  if (
    isDismounted ? formation !== 'dismounted' : !survey.profile(unit).formations.includes(formation)
  ) {
    return refuse('formation-barred', '§4.23', { unit: unit.id, formation });
  }
  const emerged = placed(survey, unit, placement);
  if (!touches(boxOf(emerged), town.box)) {
    return refuse('not-at-town', '§4.23', { unit: unit.id, town: town.id });
  }
  const box = boxOf(emerged);
  const error = checkRoom(survey, '§4.23', emerged);
  if (error) return error;
  const river = riversWaded(survey, box).find((one) => one.class > 1);
  const by = overlaps(box, town.box) ? town : river;
  if (by) return refuse('no-room', '§4.23', { piece: unit.id, by: by.id });
  // There is always room for one rank of stands, so that a hedge round a village shuts nobody in.
  const rank = survey.scaled(survey.profile(unit).base.depth);
  if (distanceTo(town.box, emerged.at) <= rank + TOUCH) return null;
  const border = nearestOn(town.box, emerged.at);
  const from = along(border, directionTo(border, emerged.at), 2 * TOUCH);
  return checkWay(survey, emerged, from, footingOf(box, emerged.at));
}

/** A move into or out of a town section that has outlasted the enemy's fire. */
export const townMove: Procedure<'town-move'> = {
  resolve(umpire, { player, unit: id, town, outside }) {
    umpire.game.stack.pop();
    const survey = umpire.survey();
    const unit = survey.unit(id);
    const section = townNamed(survey.ground, town);
    if (section && !checkEntry(survey, unit, section.id)) {
      garrison(umpire, id, section);
    } else if (outside && !checkExit(survey, unit, outside)) {
      const { at, facing, formation, width, depth } = placed(survey, unit, outside);
      const before = boxOf(unit);
      Object.assign(unitIn(umpire.game, id), { at, facing, formation, width, depth, town: null });
      umpire.emit?.({ type: 'maneuvered', unit: id, at, facing, formation });
      reachOfficers(umpire, id, before);
    } else return;
    // §3.1 The enemy may have held its fire until now.
    offerOpportunity(umpire.game, { id, player });
    meetEnemies(umpire, id);
  },
};
