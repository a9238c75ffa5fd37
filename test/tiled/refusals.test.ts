import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readTiled } from '../../src/tiled/index.js';
import { forAll } from '../hex/grids.js';
import { base64, element, filled, jsonLayer, layer, tmj, tmx } from './maps.js';

const ONE = layer([[1]]);

function packed(data, compression, size = { width: 2, height: 1 }) {
  const inside = element('data', { encoding: 'base64', compression }, data);
  return tmx(element('layer', { name: 'Ground', ...size }, inside));
}

function withWrongChecksum() {
  const bytes = Buffer.from(base64([1, 2], 'zlib'), 'base64');
  bytes[bytes.length - 1] ^= 1;
  return bytes.toString('base64');
}

const withObject = (inside) => tmx(`${ONE}<objectgroup><object>${inside}</object></objectgroup>`);
const BOMB = deflateSync(Buffer.alloc(20_000_000)).toString('base64');
const ENTITIES = '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map class="&b;"/>';

const REFUSED = {
  'unsupported-map': [
    ['squares', '<map orientation="orthogonal"/>', 'set Orientation to Hexagonal'],
    ['diamonds', tmj({ orientation: 'staggered' }), '"staggered"'],
    ['zstd', packed('AAAA', 'zstd'), 'set Tile Layer Format to CSV'],
  ],
  'invalid-map': [
    ['nothing', undefined, 'as text, bytes or parsed JSON'],
    ['a path', 'maps/ridge.tmx', 'but found "maps/ridge.tmx". Read the file'],
    ['an object that is not JSON', { width: 1n }, 'not JSON'],
    ['Latin-1', Buffer.from(tmx(layer([[1]], { name: 'Forêt' })), 'latin1'), 'save it as UTF-8'],
    ['a tileset', '<tileset name="land"/>', 'holds "tileset"'],
    ['XML that is cut short', tmx(ONE).slice(0, -12), 'broken at line'],
    ['JSON that is cut short', tmj({}).slice(0, -12), 'ends too soon'],
    ['entities', ENTITIES, '&b;'],
    ['deep groups', tmx('<group>'.repeat(70) + '</group>'.repeat(70)), 'more than 64 deep'],
    ['very deep XML', tmx('<a>'.repeat(50_000)), 'more than 64 deep'],
    ['a width that is no number', tmx(ONE, { tilewidth: 'wide' }), '/tilewidth'],
    ['an unknown kind of layer', tmj({ layers: [{ type: 'tiles' }] }), 'kind of layer'],
    ['no tiles', tmx(layer([[0]])), 'has no tiles'],
    ['too few tiles', tmx(layer([[1, 1]], { height: 2 })), 'has 2 tiles, but its size calls for 4'],
    ['a word for a tile', tmx(layer([['x']])), '"Ground" has "x"'],
    ['a negative tile', tmj({ layers: [jsonLayer([[-1]])] }), 'has -1'],
    ['bad base64', packed('!!', ''), 'not base64'],
    ['half a tile', packed('AAAAAAAA', ''), 'ends within a tile'],
    ['a wrong checksum', packed(withWrongChecksum(), 'zlib'), 'damaged'],
    ['gzip that is cut short', packed(base64([1, 2], 'gzip').slice(0, -8), 'gzip'), 'damaged'],
    ['data that inflates hugely', packed(BOMB, 'zlib'), 'more tiles than its size allows'],
    ['half a point', withObject('<polyline points="1,2 3"/>'), '/polyline/1/y'],
  ],
  'too-large': [
    ['a huge file', ' '.repeat(9_000_000), '8 MB'],
    ['a huge size', packed(BOMB, 'zlib', { width: 1e9, height: 1e9 }), 'places for tiles'],
    ['too many hexes', tmx(layer(filled(201, 200))), 'more than 40000 hexes'],
    ['an endless line', withObject('<polyline points="0,0 9e8,0"/>'), 'along its polylines'],
  ],
};

for (const [code, cases] of Object.entries(REFUSED)) {
  test.each(cases)(`${code}: %s`, (_, input, words) => {
    expect(readTiled(input).left).toMatchObject({ code, message: expect.stringContaining(words) });
  });
}

test('a map with any one value changed is read or refused', () => {
  const objects = `<objectgroup offsetx="1"><object gid="1" x="5" y="5" rotation="5"/>
    <object x="1" width="50" height="50"/><object><polyline points="0,0 50,50"/></object></objectgroup>`;
  const text = tmx(`<tileset firstgid="1" tilewidth="9"/>${layer(filled(2, 2))}${objects}`);
  const values = [...text.matchAll(/(?<==")[^"]*/g)];
  const others = ['', '0', '-1', '0.5', '1e-320', '999999', '1e9', '1e99', 'NaN', '__proto__'];
  forAll(fc.constantFrom(...values), fc.constantFrom(...others), (value, other) => {
    const changed = text.slice(0, value.index) + other + text.slice(value.index + value[0].length);
    const { left, right } = readTiled(changed);
    expect(right?.board.cells.length ?? left.message).toBeTruthy();
  });
});
