import { isOnTheMarch } from '../arithmetic/fighters.js';
import { areNear, boxOf, liesOn, overlaps, reshaped, type Box } from '../geometry/boxes.js';
import { snapped } from '../geometry/points.js';
import { reachesInto } from '../geometry/polygons.js';
import { houseClass } from '../house-rules.js';
import type { Lookups, Refusal } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { riverUnder, type Area, type River } from './board.js';
import { fencesAcross, isOnRoad, riversWaded } from './obstacles.js';

const TWO_DEEP: readonly Formation[] = [
  'attack-column',
  'company-column',
  'square',
  'mass',
  'hedgehog',
];

/** §1.3, §1.31 The width and depth of a unit's stands in a formation. */
export function sizeIn(lookups: Lookups, troops: Troops, formation: Formation) {
  const { stands, frontage, depth } = lookups.profile(troops).base;
  let abreast = stands;
  if (formation === 'march' || formation === 'limbered') abreast = 1;
  if (TWO_DEEP.includes(formation)) abreast = Math.ceil(stands / 2);
  // Skirmishers leave half a stand between their stands.
  const gaps = formation === 'skirmish' ? (stands - 1) / 2 : 0;
  return {
    width: snapped(lookups.scaled((frontage / stands) * (abreast + gaps))),
    depth: snapped(lookups.scaled(depth * Math.ceil(stands / abreast))),
  };
}

/** §4.22 The class that the book gives an area for a unit's movement. */
export function printedClassFor(lookups: Lookups, unit: Unit, area: Area): number {
  const { arm, traits } = lookups.profile(unit);
  if (area.class === 1 || area.class === 4) return area.class;
  const isHampered =
    arm === 'artillery' ||
    lookups.isMounted(unit) ||
    (area.kind === 'woods' && traits.includes('pikes'));
  return area.class + Number(isHampered) - Number(isSkirmishing(lookups, unit));
}

/** §4.22 The class that an area has for a unit's movement. Class I is open ground in any variant. */
export function classFor(lookups: Lookups, unit: Unit, area: Area): number {
  if (area.class === 1) return 1;
  return houseClass(lookups, unit, area, printedClassFor(lookups, unit, area));
}

export function isSkirmishing(lookups: Lookups, unit: Unit): boolean {
  const { formation } = unit;
  return formation === 'skirmish' || (formation === 'dismounted' && !lookups.has(unit, 'dragoon'));
}

/** §4.24 Whether a unit can cross a river only by a bridge or a ford. */
export const isBarredFrom = (lookups: Lookups, unit: Troops, river: River): boolean =>
  river.class === 4 || (river.class > 1 && lookups.profile(unit).arm === 'artillery');

/** The terrain that a unit stands in and has no business in. */
export function forbiddenTerrain(lookups: Lookups, unit: Unit, box = boxOf(unit)): string[] {
  const { board } = lookups;
  if (lookups.has(unit, 'gunboat')) {
    return riverUnder(board, reshaped(box, box, 0, 0)) ? [] : ['dry-land'];
  }
  const ids: string[] = [];
  for (const town of board.towns) if (overlaps(box, town.box)) ids.push(town.id);
  for (const area of board.areas) {
    if (area.class > 1 && reachesInto(box, area.polygon) && classFor(lookups, unit, area) === 4) {
      ids.push(area.id);
    }
  }
  if (ids.length > 0 && isOnRoad(lookups, unit)) ids.length = 0;
  for (const river of riversWaded(lookups, box)) {
    if (isBarredFrom(lookups, unit, river)) ids.push(river.id);
  }
  return ids;
}

/** §4.24, §4.27, §4.28 Only a move takes a unit into a river, and nothing takes guns across a fence. */
function checkObstacles(lookups: Lookups, unit: Unit, box: Box, before: Unit): Refusal | null {
  if (lookups.has(unit, 'gunboat')) return null;
  const piece = unit.id;
  const river = riversWaded(lookups, box).find(
    (one) => one.class > 1 && !one.strips.some((strip) => overlaps(boxOf(before), strip)),
  );
  if (river) return refuse('no-room', '§4.24', { piece, by: river.id });
  if (lookups.profile(unit).arm !== 'artillery') return null;
  const fence = fencesAcross(lookups, unit).find(
    (one) => !fencesAcross(lookups, before).includes(one),
  );
  if (!fence) return null;
  return refuse('no-room', fence.isHedge ? '§4.28' : '§4.27', { piece, by: fence.id });
}

/** The other unit that a unit would overlap, if it took up a box. */
export function overlappedBy(lookups: Lookups, id: string, own: Box): Unit | undefined {
  for (const { unit, box } of lookups.around(own, own.radius)) {
    if (areNear(own, box) && unit.id !== id && overlaps(own, box)) return unit;
  }
  return undefined;
}

/** Whether a unit, standing so, is on the table and clear of all others. */
export function fits(lookups: Lookups, unit: Unit): boolean {
  const box = boxOf(unit);
  return liesOn(box, lookups.rules.table) && !overlappedBy(lookups, unit.id, box);
}

/**
 * Refuses to stand a unit where it has no room. One that maneuvers from where it was `before` may stay
 * in the terrain that it was in, and gets over no obstacle.
 */
export function checkRoom(
  lookups: Lookups,
  rule: string,
  unit: Unit,
  before?: Unit,
): Refusal | null {
  const piece = unit.id;
  const box = boxOf(unit);
  if (!liesOn(box, lookups.rules.table)) return refuse('off-table', rule, { piece });
  const other = overlappedBy(lookups, piece, box);
  if (other) return refuse('no-room', rule, { piece, by: other.id });
  const forbidden = forbiddenTerrain(lookups, unit, box);
  // §4.22 A column does not deploy where it could not otherwise go.
  const mayStay = before && (!isOnTheMarch(before) || isOnTheMarch(unit));
  const by = forbidden.find((id) => !mayStay || !forbiddenTerrain(lookups, before).includes(id));
  if (by !== undefined) return refuse('no-room', '§4.22', { piece, by });
  const isWooded = (area: Area) => area.kind === 'woods' && reachesInto(box, area.polygon);
  if (unit.formation === 'square' && (forbidden.length > 0 || lookups.board.areas.some(isWooded))) {
    return refuse('formation-barred', '§1.31', { unit: piece, formation: 'square' });
  }
  return before ? checkObstacles(lookups, unit, box, before) : null;
}
