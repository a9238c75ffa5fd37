import { isOnTheMarch } from '../arithmetic/fighters.js';
import { distanceTo, overlaps } from '../geometry/boxes.js';
import { TOUCH, type Point } from '../geometry/points.js';
import { chordsOf, crossingOf, holds, reachesInto } from '../geometry/polygons.js';
import { comesNear, passageOf, type Span } from '../geometry/sweeps.js';
import type { Area, Town } from '../table/board.js';
import { classFor } from '../table/footprint.js';
import { isInStreet } from '../table/obstacles.js';
import { barAt, leadOf, roadAt, stopAt, type Going } from './going.js';

/* §4.22, §4.23 What areas of terrain and town sections do to a straight move. */

/** Bars a stretch, unless a road leads through it or the unit is on its way out from `middle`. */
function barOffRoad(
  going: Going,
  span: Span,
  middle: Point | null,
  by: string,
  rule: string,
): void {
  const { box, direction } = going.slide;
  const road = roadAt(going, Math.max(0, span.from));
  if (road) {
    if (road.to < span.to) barAt(going, road.to, by, rule);
    return;
  }
  const isLeaving =
    middle && (box.x - middle.x) * direction.x + (box.y - middle.y) * direction.y > 0;
  if (span.from >= -TOUCH || !isLeaving) barAt(going, span.from, by, rule);
}

/** Whether a column has come to the side of its road. It was not driven there, and has no way out but the road. */
const isOnVerge = ({ lookups, unit }: Going): boolean =>
  isOnTheMarch(unit) && lookups.board.roads.some((road) => distanceTo(road, unit.at) <= TOUCH);

/** §4.22 An area too small to hold a unit clear of its border stops it again as its front comes out. */
function stopAtFarSide(going: Going, { polygon }: Area, border: readonly Span[]): void {
  const { box, direction } = leadOf(going.slide);
  for (const { from, to } of chordsOf(polygon, box, direction)) {
    if (border.some((span) => span.from <= from + TOUCH && to <= span.to)) stopAt(going, to);
  }
}

/** §4.22 */
export function crossArea(going: Going, area: Area): void {
  const { lookups, unit, slide, found } = going;
  const { polygon, id } = area;
  if (!comesNear(slide, polygon.centre, polygon.radius)) return;
  const difficulty = classFor(lookups, unit, area);
  if (difficulty === 1) return;
  const { border, inside } = crossingOf(slide, polygon);
  if (inside.length === 0) return;
  for (const span of border) stopAt(going, span.from);
  if (border.length > 0) stopAtFarSide(going, area, border);
  if (difficulty > 2) found.slow.push(...inside);
  if (difficulty === 4) {
    const isConfined = isOnVerge(going) && holds(polygon, unit.at);
    const middle = reachesInto(slide.box, polygon) && !isConfined ? polygon.centre : null;
    for (const span of inside) barOffRoad(going, span, middle, id, '§4.22');
  }
}

/** §5.3 Whether formed or skirmishing foot go on into a town to reach an enemy in its streets. */
function isStorming({ lookups, unit, slide }: Going, section: Span): boolean {
  if (!lookups.isFoot(unit) || isOnTheMarch(unit)) return false;
  return lookups.bodies.some(({ unit: other, box }) => {
    const span = other.player === unit.player ? null : passageOf(slide, box);
    return span !== null && span.from > section.from && isInStreet(lookups, other);
  });
}

/** §4.23 */
export function crossTown(going: Going, { id, box }: Town): void {
  const { slide } = going;
  const span = passageOf(slide, box);
  if (!span) return;
  if (isStorming(going, span)) return stopAt(going, span.from);
  const isConfined = isOnVerge(going) && distanceTo(box, going.unit.at) === 0;
  barOffRoad(going, span, overlaps(slide.box, box) && !isConfined ? box : null, id, '§4.23');
}
