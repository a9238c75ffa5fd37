import { isSquare } from '../arithmetic/fighters.js';
import { directionOf, turned } from '../geometry/bearings.js';
import { boxAround, boxOf, overlaps } from '../geometry/boxes.js';
import { along, distance, TOUCH, type Point } from '../geometry/points.js';
import { slideBetween } from '../geometry/sweeps.js';
import type { Change } from '../model/frames.js';
import type { Lookups, Refusal } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { refuse, shownLength } from '../refusals.js';
import { LINING } from '../table/board.js';
import { footingOf } from '../table/facts.js';
import { checkRoom, classFor, forbiddenTerrain, overlappedBy, sizeIn } from '../table/footprint.js';
import { fencesAcross, isOnRoad, riversWaded, spineOf } from '../table/obstacles.js';
import { hindrancesOf } from './hindrances.js';
import { paceOf } from './pace.js';

/* Where a maneuver leaves a unit, and what may lie in its way. */

/** The front of a unit that wheels is tried at every so many degrees. */
const WHEEL_STEP = 5;

/** From the centre of a unit's front to one of its pivots. */
function pivotOf({ facing, width, depth }: Unit, pivot: Change['pivot']): Point {
  const { x, y } = directionOf(facing);
  const back = pivot === 'centre' ? depth / 2 : 0;
  const share =
    typeof pivot === 'number' ? pivot : Number(pivot === 'right') - Number(pivot === 'left');
  const right = (share * width) / 2;
  return { x: -x * back - y * right, y: -y * back + x * right };
}

/** §4.31, §4.32 A unit as it stands after a change. */
export function changed(lookups: Lookups, unit: Unit, { formation, facing, pivot }: Change): Unit {
  const { width, depth } =
    formation === unit.formation && unit.town === null ? unit : sizeIn(lookups, unit, formation);
  const after = relocated(unit, unit.at);
  after.facing = facing;
  after.formation = formation;
  after.width = width;
  after.depth = depth;
  const from = pivotOf(unit, pivot);
  const to = pivotOf(after, pivot);
  after.at = along(unit.at, { x: from.x - to.x, y: from.y - to.y }, 1);
  return after;
}

/** §4.32 Whether a change is a pivot on a flank. */
export const isWheel = (unit: Unit, { formation, pivot }: Change): boolean =>
  formation === unit.formation && (pivot === 'left' || pivot === 'right');

/** §4.2 Refuses to carry a unit's front straight from one point to another past a place where a move would stop. */
export function checkWay(lookups: Lookups, unit: Unit, from: Point, to: Point): Refusal | null {
  if (lookups.has(unit, 'gunboat')) return null;
  const length = distance(from, to);
  const slide = slideBetween(boxAround(from, 2 * TOUCH), from, to);
  const { barrier, stops } = hindrancesOf(lookups, relocated(unit, from), slide, false);
  if (barrier && barrier.at < length - TOUCH) {
    const reach = shownLength(barrier.at);
    return refuse('blocked', barrier.rule, { unit: unit.id, by: barrier.by, reach });
  }
  // A unit that lines something has made its stop there.
  const stop = Math.min(...stops.filter((place) => place > LINING));
  if (stop >= length - TOUCH) return null;
  return refuse('too-far', '§4.22', { piece: unit.id, reach: shownLength(stop) });
}

/** The first unit or impassable ground that a front meets as it wheels so many degrees to the right. */
function sweptBy(
  lookups: Lookups,
  unit: Unit,
  change: Change,
  degrees: number,
): string | undefined {
  const excused = forbiddenTerrain(lookups, unit);
  for (let angle = WHEEL_STEP; angle < Math.abs(degrees); angle += WHEEL_STEP) {
    const facing = turned(unit.facing, Math.sign(degrees) * angle);
    const front = Object.assign(changed(lookups, unit, { ...change, facing }), { depth: 0 });
    const by =
      overlappedBy(lookups, unit.id, boxOf(front))?.id ??
      forbiddenTerrain(lookups, front).find((id) => !excused.includes(id));
    if (by !== undefined) return by;
  }
  return undefined;
}

/** §4.32 A wheel goes the shorter way round, and through nothing that a move could not pass. */
function checkWheel(lookups: Lookups, unit: Unit, change: Change): Refusal | null {
  const right = turned(change.facing, -unit.facing);
  const ways = [right, right - 360].filter((degrees) => Math.abs(degrees) <= 180);
  const [by, ...others] = ways.map((degrees) => sweptBy(lookups, unit, change, degrees));
  if (by === undefined || others.includes(undefined)) return null;
  return refuse('no-room', '§4.32', { piece: unit.id, by });
}

/** The terrain that stops a move and that a column lies across. */
function stopsUnder(lookups: Lookups, unit: Unit): string[] {
  if (isOnRoad(lookups, unit)) return [];
  const spine = spineOf(unit);
  const ids: string[] = [];
  for (const area of lookups.board.areas) {
    const { centre, radius, edges } = area.polygon;
    if (area.class === 1 || distance(spine, centre) > spine.radius + radius + TOUCH) continue;
    if (classFor(lookups, unit, area) > 1 && edges.some((edge) => overlaps(spine, edge))) {
      ids.push(area.id);
    }
  }
  for (const { id } of fencesAcross(lookups, unit)) ids.push(id);
  for (const { id } of riversWaded(lookups, spine)) ids.push(id);
  return ids;
}

/** §4.32 A column does not snake while it wades, nor swing either end past a place where a move would stop. */
export function checkSwing(lookups: Lookups, unit: Unit, after: Unit): Refusal | null {
  if (lookups.has(unit, 'gunboat')) return null;
  const isWading = riversWaded(lookups, boxAround(unit.at, 4 * TOUCH)).find(
    (river) => river.class > 1 && riversWaded(lookups, spineOf(unit)).includes(river),
  );
  const by =
    isWading?.id ??
    stopsUnder(lookups, after).find((id) => !stopsUnder(lookups, unit).includes(id));
  return by === undefined ? null : refuse('no-room', '§4.32', { piece: unit.id, by });
}

/** §4.3 Refuses a change that has no room, or that would take a unit through anything. */
export function checkSpace(lookups: Lookups, unit: Unit, change: Change): Refusal | null {
  const after = changed(lookups, unit, change);
  const error = checkRoom(lookups, '§4.3', after, unit);
  if (error || change.pivot === 'centre') return error;
  if (change.pivot === 'front') {
    return change.formation === unit.formation ? checkSwing(lookups, unit, after) : null;
  }
  const [from, to] = [footingOf(boxOf(unit), unit.at), footingOf(boxOf(after), after.at)];
  const swept = isWheel(unit, change) ? checkWheel(lookups, unit, change) : null;
  return swept ?? checkWay(lookups, unit, from, to);
}

/** §4.1, §4.32 A turn carries a unit's middle no farther than a segment's move, and a square's nowhere. */
export function checkReach(lookups: Lookups, unit: Unit, change: Change, pace = 1): Refusal | null {
  const { id, formation } = unit;
  if (change.formation !== formation || change.pivot === 'centre') return null;
  if (isSquare(unit)) return refuse('immobile', '§1.31', { unit: id, formation });
  const reach = paceOf(lookups, unit) * pace;
  const length = distance(boxOf(unit), boxOf(changed(lookups, unit, change)));
  if (length <= reach + TOUCH) return null;
  return refuse('too-far', '§4.1', { piece: id, reach: shownLength(reach) });
}
