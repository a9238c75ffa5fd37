import { isMounted, isOnTheMarch } from '../arithmetic/fighters.js';
import { boxOf, distanceTo, liesOn, overlaps, type Stance } from '../geometry/boxes.js';
import { snapped } from '../geometry/points.js';
import { reachesInto } from '../geometry/polygons.js';
import type { Refusal, Survey } from '../model/game.js';
import type { Formation } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { riverUnder, spans, type Area, type River } from './ground.js';

const TWO_DEEP: readonly Formation[] = [
  'attack-column',
  'company-column',
  'square',
  'mass',
  'hedgehog',
];

/** §1.3, §1.31 The width and depth of a unit's stands in a formation. */
export function sizeIn(survey: Survey, troops: Troops, formation: Formation) {
  const { stands, frontage, depth } = survey.profile(troops).base;
  let abreast = stands;
  if (formation === 'march' || formation === 'limbered') abreast = 1;
  if (TWO_DEEP.includes(formation)) abreast = Math.ceil(stands / 2);
  // Skirmishers leave half a stand between their stands.
  const gaps = formation === 'skirmish' ? (stands - 1) / 2 : 0;
  return {
    width: snapped(survey.scaled((frontage / stands) * (abreast + gaps))),
    depth: snapped(survey.scaled(depth * Math.ceil(stands / abreast))),
  };
}

type Drawn = Troops & Pick<Unit, 'formation'>;

/** §4.22 The class that an area has for a unit's movement. */
export function classFor(survey: Survey, unit: Drawn, area: Area): number {
  const { arm, traits } = survey.profile(unit);
  const { formation } = unit;
  if (area.class === 1 || area.class === 4) return area.class;
  const isHampered =
    arm === 'artillery' ||
    isMounted({ arm, formation }) ||
    (area.kind === 'woods' && traits.includes('pikes'));
  return area.class + Number(isHampered) - Number(isSkirmishing(survey, unit));
}

export function isSkirmishing(survey: Survey, unit: Drawn): boolean {
  const { formation } = unit;
  return formation === 'skirmish' || (formation === 'dismounted' && !survey.has(unit, 'dragoon'));
}

/** §4.24 Whether a unit can cross a river only by a bridge or a ford. */
export const isBarredFrom = (survey: Survey, unit: Troops, river: River): boolean =>
  river.class === 4 || (river.class > 1 && survey.profile(unit).arm === 'artillery');

/** The terrain that a unit stands in and has no business in. */
function forbiddenGround(survey: Survey, unit: Drawn & Stance): string | undefined {
  const { ground } = survey;
  const box = boxOf(unit);
  if (survey.has(unit, 'gunboat')) {
    return riverUnder(ground, { ...box, halfWidth: 0, halfDepth: 0 }) ? undefined : 'the land';
  }
  const isOnRoad =
    isOnTheMarch(unit) && ground.roads.some((road) => distanceTo(road, unit.at) === 0);
  if (!isOnRoad) {
    const town = ground.towns.find((section) => overlaps(box, section.box));
    if (town) return town.id;
    const area = ground.areas.find(
      (one) => one.class > 1 && classFor(survey, unit, one) === 4 && reachesInto(box, one.polygon),
    );
    if (area) return area.id;
  }
  const river = riverUnder(ground, box);
  if (!river || !isBarredFrom(survey, unit, river)) return undefined;
  const isCarried = ground.crossings.some(
    (one) => spans(one, river) && distanceTo(box, one.at) <= one.width / 2,
  );
  return isCarried ? undefined : river.id;
}

/** The other unit that a unit would overlap, standing so. */
export function overlappedBy(survey: Survey, unit: Pick<Unit, 'id'> & Stance): Unit | undefined {
  const own = boxOf(unit);
  for (const body of survey.bodies) {
    if (overlaps(own, body.box) && body.unit.id !== unit.id) return body.unit;
  }
  return undefined;
}

/** Whether a unit, standing so, is on the table and clear of all others. */
export function fits(survey: Survey, unit: Pick<Unit, 'id'> & Stance): boolean {
  return liesOn(boxOf(unit), survey.rules.table) && !overlappedBy(survey, unit);
}

/** Refuses to stand a unit where it has no room. It may stay in terrain that it was driven into `before`. */
export function checkRoom(
  survey: Survey,
  rule: string,
  unit: Drawn & Stance,
  before?: Unit,
): Refusal | null {
  const piece = unit.id;
  if (!liesOn(boxOf(unit), survey.rules.table)) return refuse('off-table', rule, { piece });
  const other = overlappedBy(survey, unit);
  if (other) return refuse('no-room', rule, { piece, by: other.id });
  const by = forbiddenGround(survey, unit);
  if (by !== undefined && (!before || forbiddenGround(survey, before) !== by)) {
    return refuse('no-room', '§4.22', { piece, by });
  }
  const isWooded = (area: Area) => area.kind === 'woods' && reachesInto(boxOf(unit), area.polygon);
  if (unit.formation === 'square' && (by !== undefined || survey.ground.areas.some(isWooded))) {
    return refuse('formation-barred', '§1.31', { unit: piece, formation: 'square' });
  }
  return null;
}
