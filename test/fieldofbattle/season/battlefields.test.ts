import { distanceToStretch } from '../../../src/core/plane.js';
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { orThrow } from '../../../src/core/index.js';
import { canonicalJson } from '../../../src/core/json.js';
import { boxOf, liesOn, overlaps } from '../../../src/fieldofbattle/geometry/boxes.js';
import { distance } from '../../../src/fieldofbattle/geometry/points.js';
import { holds, polygonOf, reachesInto } from '../../../src/fieldofbattle/geometry/polygons.js';
import { battlefield, fieldOfBattle } from '../../../src/fieldofbattle/index.js';
import { boardOf, riverUnder } from '../../../src/fieldofbattle/table/board.js';
import { roster } from './campaigns.js';

const ALL = Array.from({ length: 54 }, (_, index) => ({
  number: index + 1,
  ...orThrow(battlefield(index + 1)),
}));

const ofKind = ({ terrain }, ...kinds) => terrain.filter(({ kind }) => kinds.includes(kind));

/** The numbers of the battlefields of which something is not true. */
const failing = (isSound) => ALL.filter((field) => !isSound(field)).map(({ number }) => number);

const stretchesOf = ({ path }) => path.slice(1).map((to, index) => [path[index], to]);

const distanceToLine = (point, line) =>
  Math.min(...stretchesOf(line).map(([from, to]) => distanceToStretch(point, from, to)));

/** Points a fifth of an inch apart at most, along a road or river. */
const walk = (line) =>
  stretchesOf(line).flatMap(([from, to]) =>
    Array.from({ length: 100 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / 100,
      y: from.y + ((to.y - from.y) * step) / 100,
    })),
  );

const meetings = (one, other) => walk(one).filter((point) => distanceToLine(point, other) < 0.2);

const spansTable = ({ path }) =>
  (path[0].x === 0 && path.at(-1).x === 108) || (path[0].y === 0 && path.at(-1).y === 60);

it('§11.12 there are 18 open, 18 moderate and 18 dense battlefields, no two alike', () => {
  const densities = ['open', 'moderate', 'dense'].flatMap((density) => Array(18).fill(density));
  expect(ALL.map(({ density }) => density)).toEqual(densities);
  expect(new Set(ALL.map(({ terrain }) => canonicalJson(terrain))).size).toBe(54);
  expect(failing(({ table }) => table.width === 108 && table.depth === 60)).toEqual([]);
});

it('§11.12 a denser battlefield has more terrain', () => {
  const [open, moderate, dense] = [0, 18, 36].map((first) =>
    ALL.slice(first, first + 18).map((field) => ofKind(field, 'hill', 'woods', 'town').length),
  );
  const mean = (counts) => counts.reduce((sum, count) => sum + count) / counts.length;
  expect(mean(moderate)).toBeGreaterThan(mean(open) + 3);
  expect(mean(dense)).toBeGreaterThan(mean(moderate) + 3);
  expect(Math.min(...dense)).toBeGreaterThan(Math.max(...open));
});

it('§11.12 two roads run from edge to edge, and meet', () => {
  const isSound = (field) => {
    const roads = ofKind(field, 'road');
    return roads.length === 2 && roads.every(spansTable) && meetings(...roads).length > 0;
  };
  expect(failing(isSound)).toEqual([]);
});

it('§11.12 every road over a river has a bridge', () => {
  const isBridged = (field) =>
    ofKind(field, 'river')
      .flatMap((river) => ofKind(field, 'road').flatMap((road) => meetings(road, river)))
      .every((point) => ofKind(field, 'bridge').some(({ at }) => distance(at, point) < 1));
  expect(failing(isBridged)).toEqual([]);
});

it('§11.12 every river crosses the table, and has a bridge and a ford on it', () => {
  const isPassable = (field) =>
    ofKind(field, 'river').every(
      (river) =>
        spansTable(river) &&
        ['bridge', 'ford'].every((kind) => ofKind(field, kind).length > 0) &&
        ofKind(field, 'bridge', 'ford').every(({ at }) => distanceToLine(at, river) < 0.25),
    );
  expect(ALL.filter((field) => ofKind(field, 'river').length > 0).length).toBeGreaterThan(18);
  expect(failing(isPassable)).toEqual([]);
});

it('§11.12 every town section is on the table, and clear of rivers and other sections', () => {
  const isClear = ({ terrain, table }) => {
    const ground = boardOf(terrain);
    return ground.towns.every(
      ({ box }, index) =>
        liesOn(box, table) &&
        !riverUnder(ground, box) &&
        !ground.towns.slice(0, index).some((other) => overlaps(box, other.box)),
    );
  };
  expect(failing(isClear)).toEqual([]);
});

it('§11.12 every upper contour stands on a lower one', () => {
  const isSupported = (field) =>
    ofKind(field, 'hill')
      .filter(({ level }) => level === 2)
      .every((top) =>
        ofKind(field, 'hill').some(
          (base) =>
            base !== top && top.outline.every((corner) => holds(polygonOf(base.outline), corner)),
        ),
      );
  expect(failing(isSupported)).toEqual([]);
});

it('§11.12 each long edge has open ground for at least 24 units in line', () => {
  function room({ terrain }, fronts) {
    const ground = boardOf(terrain);
    const places = fronts.flatMap((y) =>
      Array.from({ length: 18 }, (_, file) =>
        boxOf({ at: { x: 3 + 6 * file, y }, facing: 0, width: 6, depth: 3 }),
      ),
    );
    return places.filter(
      (box) =>
        !riverUnder(ground, box) &&
        !ground.towns.some((town) => overlaps(box, town.box)) &&
        !ground.areas.some(({ polygon }) => reachesInto(box, polygon)),
    ).length;
  }
  const hasRoom = (field) => room(field, [0, 4, 8]) >= 24 && room(field, [49, 53, 57]) >= 24;
  expect(failing(hasRoom)).toEqual([]);
});

it('§11.12 each sets up as a battle, in which both armies deploy in full', () => {
  const armies = { red: roster('R'), blue: roster('B') };
  const isPlayable = ({ table, terrain, number }) => {
    const start = orThrow(fieldOfBattle.setup({ table, terrain, armies }, number));
    const { state } = fieldOfBattle.playout(start, number, 36);
    const { units, phase } = fieldOfBattle.view(state, null);
    return (
      phase === 'battle' && units.length === 20 && fieldOfBattle.violations(state).length === 0
    );
  };
  expect(failing(isPlayable)).toEqual([]);
});

it('§11.12 each is fixed by its number', () => {
  expect(createHash('sha256').update(canonicalJson(ALL)).digest('hex')).toBe(
    '47f591307f8fc24ce5746a5a0b3e871ab5fed3f79405fb837c3ff1b74595a16b',
  );
});

it.each([0, 55, 1.5, '7'])('there is no battlefield %j', (number) => {
  expect(battlefield(number).left.message).toContain('from 1 to 54');
});
