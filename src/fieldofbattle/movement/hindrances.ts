import { isOnTheMarch } from '../arithmetic/fighters.js';
import { boxAround, nearestOn, reachOf, type Box } from '../geometry/boxes.js';
import { along, TOUCH, type Point } from '../geometry/points.js';
import { crossingOf } from '../geometry/polygons.js';
import { covers, passageOf, passagesOf, type Slide, type Span } from '../geometry/sweeps.js';
import type { Survey } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import { classFor, isBarredFrom, isSkirmishing } from '../table/footprint.js';
import type { Area, Crossing, Fence, River } from '../table/ground.js';

/** What the terrain does to one straight move. Places are inches from its start. */
export interface Hindrances {
  /** Where a segment ends, however much of it is left. */
  readonly stops: number[];
  /** Where a segment that begins there is at half speed. */
  readonly slow: Span[];
  /** §4.0 Where the unit is marching on a road. */
  readonly roads: readonly Span[];
  /** The first terrain that it cannot pass. */
  barrier: { at: number; by: string } | null;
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

function barAt({ found }: Going, place: number, by: string): void {
  const at = Math.max(0, place);
  if (at < (found.barrier?.at ?? Infinity)) found.barrier = { at, by };
}

/** Bars a stretch, unless a road leads through it or the unit is on its way out of it. */
function barOffRoad(going: Going, span: Span, centre: Point, by: string): void {
  const { box, direction } = going.slide;
  const road = roadAt(going, Math.max(0, span.from));
  if (road) {
    if (road.to < span.to) barAt(going, road.to, by);
    return;
  }
  const isLeaving = (box.x - centre.x) * direction.x + (box.y - centre.y) * direction.y > 0;
  if (span.from >= -TOUCH || !isLeaving) barAt(going, span.from, by);
}

/** §4.22 */
function crossArea(going: Going, area: Area): void {
  const difficulty = classFor(going.survey, going.unit, area);
  if (difficulty === 1) return;
  const { border, inside } = crossingOf(going.slide, area.polygon);
  for (const span of border) stopAt(going, span.from);
  if (difficulty > 2) going.found.slow.push(...inside);
  if (difficulty === 4) {
    for (const span of inside) barOffRoad(going, span, area.polygon.centre, area.id);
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

/** §4.25, §4.26 The bridge or ford by which a slide crosses a river. Class IV has no fords. */
export function crossingFor(survey: Survey, slide: Slide, river: River, span: Span) {
  const spans = ({ kind }: Crossing) => kind === 'bridge' || (kind === 'ford' && river.class < 4);
  return survey.ground.crossings.find((one) => spans(one) && goesThrough(slide, span, one));
}

/** The slide of the middle of a box's leading edge. */
function leadOf({ box, direction, length }: Slide): Slide {
  const lead = along(box, direction, reachOf(box, direction.x, direction.y));
  return { box: boxAround(lead), direction, length };
}

const isNimble = ({ survey, unit }: Going): boolean =>
  isOnTheMarch(unit) || isSkirmishing(survey, unit);

/** §4.24 */
function wade(going: Going, river: River, span: Span): void {
  const { survey, unit, slide, found } = going;
  const water = passagesOf(leadOf(slide), river.strips).find(
    ({ from, to }) => to > span.from && from < span.to,
  );
  if (isBarredFrom(survey, unit, river)) {
    if (span.from >= -TOUCH) barAt(going, span.from, river.id);
    else if (water) barAt(going, water.from, river.id);
    return;
  }
  found.stops.push(span.from);
  if (water && (river.class > 1 || survey.profile(unit).arm === 'artillery')) {
    found.stops.push(water.to);
  }
  if (river.class === 3) {
    if (water) found.stops.push((water.from + water.to) / 2);
    if (water || span.from >= -TOUCH) found.wadesAt = Math.min(found.wadesAt, span.from);
  }
}

function crossRiver(going: Going, river: River): void {
  for (const span of passagesOf(going.slide, river.strips)) {
    const crossing = crossingFor(going.survey, going.slide, river, span);
    if (!crossing) {
      wade(going, river, span);
    } else if (!isNimble(going)) {
      going.found.stops.push(span.from);
      if (crossing.kind === 'ford') going.found.slow.push(span);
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
      if (span.from >= -TOUCH) barAt(going, span.from, fence.id);
    } else if (wonEven && !fence.isHedge) {
      found.breaches.push({ at: span.from, gap: gapIn(fence.strips, going, span) });
    } else {
      found.stops.push(span.from);
      if (fence.isHedge) found.stops.push(span.to);
    }
  }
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
  for (const town of towns) {
    const span = passageOf(slide, town.box);
    if (span) barOffRoad(going, span, town.box, town.id);
  }
  for (const river of rivers) crossRiver(going, river);
  for (const fence of fences) crossFence(going, fence, wonEven);
  return found;
}
