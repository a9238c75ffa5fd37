import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { playMatch, random, search } from '../../dist/bots.js';
import { orThrow } from '../../dist/index.js';
import { checkContract } from '../../dist/testing.js';
import waterloo from '../../examples/waterloo.js';
import { bundle } from '../package/bundle.js';

const start = orThrow(waterloo.setup({}, 1));

describe('Waterloo', () => {
  it('is short', () => {
    expect(readFileSync('examples/waterloo.js', 'utf8').split('\n').length).toBeLessThan(150);
  });

  it('keeps the contract', () => {
    expect(() => checkContract(waterloo, { games: 1 })).not.toThrow();
  });

  it('has its terrain, river, bridge and roads from the Tiled map', () => {
    const { hexes, hexsides } = start.map;
    expect([hexes['0702'], hexes['0705'], hexes['0704']]).toEqual(['village', 'farm', 'ridge']);
    expect(hexsides.bridge).toEqual(['1109|1208']);
    expect(hexsides.river).toContain('1109|1208');
    expect(hexsides.road).toContain('0704|0705');
  });

  it('runs from a bundle for the browser', async () => {
    const { text } = await bundle("export { default } from './examples/waterloo.js';", 'iife');
    const count =
      "library.default.legalActions(library.default.setup({}, 1).right, 'french').length";
    const listed = runInNewContext(`${text}; ${count}`, { TextDecoder, TextEncoder });
    expect(listed).toBe(waterloo.legalActions(start, 'french').length);
  });

  it.each([
    ['french', [search, random]],
    ['allied', [random, search]],
  ])('is won by search as the %s, with no guide', (player, bots) => {
    const { state } = orThrow(playMatch(waterloo, {}, 1, bots));
    expect(state.result.winners).toEqual([player]);
  });
});
