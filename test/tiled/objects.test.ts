import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { centreOf, hexsideLabel, sideBetween } from '../../src/hex/index.js';
import { apart, forAll } from '../hex/grids.js';
import { element, filled, jsonLayer, labelsOf, layer, read, STAGGERS, tmj, tmx } from './maps.js';

const GROUND = layer(filled(6, 6));

function marked(object, { tileset = '', members = {}, settings = {} } = {}) {
  const objects = element('objectgroup', { name: 'Marks', ...members }, object);
  const map = read(tmx(tileset + GROUND + objects), settings);
  const [found] = map.objects;
  const hexsides = found.hexsides.map((side) => hexsideLabel(map.board, side));
  return { ...found, cells: labelsOf(map, found.cells), hexsides };
}

const polyline = (points) => `<object x="0" y="0"><polyline points="${points}"/></object>`;

describe('a point', () => {
  test('gives its hex, name, class and properties', () => {
    const object = `<object id="4" name="Mill" type="victory" x="52" y="58">
      <properties><property name="points" type="int" value="3"/></properties><point/>
    </object>`;
    expect(marked(object)).toEqual({
      ...{ id: 4, name: 'Mill', class: 'victory', layer: 'Marks', properties: { points: 3 } },
      ...{ kind: 'point', hex: '0202', cells: ['0202'], hexsides: [] },
    });
  });

  test('off the board has no hex', () => {
    expect(marked('<object x="-50" y="9"/>')).toMatchObject({ hex: undefined, cells: [] });
  });

  test('moves with its layer', () => {
    const members = { offsetx: 60, offsety: 30 };
    expect(marked('<object x="20" y="15"/>', { members }).hex).toBe('0302');
  });

  test('keeps its hex when it moves together with the ground', () => {
    const inside = `${GROUND}<objectgroup><object x="20" y="15"/></objectgroup>`;
    const map = read(tmx(element('group', { offsetx: 60, offsety: 30 }, inside)));
    expect(map.objects[0].hex).toBe('0101');
  });
});

describe('a tile object', () => {
  const tile = `<tile id="0" type="guard">
    <properties><property name="side" value="red"/><property name="size" value="big"/></properties>
  </tile>`;
  const tilesetWith = (members) => element('tileset', { firstgid: 5, ...members }, tile);

  test.each([
    ['unspecified', 60, 90, 0],
    ['center', 80, 75, 0],
    ['topright', 100, 60, 0],
    ['bottom', 80, 90, 0],
    ['bottomleft', 65, 55, 90],
    ['bottomleft', 100, 60, -180],
  ])('aligned %s at (%d, %d) and turned %d° is in the hex under its middle', (...row) => {
    const [objectalignment, x, y, rotation] = row;
    const object = element('object', { gid: 0x80000005, x, y, width: 40, height: 30, rotation });
    const found = marked(object, { tileset: tilesetWith({ objectalignment }) });
    expect(found).toMatchObject({ kind: 'tile', hex: '0303', class: 'guard' });
  });

  const instance = `<object template="units/guard.tx" x="60" y="90">
    <properties><property name="side" value="blue"/></properties>
  </object>`;

  test('takes what it lacks from its template, and then from its tile', () => {
    const files = {
      'units.tsx': element('tileset', {}, tile),
      'guard.tx': `<template><tileset firstgid="1" source="../units.tsx"/>
        <object name="Old Guard" gid="1" width="40" height="30"/></template>`,
    };
    const tileset = '<tileset firstgid="5" source="units.tsx"/>';
    expect(marked(instance, { tileset, settings: { files } })).toMatchObject({
      ...{ name: 'Old Guard', class: 'guard', hex: '0303' },
      properties: { side: 'blue', size: 'big' },
    });
  });

  test('marks nothing without its template', () => {
    expect(marked(instance)).toMatchObject({ kind: 'unknown', hex: undefined, cells: [] });
  });
});

test.each([
  ['a rectangle', 'x="10" y="5" width="50" height="50">', ['0101', '0102', '0201']],
  ['a turned one', 'x="30" y="5" width="80" height="20" rotation="90">', ['0101', '0102', '0103']],
  [
    'an ellipse',
    'x="45" y="40" width="70" height="70"><ellipse/>',
    ['0202', '0203', '0302', '0303', '0304', '0402', '0403'],
  ],
  ['a polygon', 'x="10" y="0"><polygon points="0,0 95,0 0,60"/>', ['0101', '0102', '0201', '0301']],
  ['a speck', 'x="72" y="66" width="3" height="3">', ['0303']],
])('%s has the hexes whose centres it covers, or else the one under it', (_, object, cells) => {
  expect(marked(`<object ${object}</object>`)).toMatchObject({ kind: 'area', cells });
});

describe('a polyline', () => {
  test('along edges is a border, with the hexsides that it follows', () => {
    expect(marked(polyline('31,1 39,16 29,30 41,44'))).toMatchObject({
      kind: 'border',
      hexsides: ['0101|0201', '0102|0201'],
    });
  });

  test('that skips corners follows the edges between them', () => {
    const { hexsides } = marked(polyline('40,15 40,75'));
    expect(hexsides).toEqual(['0101|0201', '0102|0201', '0102|0202', '0103|0202']);
  });

  test('through centres is a path, with the hexsides that it crosses, each once', () => {
    expect(marked(polyline('20,15 82,44 80,105 80,75'))).toMatchObject({
      kind: 'path',
      cells: ['0101', '0201', '0302', '0303', '0304'],
      hexsides: ['0101|0201', '0201|0302', '0302|0303', '0303|0304'],
    });
  });

  test('may come from off the board', () => {
    expect(marked(polyline('20,-45 20,45')).hexsides).toEqual(['0101|0102']);
  });
});

describe.each(STAGGERS)('lines on stagger $staggeraxis $staggerindex', (stagger) => {
  const layers = [jsonLayer(filled(9, 9))];
  const { board, geometry, cellAtTile } = read(tmj({ ...stagger, layers }));
  const inland = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.integer({ min: 2, max: 6 }));
  const cells = inland.map(([x, y]) => cellAtTile(x, y));
  const slip = fc.integer({ min: -15, max: 15 }).map((tenths) => tenths / 10);
  const slips = fc.array(slip, { minLength: 4, maxLength: 4 });
  const endsOf = ([a, b]) => sideBetween(board.hex(a), board.hex(b), geometry);
  const touches = (side, point) => endsOf(side).some((end) => apart(end, point) < 1e-6);

  function drawn([from, to], [a, b, c, d]) {
    const points = [
      { x: from.x + a, y: from.y + b },
      { x: to.x + c, y: to.y + d },
    ];
    const marks = { type: 'objectgroup', objects: [{ x: 0, y: 0, polyline: points }] };
    return read(tmj({ ...stagger, layers: [...layers, marks] })).objects[0];
  }

  test('a path leads from hex to hex without a gap', () => {
    forAll(cells, cells, slips, (from, to, errors) => {
      const centres = [from, to].map((cell) => centreOf(board.hex(cell), geometry));
      const path = drawn(centres, errors);
      expect([path.kind, path.cells[0], path.cells.at(-1)]).toEqual(['path', from, to]);
      expect(path.hexsides).toEqual(path.cells.slice(1).map((cell, at) => [path.cells[at], cell]));
      expect(path.hexsides.every(([a, b]) => board.areAdjacent(a, b))).toBe(true);
    });
  });

  test('a border leads from corner to corner without a gap', () => {
    const corners = fc
      .tuple(cells, fc.nat(5))
      .map(([cell, side]) => endsOf([cell, board.neighbours(cell)[side]])[0]);
    forAll(corners, corners, slips, (from, to, errors) => {
      const border = drawn([from, to], errors);
      expect(border.kind).toBe('border');
      let reached = from;
      for (const side of border.hexsides) {
        expect(touches(side, reached)).toBe(true);
        reached = endsOf(side).find((end) => apart(end, reached) > 1e-6);
      }
      expect(apart(reached, to)).toBeCloseTo(0);
    });
  });
});
