import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { base64, jsonLayer, layer, tmj, tmx } from '../tiled/maps.js';
import { bundle } from './bundle.js';

const packed = { encoding: 'base64', compression: 'gzip', data: base64([1, 2], 'gzip') };
const MAPS = [tmx(layer([[1, 2]])), tmj({ layers: [jsonLayer([[1, 2]], packed)] })];

const sizesBy = ({ readTiled }) => MAPS.map((map) => readTiled(map).right.board.cells.length);

describe('sandtable/tiled', () => {
  it('reads maps with only the globals of a browser', async () => {
    const { text } = await bundle(`export * from 'sandtable/tiled';`, 'iife');
    const library = runInNewContext(`${text};library`, { TextDecoder, TextEncoder });
    expect(sizesBy(library)).toEqual([2, 2]);
  });

  it('reads maps as CommonJS', () => {
    expect(sizesBy(createRequire(import.meta.url)('../../dist/tiled.cjs'))).toEqual([2, 2]);
  });
});
