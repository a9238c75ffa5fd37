import fc from 'fast-check';
import * as honeycomb from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import {
  centreOf,
  DIRECTIONS,
  disc,
  distance,
  fromOffset,
  hex,
  line,
  neighbours,
  ring,
  rotate,
  toOffset,
  translate,
} from '../../src/hex/index.js';
import {
  apart,
  forAll,
  GRIDS,
  hexes,
  honeycombHex,
  keyOf,
  keysOf,
  lozenge,
  ORIENTATIONS,
  RADIUS,
} from './grids.js';

const radii = fc.integer({ min: 1, max: 6 });

describe.each(GRIDS)('offsets of $orientation hexes with $shifted lines shifted', (grid) => {
  const Theirs = honeycombHex(grid);

  test('agree with honeycomb-grid both ways, negative ones too', () => {
    for (const place of lozenge(hex(0, 0), 6)) {
      const { col, row } = new Theirs(place);
      const offset = { column: col + 0, row: row + 0 };
      expect(toOffset(place, grid)).toEqual(offset);
      expect(fromOffset(offset, grid)).toEqual(place);
    }
  });

  test('put the shifted lines half a hex lower or to the right', () => {
    const centre = (column, row) =>
      centreOf(fromOffset({ column, row }, grid), { ...grid, radius: 1 });
    const evenPastOdd =
      grid.orientation === 'flat'
        ? centre(2, 1).y - centre(1, 1).y
        : centre(1, 2).x - centre(1, 1).x;
    expect(evenPastOdd).toBeCloseTo(((grid.shifted === 'even' ? 1 : -1) * Math.sqrt(3)) / 2);
  });
});

describe.each(ORIENTATIONS)('%s hexes', (orientation) => {
  const Theirs = honeycombHex({ orientation });
  const traversed = (traverser) => new honeycomb.Grid(Theirs, traverser).toArray();
  const centre = (place) => centreOf(place, { orientation, radius: RADIUS });

  /** Whether each hex lies further clockwise on a screen than the last, seen from `middle`. */
  function runsClockwise(middle, places) {
    const rays = places.map((place) => centre(translate(place, middle, -1)));
    return rays.slice(1).every(({ x, y }, index) => rays[index].x * y - rays[index].y * x > 0);
  }

  test('distance agrees with honeycomb-grid', () => {
    forAll(hexes, hexes, (a, b) => distance(a, b) === honeycomb.distance(Theirs.settings, a, b));
  });

  test('neighbours are the six nearest centres, clockwise', () => {
    forAll(hexes, (middle) => {
      const away = (place) => apart(centre(place), centre(middle));
      const nearest = lozenge(middle, 2).sort((a, b) => away(a) - away(b));
      expect(keysOf(neighbours(middle))).toEqual(keysOf(nearest.slice(1, 7)));
      expect(runsClockwise(middle, neighbours(middle))).toBe(true);
    });
  });

  test("a ring has honeycomb-grid's hexes, clockwise", () => {
    forAll(hexes, radii, (center, radius) => {
      const expected = traversed(honeycomb.ring({ center, radius }));
      expect(keysOf(ring(center, radius))).toEqual(keysOf(expected));
      expect(runsClockwise(center, ring(center, radius))).toBe(true);
    });
  });

  test('rotation turns the centre by sixty degrees a sixth, clockwise', () => {
    forAll(hexes, hexes, fc.integer({ min: -13, max: 13 }), (place, pivot, sixths) => {
      const [from, about] = [centre(place), centre(pivot)];
      const [x, y] = [from.x - about.x, from.y - about.y];
      const [cos, sin] = [Math.cos((sixths * Math.PI) / 3), Math.sin((sixths * Math.PI) / 3)];
      const expected = { x: about.x + x * cos - y * sin, y: about.y + x * sin + y * cos };
      expect(apart(centre(rotate(place, sixths, pivot)), expected)).toBeCloseTo(0, 9);
    });
  });

  test("a line is honeycomb-grid's, apart from the choice between two equally near hexes", () => {
    forAll(hexes, hexes, (start, stop) => {
      fc.pre(distance(start, stop) > 0);
      const [from, to, ours] = [centre(start), centre(stop), line(start, stop)];
      const expected = traversed(honeycomb.line({ start, stop }));
      expect(ours).toHaveLength(expected.length);
      for (const [index, place] of ours.entries()) {
        const share = index / (ours.length - 1);
        const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        expect(apart(centre(place), point)).toBeCloseTo(apart(centre(expected[index]), point), 9);
      }
    });
  });
});

test('a disc has every hex within its radius once, nearest first', () => {
  forAll(hexes, fc.nat(5), (middle, radius) => {
    const within = lozenge(middle, radius).filter((place) => distance(middle, place) <= radius);
    const distances = disc(middle, radius).map((place) => distance(middle, place));
    expect(keysOf(disc(middle, radius))).toEqual(keysOf(within));
    expect(distances).toEqual(distances.toSorted());
  });
});

test('a line is unbroken and the same in either direction, along hexsides too', () => {
  const from = hex(3, -7);
  for (const to of lozenge(from, 8)) {
    const places = line(from, to);
    expect([places[0], places.at(-1)]).toEqual([from, to]);
    expect(places.slice(1).every((place, index) => distance(place, places[index]) === 1)).toBe(
      true,
    );
    expect(line(to, from).reverse().map(keyOf)).toEqual(places.map(keyOf));
  }
});

test('each direction is the one before, turned by a sixth about the origin', () => {
  expect(DIRECTIONS.map((_, sixths) => rotate(hex(1, 0), sixths))).toEqual(DIRECTIONS);
});

test('no coordinate is -0, which JSON would lose', () => {
  const places = [hex(-0, -0), translate(hex(0, 0), hex(0, 1), -1), line(hex(-2, 1), hex(2, -1))];
  expect(JSON.parse(JSON.stringify(places))).toEqual(places);
});
