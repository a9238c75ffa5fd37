import { describe, expect, test } from 'vitest';
import { base64, byLabel, element, jsonLayer, layer, read, sizeOf, tmj, tmx } from './maps.js';

const ROWS = [
  [1, 0, 3],
  [0x80000002, 300, 0],
];
const GIDS = ROWS.flat();
const EXPECTED = { '0101': 1, '0102': 2, '0202': 300, '0301': 3 };

const gidsOf = (map) =>
  byLabel(
    map,
    map.layers[0].tiles.map((tile) => tile.gid),
  );

const packings = ['', 'zlib', 'gzip'].map((compression) => ({
  name: `base64 ${compression}`,
  format: { encoding: 'base64', ...(compression && { compression }) },
  data: base64(GIDS, compression),
}));
const tileElements = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n');

describe.each([
  { name: 'CSV', format: { encoding: 'csv' }, data: ROWS.join(',\n') },
  { name: 'elements', format: {}, data: tileElements },
  ...packings,
])('XML with $name', ({ format, data }) => {
  const layerOf = (inside) => element('layer', sizeOf(ROWS), element('data', format, inside));

  test('has the hexes with a tile', () => {
    expect(gidsOf(read(tmx(layerOf(`\n   ${data}\n  `))))).toEqual(EXPECTED);
  });

  test('is read in chunks, beside a layer with none', () => {
    const chunk = element('chunk', { x: -3, y: -2, ...sizeOf(ROWS) }, data);
    expect(gidsOf(read(tmx(layerOf(chunk) + layerOf('\n'), { infinite: 1 })))).toEqual(EXPECTED);
  });
});

describe.each([{ name: 'a list', format: {}, data: GIDS }, ...packings])(
  'JSON with $name',
  ({ format, data }) => {
    test('has the hexes with a tile', () => {
      const layers = [jsonLayer(ROWS, { ...format, data })];
      expect(gidsOf(read(tmj({ layers })))).toEqual(EXPECTED);
    });

    test('is read in chunks', () => {
      const chunks = [{ x: -3, y: -2, ...sizeOf(ROWS), data }];
      const layers = [{ type: 'tilelayer', ...format, chunks }];
      expect(gidsOf(read(tmj({ infinite: true, layers })))).toEqual(EXPECTED);
    });
  },
);

describe.each([
  ['XML', tmx(layer(ROWS, { name: 'Forêt' }))],
  ['JSON', tmj({ layers: [jsonLayer(ROWS, { name: 'Forêt' })] })],
])('%s as people save it', (_, text) => {
  test.each([
    ['UTF-8 bytes', new TextEncoder().encode(text)],
    ['a byte-order mark in text', `\uFEFF${text}`],
    ['a byte-order mark in bytes', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['blank lines around it', `\n  ${text}\n\n`],
  ])('with %s', (_name, input) => {
    const map = read(input);
    expect(gidsOf(map)).toEqual(EXPECTED);
    expect(map.layers[0].name).toBe('Forêt');
  });
});

test('XML may have a document type, comments, CDATA and character references', () => {
  const text = tmx(`<!-- draft -->${layer([['<![CDATA[7]]>']], { name: 'A &amp; &#66;' })}`);
  const map = read(text.replace('<map', '<!DOCTYPE map SYSTEM "map.dtd">\n<map'));
  expect(map.layers).toMatchObject([{ name: 'A & B', tiles: [{ gid: 7 }] }]);
});

test('the four highest bits flip and rotate a tile, and make none by themselves', () => {
  const flags = [0x80000000, 0x40000000, 0x20000000, 0x10000000, 0xf0000000];
  const map = read(tmx(layer([[...flags.map((flag) => flag + 5), 0x80000000]])));
  const told = map.layers[0].tiles.map((tile) => [
    tile.gid,
    tile.flippedHorizontally,
    tile.flippedVertically,
    tile.rotation,
  ]);
  expect(told).toEqual([
    [5, true, false, 0],
    [5, false, true, 0],
    [5, false, false, 60],
    [5, false, false, 120],
    [5, true, true, 180],
  ]);
});

test('properties have their types, and are the same from XML and from JSON', () => {
  const expected = { turns: 8, wet: false, odds: 1.5, id: '07', note: 'a\nb', side: { vp: 2 } };
  const properties = `<properties>
    <property name="turns" type="int" value="8"/>
    <property name="wet" type="bool" value="false"/>
    <property name="odds" type="float" value="1.5"/>
    <property name="id" value="07"/>
    <property name="note">a\nb</property>
    <property name="side" type="class">
      <properties><property name="vp" type="int" value="2"/></properties>
    </property>
  </properties>`;
  expect(read(tmx(properties + layer(ROWS))).properties).toEqual(expected);

  const layers = [jsonLayer(ROWS)];
  const listed = Object.entries(expected).map(([name, value]) => ({ name, value }));
  expect(read(tmj({ layers, properties: listed })).properties).toEqual(expected);
  expect(read(tmj({ layers, properties: expected })).properties).toEqual(expected);
});

test('parsed JSON and an ArrayBuffer are read as the text is', () => {
  const map = tmj({
    tilesets: [{ firstgid: 1, source: 'land.tsj' }],
    layers: [jsonLayer([[1, 1]])],
  });
  const land = JSON.stringify({ tiles: [{ id: 0, type: 'woods' }] });
  for (const form of [JSON.parse, (text) => new TextEncoder().encode(text).buffer]) {
    const { terrain } = read(form(map), { files: { 'land.tsj': form(land) } });
    expect(terrain).toEqual(['woods', 'woods']);
  }
});
