import { isMounted, isOnTheMarch } from '../arithmetic/fighters.js';
import { boxOf, liesOn, overlaps, type Stance } from '../geometry/boxes.js';
import { snapped } from '../geometry/points.js';
import { reachesInto } from '../geometry/polygons.js';
import type { Refusal, Lookups } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { riverUnder, type Area, type River } from './board.js';
import { fencesAcross, isOnRoad, riversWaded, sectionsUnder } from './obstacles.js';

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

type Drawn = Troops & Pick<Unit, 'formation'>;

/** §4.22 The class that an area has for a unit's movement. */
export function classFor(lookups: Lookups, unit: Drawn, area: Area): number {
  const { arm, traits } = lookups.profile(unit);
  const { formation } = unit;
  if (area.class === 1 || area.class === 4) return area.class;
  const isHampered =
    arm === 'artillery' ||
    isMounted({ arm, formation }) ||
    (area.kind === 'woods' && traits.includes('pikes'));
  return area.class + Number(isHampered) - Number(isSkirmishing(lookups, unit));
}

export function isSkirmishing(lookups: Lookups, unit: Drawn): boolean {
  const { formation } = unit;
  return formation === 'skirmish' || (formation === 'dismounted' && !lookups.has(unit, 'dragoon'));
}

/** §4.24 Whether a unit can cross a river only by a bridge or a ford. */
export const isBarredFrom = (lookups: Lookups, unit: Troops, river: River): boolean =>
  river.class === 4 || (river.class > 1 && lookups.profile(unit).arm === 'artillery');

/** The terrain that a unit stands in and has no business in. */
export function forbiddenTerrain(lookups: Lookups, unit: Drawn & Stance): string[] {
  const { board } = lookups;
  const box = boxOf(unit);
  if (lookups.has(unit, 'gunboat')) {
    return riverUnder(board, { ...box, halfWidth: 0, halfDepth: 0 }) ? [] : ['the land'];
  }
  const rivers = riversWaded(lookups, box).filter((river) => isBarredFrom(lookups, unit, river));
  if (isOnRoad(lookups, unit)) return rivers.map(({ id }) => id);
  const areas = board.areas.filter(
    (one) => one.class > 1 && classFor(lookups, unit, one) === 4 && reachesInto(box, one.polygon),
  );
  return [...sectionsUnder(lookups, box), ...areas, ...rivers].map(({ id }) => id);
}

/** §4.24, §4.27, §4.28 Only a move takes a unit into a river, and nothing takes guns across a fence. */
function checkObstacles(lookups: Lookups, unit: Drawn & Stance, before: Unit): Refusal | null {
  if (lookups.has(unit, 'gunboat')) return null;
  const piece = unit.id;
  const river = riversWaded(lookups, boxOf(unit)).find(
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

/** The other unit that a unit would overlap, standing so. */
export function overlappedBy(lookups: Lookups, unit: Pick<Unit, 'id'> & Stance): Unit | undefined {
  const own = boxOf(unit);
  for (const body of lookups.around(own, own.radius)) {
    if (overlaps(own, body.box) && body.unit.id !== unit.id) return body.unit;
  }
  return undefined;
}

/** Whether a unit, standing so, is on the table and clear of all others. */
export function fits(lookups: Lookups, unit: Pick<Unit, 'id'> & Stance): boolean {
  return liesOn(boxOf(unit), lookups.rules.table) && !overlappedBy(lookups, unit);
}

/**
 * Refuses to stand a unit where it has no room. One that maneuvers from where it was `before` may stay
 * in the terrain that it was in, and gets over no obstacle.
 */
export function checkRoom(
  lookups: Lookups,
  rule: string,
  unit: Drawn & Stance,
  before?: Unit,
): Refusal | null {
  const piece = unit.id;
  if (!liesOn(boxOf(unit), lookups.rules.table)) return refuse('off-table', rule, { piece });
  const other = overlappedBy(lookups, unit);
  if (other) return refuse('no-room', rule, { piece, by: other.id });
  const forbidden = forbiddenTerrain(lookups, unit);
  // §4.22 A column does not deploy where it could not otherwise go.
  const mayStay = before && (!isOnTheMarch(before) || isOnTheMarch(unit));
  const by = forbidden.find((id) => !mayStay || !forbiddenTerrain(lookups, before).includes(id));
  if (by !== undefined) return refuse('no-room', '§4.22', { piece, by });
  const isWooded = (area: Area) => area.kind === 'woods' && reachesInto(boxOf(unit), area.polygon);
  if (unit.formation === 'square' && (forbidden.length > 0 || lookups.board.areas.some(isWooded))) {
    return refuse('formation-barred', '§1.31', { unit: piece, formation: 'square' });
  }
  return before ? checkObstacles(lookups, unit, before) : null;
}
