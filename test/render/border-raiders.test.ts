import { describe, expect, it } from 'vitest';
import { borderRaiders } from '../../src/battlegames/index.js';
import { orThrow } from '../../src/core/index.js';
import { renderBorderRaiders } from '../../src/tools/render.js';
import { raid, seen } from '../battlegames/borderraiders/positions.js';

describe('renderBorderRaiders', () => {
  it('draws every space, man and animal, from the start of a game to its end', () => {
    const start = orThrow(borderRaiders.setup({}, 1));
    for (const view of [start, borderRaiders.playout(start, 1).state].map(seen)) {
      const svg = renderBorderRaiders(view);
      expect(svg.match(/data-cell=/g)).toHaveLength(16 * 13);
      expect(svg.match(/data-piece=/g)).toHaveLength(view.units.length + 8);
      expect(svg).not.toMatch(/NaN|undefined/);
    }
  });

  it('marks a burnt field, and counts it', () => {
    const [whole, burnt] = [[], ['F2']].map((destroyed) =>
      renderBorderRaiders(seen(raid([], { destroyed }))),
    );
    expect(burnt).toContain('1/1 fields');
    expect(burnt.split('<path').length).toBe(whole.split('<path').length + 1);
  });

  it('escapes an id', () => {
    expect(renderBorderRaiders(seen(raid(['km"><script> E5'])))).not.toContain('<script');
  });
});
