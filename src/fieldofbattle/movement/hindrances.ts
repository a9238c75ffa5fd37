import { isFoot, isOnTheMarch } from '../arithmetic/fighters.js';
import {
  boxAround,
  distanceTo,
  nearestOn,
  overlaps,
  reachOf,
  type Box,
} from '../geometry/boxes.js';
import { along, TOUCH, type Point } from '../geometry/points.js';
import { chordsOf, crossingOf, reachesInto } from '../geometry/polygons.js';
import { covers, passageOf, passagesOf, type Slide, type Span } from '../geometry/sweeps.js';
import type { Survey } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import { classFor, isBarredFrom, isSkirmishing } from '../table/footprint.js';
import { spans, type Area, type Crossing, type Fence, type River, type Town } from '../table/ground.js';
import { isInStreet } from '../table/obstacles.js';

/** What the terrain does to one straight move. Places are inches from its start. */
export interface Hindrances {
  /** Where a segment ends, however much of it is left. */
  readonly stops: number[];
  /** Where a segment that begins there is at half speed. */
  readonly slow: Span[];
  /** §4.0 Where the unit is marching on a road. */
  readonly roads: readonly Span[];
  /** The first terrain that it cannot pass. */
  barrier: { at: number; by: string; rule: string } | null;
  /** §4.24 Where it goes into a Class III river. */
  wadesAt: number;
  /** §4.27 The fences that it breaks down, with the place where it reaches each. */
  readonly breaches: { at: number; gap: Gap }[];
}

interface Going {
  readonly survey: Survey;
  readonly unit: Unit;
  readonly slide: Slide;
  readonly found: Hindrances;
}

const roadAt = ({ found }: Going, place: number) => found.roads.find((road) => covers(road, place));

function stopAt(going: Going, place: number): void {
  if (place > TOUCH && !roadAt(going, place)) going.found.stops.push(place);
}

function barAt({ found }: Going, place: number, by: string, rule: string): void {
  const at = Math.max(0, place);
  if (at < (found.barrier?.at ?? Infinity)) found.barrier = { at, by, rule };
}

/** Whether a unit begins a passage in or across some strips, and not just against them. */
const isAstride = ({ box }: Slide, span: Span, strips: readonly Box[]): boolean =>
  span.from < -TOUCH && strips.some((strip) => overlaps(box, strip));

/** The slide of the middle of a box's leading edge. */
function leadOf({ box, direction, length }: Slide): Slide {
  const lead = along(box, direction, reachOf(box, direction.x, direction.y));
  return { box: boxAround(lead), direction, length };
}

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

/** §4.22 An area too small to hold a unit clear of its border stops it again as its front comes out. */
function stopAtFarSide(going: Going, { polygon }: Area, border: readonly Span[]): void {
  const { box, direction } = leadOf(going.slide);
  for (const { from, to } of chordsOf(polygon, box, direction)) {
    if (border.some((span) => span.from <= from + TOUCH && to <= span.to)) stopAt(going, to);
  }
}

/** §4.22 */
function crossArea(going: Going, area: Area): void {
  const { survey, unit, slide, found } = going;
  const { polygon, id } = area;
  const difficulty = classFor(survey, unit, area);
  if (difficulty === 1) return;
  const { border, inside } = crossingOf(slide, polygon);
  if (inside.length === 0) return;
  for (const span of border) stopAt(going, span.from);
  if (border.length > 0) stopAtFarSide(going, area, border);
  if (difficulty > 2) found.slow.push(...inside);
  if (difficulty === 4) {
    const middle = reachesInto(slide.box, polygon) ? polygon.centre : null;
    for (const span of inside) barOffRoad(going, span, middle, id, '§4.22');
  }
}

/** Whether the middle of a unit goes through an opening, while it is crossing a line of terrain. */
export function goesThrough({ box, direction }: Slide, span: Span, { at, width }: Gap): boolean {
  const x = at.x - box.x;
  const y = at.y - box.y;
  const ahead = x * direction.x + y * direction.y;
  const isInLine = Math.abs(x * direction.y - y * direction.x) <= width / 2;
  return isInLine && ahead >= span.from - width / 2 && ahead <= span.to + width / 2;
}

/** A bridge or ford carries a unit that heads within 60° of straight across. This is its cosine. */
const ACROSS = 0.5;

/** §4.25, §4.26 The bridge or ford by which a slide crosses a river. */
export function crossingFor(survey: Survey, slide: Slide, river: River, span: Span) {
  const { x, y } = slide.direction;
  const leadsAcross = ({ at, width }: Crossing) =>
    river.strips.some(
      (strip) =>
        Math.abs(strip.fx * y - strip.fy * x) >= ACROSS && distanceTo(strip, at) <= width / 2,
    );
  return survey.ground.crossings.find(
    (one) => spans(one, river) && goesThrough(slide, span, one) && leadsAcross(one),
  );
}

/** The part of a passage through a river in which the middle of the leading edge is in the water. */
export function waterOf(slide: Slide, river: River, span: Span): Span | undefined {
  return passagesOf(leadOf(slide), river.strips).find(
    ({ from, to }) => to > span.from && from < span.to,
  );
}

const isNimble = ({ survey, unit }: Going): boolean =>
  isOnTheMarch(unit) || isSkirmishing(survey, unit);

/** §4.24 */
function wade(going: Going, river: River, span: Span): void {
  const { survey, unit, slide, found } = going;
  const water = waterOf(slide, river, span);
  const isInIt = isAstride(slide, span, river.strips);
  if (isBarredFrom(survey, unit, river)) {
    if (!isInIt) barAt(going, span.from, river.id, '§4.24');
    else if (water) barAt(going, water.from, river.id, '§4.24');
    return;
  }
  found.stops.push(span.from);
  if (water && (river.class > 1 || survey.profile(unit).arm === 'artillery')) {
    found.stops.push(water.to);
  }
  if (river.class === 3) {
    if (water) found.stops.push((water.from + water.to) / 2);
    if (water || !isInIt) found.wadesAt = Math.min(found.wadesAt, span.from);
  }
}

function crossRiver(going: Going, river: River): void {
  for (const span of passagesOf(going.slide, river.strips)) {
    const crossing = crossingFor(going.survey, going.slide, river, span);
    if (!crossing) {
      wade(going, river, span);
    } else if (!isNimble(going)) {
      going.found.stops.push(span.from);
      // §4.26 Only the segment that begins at the bank is slow.
      if (crossing.kind === 'ford') going.found.slow.push({ ...span, to: span.from + 3 * TOUCH });
    }
  }
}

function gapIn(strips: readonly Box[], { slide, unit }: Going, span: Span): Gap {
  const middle = along(slide.box, slide.direction, (span.from + span.to) / 2);
  const strip = strips.find((one) => passageOf(slide, one));
  const spot = strip ? nearestOn(strip, middle) : middle;
  return {
    at: along(unit.at, { x: spot.x - unit.at.x, y: spot.y - unit.at.y }, 1),
    width: unit.width,
  };
}

/** Guns that stand across a fence may go on only if their middle is over it already. */
function barGuns(going: Going, { id, strips, isHedge }: Fence, span: Span): void {
  const { slide } = going;
  const middle = { ...slide, box: boxAround(slide.box, 2 * TOUCH), length: span.to };
  if (!isAstride(slide, span, strips) || passagesOf(middle, strips).length > 0) {
    barAt(going, span.from, id, isHedge ? '§4.28' : '§4.27');
  }
}

/** §4.27, §4.28 */
function crossFence(going: Going, fence: Fence, wonEven: boolean): void {
  const { survey, unit, slide, found } = going;
  for (const span of passagesOf(slide, fence.strips)) {
    const gates = isNimble(going)
      ? survey.ground.crossings.filter(({ kind }) => kind === 'gate')
      : [];
    const openings = fence.isHedge ? gates : [...gates, ...survey.state.gaps];
    if (openings.some((gap) => goesThrough(slide, span, gap))) continue;
    if (roadAt(going, Math.max(0, span.from))) continue;
    if (survey.profile(unit).arm === 'artillery') {
      barGuns(going, fence, span);
    } else if (wonEven && !fence.isHedge) {
      found.breaches.push({ at: span.from, gap: gapIn(fence.strips, going, span) });
    } else {
      found.stops.push(span.from);
      if (fence.isHedge) found.stops.push(span.to);
    }
  }
}

/** §5.3 Whether formed or skirmishing foot go on into a town to reach an enemy in its streets. */
function isStorming({ survey, unit, slide }: Going, section: Span): boolean {
  const { formation } = unit;
  if (!isFoot({ arm: survey.profile(unit).arm, formation }) || isOnTheMarch(unit)) return false;
  return survey.bodies.some(({ unit: other, box }) => {
    const span = other.player === unit.player ? null : passageOf(slide, box);
    return span !== null && span.from > section.from && isInStreet(survey, other);
  });
}

/** §4.23 */
function crossTown(going: Going, { id, box }: Town): void {
  const { slide } = going;
  const span = passageOf(slide, box);
  if (!span) return;
  if (isStorming(going, span)) stopAt(going, span.from);
  else barOffRoad(going, span, overlaps(slide.box, box) ? box : null, id, '§4.23');
}

/** All that the terrain does to a unit that slides so. */
export function hindrancesOf(
  survey: Survey,
  unit: Unit,
  slide: Slide,
  wonEven: boolean,
): Hindrances {
  const { areas, towns, rivers, fences, roads } = survey.ground;
  const found: Hindrances = {
    stops: [],
    slow: [],
    roads: isOnTheMarch(unit) ? passagesOf({ ...slide, box: boxAround(unit.at) }, roads) : [],
    barrier: null,
    wadesAt: Infinity,
    breaches: [],
  };
  const going = { survey, unit, slide, found };
  for (const area of areas) if (area.class > 1) crossArea(going, area);
  for (const town of towns) crossTown(going, town);
  for (const river of rivers) crossRiver(going, river);
  for (const fence of fences) crossFence(going, fence, wonEven);
  return found;
}
