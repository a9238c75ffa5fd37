import { boxOf, distanceTo, nearestOn, overlaps, touches } from '../geometry/boxes.js';
import { along, directionTo, TOUCH, type Point } from '../geometry/points.js';
import { offerOpportunity } from '../interruptions.js';
import { reachOfficers } from '../leadership/riding-down.js';
import { breakSquare, unitIn } from '../losses.js';
import type { FrameRules, Lookups, Referee, Refusal } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { refuse } from '../refusals.js';
import { townNamed, type Town } from '../table/board.js';
import { footingOf } from '../table/facts.js';
import { checkRoom, sizeIn } from '../table/footprint.js';
import { riversWaded } from '../table/obstacles.js';
import { meetEnemies } from './encounters.js';
import { isMobile } from './pace.js';
import { checkWay } from './pivots.js';

const occupantOf = (lookups: Lookups, town: Town, { id }: Unit): Unit | undefined =>
  lookups.bodies.find(({ unit, box }) => unit.id !== id && overlaps(box, town.box))?.unit;

/** §4.23 Whether no unit but this one is in a town section. */
export const isVacant = (lookups: Lookups, town: Town, unit: Unit): boolean =>
  !occupantOf(lookups, town, unit);

/** §4.23 Whether a unit could hold a town section, if it got there. */
export function checkGarrison(lookups: Lookups, unit: Unit, town: Town): Refusal | null {
  if (!lookups.isFoot(unit)) return refuse('foot-only', '§4.23', { unit: unit.id });
  const occupant = occupantOf(lookups, town, unit);
  return occupant ? refuse('no-room', '§4.23', { piece: unit.id, by: occupant.id }) : null;
}

export function checkEntry(lookups: Lookups, unit: Unit, id: string): Refusal | null {
  const town = townNamed(lookups.board, id);
  if (!town) return refuse('unknown-town', '§4.23', { town: id });
  if (unit.town === id) return refuse('no-change', '§4.23', { piece: unit.id });
  if (!touches(boxOf(unit), town.box)) {
    return refuse('not-at-town', '§4.23', { unit: unit.id, town: id });
  }
  const error = checkGarrison(lookups, unit, town);
  if (error || unit.town !== null || isMobile(lookups, unit)) return error;
  return refuse('immobile', '§4.1', { unit: unit.id, formation: unit.formation });
}

/** Puts a unit into a town section. It keeps no formation there that could not leave again. */
export function garrison(referee: Referee, id: string, town: Town): void {
  breakSquare(referee, id);
  const unit = unitIn(referee.game, id);
  const usual = referee.game.rules.sides[unit.player].troops[unit.type]?.formations[0];
  const formation = unit.formation === 'dismounted' ? unit.formation : usual;
  const before = boxOf(unit);
  Object.assign(unit, town.stance, { town: town.id, formation });
  referee.emit?.({ type: 'town-entered', unit: id, town: town.id });
  reachOfficers(referee, id, before);
}

export interface Placement {
  readonly at: Point;
  readonly facing: number;
  readonly formation: Formation;
}

/** A unit as it would stand in the open. */
export function placed(lookups: Lookups, unit: Unit, { at, facing, formation }: Placement): Unit {
  return Object.assign(relocated(unit, at), sizeIn(lookups, unit, formation), {
    facing,
    formation,
    town: null,
  });
}

/** §4.23 A garrison comes out in any formation and facing, touching the outside of its section. */
export function checkExit(lookups: Lookups, unit: Unit, placement: Placement): Refusal | null {
  const { formation } = placement;
  const town = townNamed(lookups.board, unit.town);
  if (!town) return refuse('unknown-unit', '§4.23', { unit: unit.id });
  const allowed =
    unit.formation === 'dismounted' ? [unit.formation] : lookups.profile(unit).formations;
  if (!allowed.includes(formation)) {
    return refuse('formation-barred', '§4.23', { unit: unit.id, formation });
  }
  const emerged = placed(lookups, unit, placement);
  if (!touches(boxOf(emerged), town.box)) {
    return refuse('not-at-town', '§4.23', { unit: unit.id, town: town.id });
  }
  const box = boxOf(emerged);
  const error = checkRoom(lookups, '§4.23', emerged);
  if (error) return error;
  const river = riversWaded(lookups, box).find((one) => one.class > 1);
  const by = overlaps(box, town.box) ? town : river;
  if (by) return refuse('no-room', '§4.23', { piece: unit.id, by: by.id });
  // There is always room for one rank of stands, so that a hedge round a village shuts nobody in.
  const rank = lookups.scaled(lookups.profile(unit).base.depth);
  if (distanceTo(town.box, emerged.at) <= rank + TOUCH) return null;
  const border = nearestOn(town.box, emerged.at);
  const from = along(border, directionTo(border, emerged.at), 2 * TOUCH);
  return checkWay(lookups, emerged, from, footingOf(box, emerged.at));
}

/** A move into or out of a town section that has outlasted the enemy's fire. */
export const townMove: FrameRules<'town-move'> = {
  resolve(game, referee, { player, unit: id, town, outside }) {
    game.stack.pop();
    const lookups = referee.lookups();
    const unit = lookups.unit(id);
    const section = townNamed(lookups.board, town);
    if (section && !checkEntry(lookups, unit, section.id)) {
      garrison(referee, id, section);
    } else if (outside && !checkExit(lookups, unit, outside)) {
      const { at, facing, formation, width, depth } = placed(lookups, unit, outside);
      const before = boxOf(unit);
      Object.assign(unitIn(game, id), { at, facing, formation, width, depth, town: null });
      referee.emit?.({ type: 'maneuvered', unit: id, at, facing, formation });
      reachOfficers(referee, id, before);
    } else return;
    // §3.1 The enemy may have held its fire until now.
    offerOpportunity(game, { id, player });
    meetEnemies(referee, id);
  },
};
