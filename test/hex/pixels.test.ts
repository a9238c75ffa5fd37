import fc from 'fast-check';
import { pointToCube } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { centreOf, cornersOf, hexAtPoint, neighbours, sideBetween } from '../../src/hex/index.js';
import { apart, forAll, hexes, honeycombHex, lozenge, ORIENTATIONS, RADIUS } from './grids.js';

const isAt = (point) => (other) => apart(point, other) < 1e-9;

function expectSamePoints(actual, expected) {
  expect(actual).toHaveLength(expected.length);
  expect(expected.filter((point) => !actual.some(isAt(point)))).toEqual([]);
}

const pixel = fc.integer({ min: -300_000, max: 300_000 }).map((n) => n / 1000);
const points = fc.noBias(fc.record({ x: pixel, y: pixel }));

describe.each(ORIENTATIONS)('%s hexes', (orientation) => {
  const geometry = { orientation, radius: RADIUS };
  const Theirs = honeycombHex({ orientation });

  test('centres and corners agree with honeycomb-grid', () => {
    forAll(hexes, (place) => {
      const theirs = new Theirs(place);
      expectSamePoints([centreOf(place, geometry)], [theirs]);
      expectSamePoints(cornersOf(place, geometry), theirs.corners);
    });
  });

  test('an origin moves every hex', () => {
    const moved = { ...geometry, origin: { x: 70, y: -40 } };
    forAll(hexes, (place) => {
      const { x, y } = centreOf(place, geometry);
      expectSamePoints([centreOf(place, moved)], [{ x: x + 70, y: y - 40 }]);
      expect(hexAtPoint({ x: x + 70, y: y - 40 }, moved)).toEqual(place);
    });
  });

  test('corners run clockwise round a regular hexagon', () => {
    const corners = cornersOf({ q: 0, r: 0 }, geometry);
    for (const [index, corner] of corners.entries()) {
      const next = corners[(index + 1) % 6];
      expect(apart(corner, next)).toBeCloseTo(RADIUS, 9);
      expect(corner.x * next.y - corner.y * next.x).toBeGreaterThan(0);
    }
  });

  test('the side between neighbours is their two shared corners', () => {
    forAll(hexes, (a) => {
      for (const b of neighbours(a)) {
        const isShared = (corner) => cornersOf(b, geometry).some(isAt(corner));
        expectSamePoints(sideBetween(a, b, geometry), cornersOf(a, geometry).filter(isShared));
      }
    });
  });

  test('the hex at a point has the nearest centre', () => {
    forAll(points, (point) => {
      const away = (place) => apart(centreOf(place, geometry), point);
      const found = hexAtPoint(point, geometry);
      expect(away(found)).toBeCloseTo(Math.min(...lozenge(found, 2).map(away)), 9);
      expect(away(found)).toBeCloseTo(away(pointToCube(Theirs.settings, point)), 9);
    });
  });

  test('a hex holds its centre, and the points just inside its corners', () => {
    forAll(hexes, (place) => {
      const centre = centreOf(place, geometry);
      for (const { x, y } of [centre, ...cornersOf(place, geometry)]) {
        const inside = { x: x + (centre.x - x) / 1000, y: y + (centre.y - y) / 1000 };
        expect(hexAtPoint(inside, geometry)).toEqual(place);
      }
    });
  });
});
