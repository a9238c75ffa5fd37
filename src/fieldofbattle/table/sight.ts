import {
  aheadOf,
  boxAround,
  boxOf,
  distanceBetween,
  distanceTo,
  overlaps,
  pointOf,
  rightOf,
  type Box,
} from '../geometry/boxes.js';
import { along, distance, SLACK, TOUCH, type Point } from '../geometry/points.js';
import { holds, lengthInside, liesBeside } from '../geometry/polygons.js';
import { comesNear, passageOf, slideBetween, slideOf, type Slide } from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { heightAt, LINING, type Area } from './board.js';
import { aspectOf } from './contact.js';
import { footingOf } from './facts.js';

/** §5.13 The greatest range through woods of Classes I, II, and III or IV. */
const RANGE_IN_WOODS = [6, 4, 2];

/** §5.11 How far a target must be from a unit that guns fire over. */
const OVERHEAD_CLEARANCE = 8;

/** Five points across a frontage, as shares of half of it. The middle comes first. */
const ACROSS = [0, -0.5, 0.5, -1, 1];

/** Points along the side of a box that faces an onlooker, with its centre first. */
export function faceToward(box: Box, onlooker: Point): Point[] {
  const aspect = aspectOf(box, onlooker);
  if (aspect !== 'flank') {
    const ahead = aspect === 'front' ? box.halfDepth : -box.halfDepth;
    return ACROSS.map((share) => pointOf(box, ahead, share * box.halfWidth));
  }
  const right = rightOf(box, onlooker) > 0 ? box.halfWidth : -box.halfWidth;
  return ACROSS.map((share) => pointOf(box, share * box.halfDepth, right));
}

/** The same points for each side of a box, one or two, that a point lies beyond. */
export function sidesToward(box: Box, point: Point): Point[][] {
  const [ahead, right] = [aheadOf(box, point), rightOf(box, point)];
  const sides: Point[][] = [];
  if (Math.abs(ahead) > box.halfDepth) sides.push(faceToward(box, pointOf(box, ahead, 0)));
  if (Math.abs(right) > box.halfWidth) sides.push(faceToward(box, pointOf(box, 0, right)));
  return sides;
}

/** Who looks at whom. */
export interface Look {
  readonly viewer: Unit;
  readonly from: Point;
  readonly target: Unit;
  /** To the nearest part of the target. */
  readonly range: number;
  /** Whether it is a line of artillery fire, which may pass over units. */
  readonly overhead: boolean;
}

/** The ground under each end of a line of sight. */
function endsOf({ viewer, from, target }: Look, to: Point): Point[] {
  return [footingOf(boxOf(viewer), from), footingOf(boxOf(target), to)];
}

/** Where a line between two points crosses a stretch of crest, if it does. */
function crossingOf(stretch: Box, from: Point, to: Point): Point | null {
  const [before, after] = [rightOf(stretch, from), rightOf(stretch, to)];
  if (before * after >= 0) return null;
  const share = before / (before - after);
  const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return Math.abs(aheadOf(stretch, point)) <= stretch.halfDepth + SLACK ? point : null;
}

/** §4.22 Whether a line passes over a hill's crest at a place where neither unit lines it. */
function isOverCrest({ crest, polygon }: Area, { viewer, from, target }: Look, to: Point): boolean {
  return crest.some((stretch) => {
    const point = crossingOf(stretch, from, to);
    if (!point || !holds(polygon, point)) return false;
    return [viewer, target].every((unit) => distanceTo(boxOf(unit), point) > LINING);
  });
}

function screens(lookups: Lookups, area: Area, look: Look, to: Point): boolean {
  const { from, range } = look;
  const { polygon, kind, level } = area;
  if (kind === 'woods') {
    const limit = lookups.scaled(RANGE_IN_WOODS[area.class - 1] ?? 2);
    return range > limit && lengthInside(polygon, from, to) > LINING;
  }
  if (level === 0 && !area.blocksSight) return false;
  if (lengthInside(polygon, from, to) <= TOUCH) return false;
  const ends = endsOf(look, to);
  const isOnIt = ends.some((end) => holds(polygon, end));
  if (level === 0) return !isOnIt;
  if (isOnIt && !isOverCrest(area, look, to)) return false;
  const heights = ends.map((end) => heightAt(lookups.board, end));
  return level >= Math.max(...heights) && (isOnIt || level > Math.min(...heights));
}

function isCut(line: Slide, box: Box): boolean {
  const span = passageOf(line, box);
  return span !== null && span.from < line.length - TOUCH && span.to > TOUCH;
}

/** Whether a line runs through the join between some boxes, with one close by on either hand. */
function runsBetween(line: Slide, boxes: readonly Box[]): boolean {
  const right = { x: -line.direction.y, y: line.direction.x };
  return [2 * TOUCH, -2 * TOUCH].every((aside) => {
    const beside = slideOf(boxAround(along(line.box, right, aside)), line);
    return boxes.some((box) => isCut(beside, box));
  });
}

/** §4.23 Whether a point of a unit is in a town section, which then hides it no more than it would a garrison. */
const isInStreetAt = (section: Box, unit: Unit, point: Point): boolean =>
  distanceTo(section, point) <= TOUCH && overlaps(section, boxOf(unit));

function passesOver(lookups: Lookups, look: Look, to: Point, screen: Box): boolean {
  const { board } = lookups;
  if (!look.overhead) return false;
  const vantage = Math.max(...endsOf(look, to).map((end) => heightAt(board, end)));
  if (vantage <= heightAt(board, screen)) return false;
  return distanceBetween(screen, boxOf(look.target)) >= lookups.scaled(OVERHEAD_CLEARANCE) - SLACK;
}

/** §5.11 Whether neither units nor terrain lie between a viewer and one point of its target. */
export function isClear(lookups: Lookups, look: Look, to: Point): boolean {
  const { viewer, from, target } = look;
  const line = slideBetween(boxAround(from), from, to);
  const near: Box[] = [];
  for (const { unit, box } of lookups.along(line)) {
    if (!comesNear(line, box, box.radius)) continue;
    if (unit.id === viewer.id || unit.id === target.id) continue;
    if (!isCut(line, box)) near.push(box);
    else if (!passesOver(lookups, look, to, box)) return false;
  }
  const { towns, areas } = lookups.board;
  for (const { id, box } of towns) {
    if (id === viewer.town || id === target.town || !comesNear(line, box, box.radius)) continue;
    if (isInStreetAt(box, viewer, from) || isInStreetAt(box, target, to)) continue;
    if (isCut(line, box)) return false;
    near.push(box);
  }
  if (near.length > 1 && runsBetween(line, near)) {
    const isTown = (box: Box) => towns.some((town) => town.box === box);
    const screening = near.filter((box) => isTown(box) || !passesOver(lookups, look, to, box));
    if (runsBetween(line, screening)) return false;
  }
  for (const area of areas) {
    const { centre, radius } = area.polygon;
    if (!comesNear(line, centre, radius) || liesBeside(area.polygon, line)) continue;
    if (screens(lookups, area, look, to)) return false;
  }
  return true;
}

/** Whether a unit sees any of the side that another turns to it. */
function spots(lookups: Lookups, viewer: Unit, target: Unit): boolean {
  const from = viewer.town === null ? viewer.at : boxOf(viewer);
  return faceToward(boxOf(target), from).some((to) =>
    isClear(lookups, { viewer, from, target, range: distance(from, to), overhead: false }, to),
  );
}

/** Whether two units are in sight of each other, whichever way they face. The first may stand at `origin`. */
export function canSee(lookups: Lookups, unit: Unit, target: Unit, origin?: Point): boolean {
  const viewer = origin ? relocated(unit, origin) : unit;
  return spots(lookups, viewer, target) || spots(lookups, target, viewer);
}
