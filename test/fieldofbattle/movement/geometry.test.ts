import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  angleBetween,
  bearingTo,
  directionOf,
  turned,
} from '../../../src/fieldofbattle/geometry/bearings.js';
import {
  boxOf,
  cornersOf,
  distanceBetween,
  distanceTo,
  liesOn,
  overlaps,
  touches,
} from '../../../src/fieldofbattle/geometry/boxes.js';
import { SLACK, snapped, TOUCH } from '../../../src/fieldofbattle/geometry/points.js';
import {
  chordsOf,
  crossingOf,
  holds,
  lengthInside,
  polygonOf,
  reachesInto,
} from '../../../src/fieldofbattle/geometry/polygons.js';
import { passageOf, roomOn } from '../../../src/fieldofbattle/geometry/sweeps.js';
import { offset } from './drill.js';

/* The oracles work on lists of corners, with plain trigonometry, and try slides one place at a time. */

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

const length = (min, max) =>
  fc.noBias(fc.integer({ min: min * 256, max: max * 256 })).map((grains) => grains / 256);
const points = fc.record({ x: length(10, 24), y: length(10, 24) });
const bearings = fc.oneof(
  fc.noBias(fc.integer({ min: 0, max: 359 })),
  fc.constantFrom(0, 90, 180, 270),
);
const stances = fc.record({
  at: points,
  facing: bearings,
  width: length(1, 8),
  depth: length(1, 6),
});

/** Outlines round a point, often concave. */
const outlines = fc
  .tuple(points, fc.array(length(1, 9), { minLength: 3, maxLength: 9 }))
  .map(([centre, radii]) =>
    radii.map((radius, index) => {
      const { x, y } = offset(centre, (360 * index) / radii.length + 7, radius);
      return { x: snapped(x), y: snapped(y) };
    }),
  );

const shapeOf = ({ at, facing, width, depth }) =>
  [
    [0, -1],
    [0, 1],
    [-1, 1],
    [-1, -1],
  ].map(([ahead, right]) => offset(at, facing, ahead * depth, (right * width) / 2));
const sidesOf = (shape) =>
  shape.map((corner, index) => [corner, shape[(index + 1) % shape.length]]);
const slid = (stance, bearing, far) => ({ ...stance, at: offset(stance.at, bearing, far) });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function toSide(point, [a, b]) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
  const share = Math.max(0, Math.min(1, along));
  return apart(point, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
}

const toBorder = (point, shape) => Math.min(...sidesOf(shape).map((side) => toSide(point, side)));

/** By the angle that the outline turns through, seen from the point. */
function isInside(point, shape) {
  let angle = 0;
  for (const [a, b] of sidesOf(shape)) {
    const [ax, ay, bx, by] = [a.x - point.x, a.y - point.y, b.x - point.x, b.y - point.y];
    angle += Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
  }
  return Math.abs(angle) > Math.PI;
}

const sense = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const cross = ([a, b], [c, d]) =>
  sense(a, b, c) * sense(a, b, d) < 0 && sense(c, d, a) * sense(c, d, b) < 0;

function gapBetween(one, other) {
  if (isInside(one[0], other) || isInside(other[0], one)) return 0;
  if (sidesOf(one).some((side) => sidesOf(other).some((another) => cross(side, another)))) return 0;
  return Math.min(
    ...one.map((corner) => toBorder(corner, other)),
    ...other.map((corner) => toBorder(corner, one)),
  );
}

/** A stance with each side drawn in by more than rounding is allowed. */
const shrunk = (stance, by = 2 * SLACK) => ({
  ...slid(stance, stance.facing, -by),
  width: stance.width - 2 * by,
  depth: stance.depth - 2 * by,
});

const PLACES = Array.from({ length: 31 }, (_, index) => 0.2 + index * 0.49);

it('every bearing has the direction that trigonometry gives, and is found again from it', () => {
  const origin = { x: 0, y: 0 };
  for (let bearing = 0; bearing < 360; bearing++) {
    expect(apart(directionOf(bearing), offset(origin, bearing, 1))).toBeLessThan(1e-6);
    expect(bearingTo(origin, directionOf(bearing))).toBe(bearing);
  }
});

it('the bearing between two points is the nearest whole one, and the opposite of the way back', () => {
  check(500, points, points, (a, b) => {
    fc.pre(apart(a, b) > 0);
    const exact = (Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI;
    expect(angleBetween(bearingTo(a, b), exact)).toBeLessThan(0.51);
    expect(bearingTo(b, a)).toBe(turned(bearingTo(a, b), 180));
  });
});

it('a box has the corners, and the distance from a point, of its outline', () => {
  check(300, stances, points, (stance, point) => {
    const shape = shapeOf(stance);
    cornersOf(boxOf(stance)).forEach((corner, index) =>
      expect(apart(corner, shape[index])).toBeLessThan(1e-4),
    );
    expect(distanceTo(boxOf(stance), point)).toBeCloseTo(
      isInside(point, shape) ? 0 : toBorder(point, shape),
      3,
    );
  });
});

it('§5.21 contact and overlap are symmetric, and agree with the gap between the outlines', () => {
  check(600, stances, stances, length(-0.25, 0.25), (start, other, nudge) => {
    // The second position of each pair is on the verge of contact.
    const bearing = bearingTo(boxOf(start), boxOf(other));
    const span = passageOf(
      { box: boxOf(start), direction: directionOf(bearing), length: 99 },
      boxOf(other),
    );
    for (const one of [start, slid(start, bearing, span.from + nudge)]) {
      const [a, b] = [boxOf(one), boxOf(other)];
      const gap = gapBetween(shapeOf(one), shapeOf(other));
      expect([touches(b, a), overlaps(b, a)]).toEqual([touches(a, b), overlaps(a, b)]);
      if (gap < TOUCH - 1e-4) expect(touches(a, b)).toBe(true);
      if (gap > 1.5 * TOUCH) expect(touches(a, b)).toBe(false);
      if (gap > 0)
        expect([overlaps(a, b), distanceBetween(a, b)]).toEqual([false, expect.closeTo(gap, 3)]);
      if (gapBetween(shapeOf(shrunk(one)), shapeOf(other)) === 0) expect(overlaps(a, b)).toBe(true);
    }
  });
});

it('a sweep covers the places at which the sliding box meets the other, and no others', () => {
  check(300, stances, stances, bearings, (one, other, bearing) => {
    const span = passageOf(
      { box: boxOf(one), direction: directionOf(bearing), length: 15 },
      boxOf(other),
    );
    const gapAt = (stance, far) => gapBetween(shapeOf(slid(stance, bearing, far)), shapeOf(other));
    const wrong = PLACES.filter((far) =>
      span && span.from <= far && far <= span.to
        ? gapAt(one, far) > 1e-3
        : gapBetween(shapeOf(shrunk(slid(one, bearing, far))), shapeOf(other)) === 0,
    );
    expect(wrong).toEqual([]);
  });
});

it('a box that slides as far as it has room ends on the edge of the table', () => {
  const table = { width: 40, depth: 36 };
  check(300, stances, bearings, (stance, bearing) => {
    const room = roomOn({ box: boxOf(stance), direction: directionOf(bearing), length: 0 }, table);
    const margins = shapeOf(slid(stance, bearing, room)).flatMap(({ x, y }) => [
      x,
      y,
      40 - x,
      36 - y,
    ]);
    expect(Math.min(...margins)).toBeCloseTo(0, 3);
    expect([0, 3].map((more) => liesOn(boxOf(slid(stance, bearing, room + more)), table))).toEqual([
      true,
      false,
    ]);
  });
});

it('a polygon holds the points that its outline winds round, and those on its border', () => {
  check(500, outlines, points, (outline, point) => {
    expect(holds(polygonOf(outline), point)).toBe(
      isInside(point, outline) || toBorder(point, outline) <= TOUCH,
    );
  });
});

it('a box is in a polygon, standing or sliding, wherever their outlines meet', () => {
  check(150, outlines, stances, bearings, (outline, stance, bearing) => {
    const polygon = polygonOf(outline);
    const { inside } = crossingOf(
      { box: boxOf(stance), direction: directionOf(bearing), length: 15 },
      polygon,
    );
    for (const far of PLACES) {
      const there = slid(stance, bearing, far);
      const found = [
        reachesInto(boxOf(there), polygon),
        inside.some(({ from, to }) => from <= far && far <= to),
      ];
      if (gapBetween(shapeOf(there), outline) > TOUCH) expect(found).toEqual([false, false]);
      if (gapBetween(shapeOf(shrunk(there)), outline) === 0) expect(found).toEqual([true, true]);
    }
  });
});

it('the chords of a polygon, and the length of a line inside it, agree with points along the line', () => {
  check(150, outlines, points, bearings, (outline, start, bearing) => {
    const polygon = polygonOf(outline);
    const chords = chordsOf(polygon, start, directionOf(bearing));
    const samples = Array.from({ length: 300 }, (_, index) => (index + 0.5) / 20).map((far) => {
      const point = offset(start, bearing, far);
      return { far, isIn: isInside(point, outline), isNear: toBorder(point, outline) <= TOUCH };
    });
    const isOnChord = (far) => chords.some(({ from, to }) => from < far && far < to);
    expect(samples.filter(({ far, isIn, isNear }) => !isNear && isIn !== isOnChord(far))).toEqual(
      [],
    );
    const measured = lengthInside(polygon, start, offset(start, bearing, 15));
    expect(measured).toBeGreaterThanOrEqual(
      samples.filter(({ isIn, isNear }) => isIn && !isNear).length / 20 - 0.2,
    );
    expect(measured).toBeLessThanOrEqual(
      samples.filter(({ isIn, isNear }) => isIn || isNear).length / 20 + 0.2,
    );
  });
});
