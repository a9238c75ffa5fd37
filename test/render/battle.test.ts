import { describe, expect, it } from 'vitest';
import { battle } from '../../src/battle/index.js';
import { orThrow } from '../../src/core/index.js';
import { renderBattle } from '../../src/tools/render.js';

const pictureOf = (options, viewer = null) =>
  renderBattle(battle.view(orThrow(battle.setup(options, 1)), viewer));
const valuesOf = (svg, attribute) =>
  [...svg.matchAll(new RegExp(`${attribute}="([^"]*)"`, 'g'))].map(([, value]) => value);

describe('renderBattle', () => {
  it('draws all 126 hexes with their labels, and each unit with its id', () => {
    const svg = pictureOf({});
    expect(new Set(valuesOf(svg, 'data-cell')).size).toBe(126);
    expect(svg).toContain('>0612</text>');
    expect(valuesOf(svg, 'data-piece')).toEqual(['red-hq', 'blue-hq']);
  });

  it("shows a unit's strength in the terrain where it stands", () => {
    const position = { units: [{ id: 'foot', player: 'red', type: 'infantry', at: '0605' }] };
    expect(pictureOf({ terrain: {}, position })).toContain('>1-1<');
    expect(pictureOf({ terrain: { town: ['0605'] }, position })).toContain('>3-1<');
  });

  it('draws a face-down enemy the same, whatever it is', () => {
    const options = (type) => ({
      optionalRules: { 'fog-of-war': true },
      position: { units: [{ id: type, player: 'blue', type, at: '0609' }] },
    });
    expect(pictureOf(options('infantry'), 'red')).toBe(pictureOf(options('armoured'), 'red'));
    expect(pictureOf(options('infantry'), 'blue')).not.toBe(pictureOf(options('armoured'), 'blue'));
  });

  it("keeps users' text as text", () => {
    const id = '"><script>&\u0000';
    const svg = pictureOf({
      position: { units: [{ id, player: 'red', type: 'infantry', at: '0605' }] },
    });
    expect(svg).not.toContain('<script');
    expect(valuesOf(svg, 'data-piece')).toEqual(['&#34;&#62;&#60;script&#62;&#38;\uFFFD']);
  });

  it('draws every scenario at its start and its end', () => {
    for (const { options } of Object.values(battle.scenarios)) {
      const start = orThrow(battle.setup({ ...options, turnLimit: 2 }, 1));
      for (const state of [start, battle.playout(start, 1).state]) {
        expect(renderBattle(battle.view(state, 'red'))).toMatch(
          /^<svg (?!.*(NaN|undefined)).*<\/svg>$/,
        );
      }
    }
  });
});
