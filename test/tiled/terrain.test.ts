import { describe, expect, test } from 'vitest';
import { readTiled } from '../../src/tiled/index.js';
import { element, jsonLayer, layer, read, tmj, tmx } from './maps.js';

const TILES = `<tile id="0" type="clear"/>
  <tile id="1" class="woods">
    <properties><property name="cost" type="int" value="2"/></properties>
  </tile>`;
const LAND = element('tileset', { firstgid: 1, name: 'land' }, TILES);
const WATER = '<tileset firstgid="11" source="../sets/water.tsx"/>';
const MAP = tmx(LAND + WATER + layer([[1, 2, 3, 11, 0x80000000 + 12]]));

describe('terrain', () => {
  test("is a tile's class or type, and a missing tileset does no harm", () => {
    const map = read(MAP);
    expect(map.terrain).toEqual(['clear', 'woods', undefined, undefined, undefined]);
    expect(map.missingFiles).toEqual(['../sets/water.tsx']);
    expect(map.layers[0].tiles[1]).toMatchObject({ tileset: 'land', properties: { cost: 2 } });
    expect(map.layers[0].tiles[4]).toMatchObject({ tileset: 'water', gid: 12, id: 1 });
  });

  test('comes from a legend by global id, or by tileset and id, before a class', () => {
    const legend = { 2: 'orchard', 11: 'marsh', land: { 2: 'hill' }, water: { 1: 'lake' } };
    expect(read(MAP, { legend }).terrain).toEqual(['clear', 'orchard', 'hill', 'marsh', 'lake']);
  });

  test.each([
    ['water.tsx', '<tileset name="Wet"><tile id="1" type="lake"/></tileset>'],
    ['../sets/water.tsx', Buffer.from('{"type":"tileset","tiles":[{"id":1,"class":"lake"}]}')],
    ['C:\\maps\\water.tsx', '{"tiles":{"1":{"type":"lake"}}}'],
  ])('comes from a tileset that is given as %s', (name, contents) => {
    const map = read(MAP, { files: { [name]: contents, 'other.tsx': '' } });
    expect(map.terrain[4]).toBe('lake');
    expect(map.missingFiles).toEqual([]);
  });

  test('is that of the topmost tile that has any, through groups and hidden layers', () => {
    const group = element(
      'group',
      { name: 'Cover', visible: 0 },
      layer([[2, 0, 2]], { name: 'B' }),
    );
    const top = layer([[3, 0, 1]], { name: 'C', class: 'trim' });
    const map = read(tmx(`${LAND}${layer([[1, 1, 0]], { name: 'A' })}<imagelayer/>${group}${top}`));
    expect(map.terrain).toEqual(['woods', 'clear', 'clear']);
    expect(map.layers).toMatchObject([
      { name: 'A', groups: [], visible: true, tiles: [{ gid: 1 }, { gid: 1 }, undefined] },
      { name: 'B', groups: ['Cover'], visible: false },
      { name: 'C', class: 'trim' },
    ]);
  });

  test('is read from the groups and tilesets of JSON', () => {
    const tilesets = [{ firstgid: 1, tiles: [{ id: 1, type: 'town' }] }];
    const layers = [{ type: 'group', layers: [{ type: 'group', layers: [jsonLayer([[2]])] }] }];
    expect(read(tmj({ tilesets, layers })).terrain).toEqual(['town']);
  });
});

test.each([
  [{ legnd: {} }, 'legend'],
  [{ legend: { 0: 'clear' } }, 'counts from 1'],
  [{ legend: { clear: 1 } }, 'global id'],
  [{ legend: { lnad: { 0: 'clear' } } }, '"land"'],
  [{ files: { 'watr.tsx': '' } }, 'lacks "water.tsx"'],
  [{ files: { 'a/water.tsx': '', 'b/water.tsx': '' } }, 'two files are named "water.tsx"'],
  [{ files: { 'water.tsx': 5 } }, 'text, bytes or JSON'],
  [{ labelling: 'letters' }, 'a labelling'],
  [{ labelling: { format: () => 'A', parse: () => null } }, 'not read back'],
])('the settings %j are refused', (settings, words) => {
  expect(readTiled(MAP, settings).left).toMatchObject({
    code: 'invalid-options',
    message: expect.stringContaining(words),
  });
});

test('one file does not stand for two tilesets of the same name', () => {
  const map = tmx(`<tileset firstgid="1" source="old/water.tsx"/>${WATER}${layer([[1]])}`);
  const { left } = readTiled(map, { files: { 'water.tsx': '<tileset/>' } });
  expect(left.message).toContain('Give each by its path');
});
