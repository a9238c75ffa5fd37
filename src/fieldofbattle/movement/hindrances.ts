import { isOnTheMarch } from '../arithmetic/fighters.js';
import { boxAround, distanceTo, nearestOn, overlaps, type Box } from '../geometry/boxes.js';
import { along, TOUCH } from '../geometry/points.js';
import { passageOf, passagesOf, slideOf, type Slide, type Span } from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import { spans, type Crossing, type Fence, type River } from '../table/board.js';
import { isBarredFrom, isSkirmishing } from '../table/footprint.js';
import { crossArea, crossTown } from './areas.js';
import { barAt, leadOf, roadAt, type Going, type Hindrances } from './going.js';

/* What the terrain does to a straight move, and above all its rivers and fences. */

/** Whether a unit begins a passage in or across some strips, and not just against them. */
const isAstride = ({ box }: Slide, span: Span, strips: readonly Box[]): boolean =>
  span.from < -TOUCH && strips.some((strip) => overlaps(box, strip));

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
export function crossingFor(lookups: Lookups, slide: Slide, river: River, span: Span) {
  const { x, y } = slide.direction;
  const leadsAcross = ({ at, width }: Crossing) =>
    river.strips.some(
      (strip) =>
        Math.abs(strip.fx * y - strip.fy * x) >= ACROSS && distanceTo(strip, at) <= width / 2,
    );
  return lookups.board.crossings.find(
    (one) => spans(one, river) && goesThrough(slide, span, one) && leadsAcross(one),
  );
}

/** The part of a passage through a river in which the middle of the leading edge is in the water. */
export function waterOf(slide: Slide, river: River, span: Span): Span | undefined {
  return passagesOf(leadOf(slide), river.strips).find(
    ({ from, to }) => to > span.from && from < span.to,
  );
}

const isNimble = ({ lookups, unit }: Going): boolean =>
  isOnTheMarch(unit) || isSkirmishing(lookups, unit);

/** §4.24 */
function wade(going: Going, river: River, span: Span): void {
  const { lookups, unit, slide, found } = going;
  const water = waterOf(slide, river, span);
  const isInIt = isAstride(slide, span, river.strips);
  if (isBarredFrom(lookups, unit, river)) {
    if (!isInIt) barAt(going, span.from, river.id, '§4.24');
    else if (water) barAt(going, water.from, river.id, '§4.24');
    return;
  }
  found.stops.push(span.from);
  if (water && (river.class > 1 || lookups.profile(unit).arm === 'artillery')) {
    found.stops.push(water.to);
  }
  if (river.class === 3) {
    if (water) found.stops.push((water.from + water.to) / 2);
    if (water || !isInIt) found.wadesAt = Math.min(found.wadesAt, span.from);
  }
}

function crossRiver(going: Going, river: River): void {
  for (const span of passagesOf(going.slide, river.strips)) {
    const crossing = crossingFor(going.lookups, going.slide, river, span);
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
  const middle = {
    box: boxAround(slide.box, 2 * TOUCH),
    direction: slide.direction,
    length: span.to,
  };
  if (!isAstride(slide, span, strips) || passagesOf(middle, strips).length > 0) {
    barAt(going, span.from, id, isHedge ? '§4.28' : '§4.27');
  }
}

/** §4.27, §4.28 */
function crossFence(going: Going, fence: Fence, wonEven: boolean): void {
  const { lookups, unit, slide, found } = going;
  for (const span of passagesOf(slide, fence.strips)) {
    const gates = isNimble(going) ? lookups.board.gates : [];
    const openings = fence.isHedge ? gates : [...gates, ...lookups.state.gaps];
    if (openings.some((gap) => goesThrough(slide, span, gap))) continue;
    if (roadAt(going, Math.max(0, span.from))) continue;
    if (lookups.profile(unit).arm === 'artillery') {
      barGuns(going, fence, span);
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
  lookups: Lookups,
  unit: Unit,
  slide: Slide,
  wonEven: boolean,
): Hindrances {
  const { areas, towns, rivers, fences, roads } = lookups.board;
  const found: Hindrances = {
    stops: [],
    slow: [],
    roads: isOnTheMarch(unit) ? passagesOf(slideOf(boxAround(unit.at), slide), roads) : [],
    barrier: null,
    wadesAt: Infinity,
    breaches: [],
  };
  const going = { lookups, unit, slide, found };
  for (const area of areas) if (area.class > 1) crossArea(going, area);
  for (const town of towns) crossTown(going, town);
  for (const river of rivers) crossRiver(going, river);
  for (const fence of fences) crossFence(going, fence, wonEven);
  return found;
}
