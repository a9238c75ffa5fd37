import { expect, it } from 'vitest';
import { arsouf } from '../../src/battlegames/index.js';
import { orThrow } from '../../src/core/index.js';
import { renderArsouf } from '../../src/tools/render.js';

it('renderArsouf draws the 304 hexes of the board, and both armies', () => {
  const svg = renderArsouf(
    arsouf.view(arsouf.playout(orThrow(arsouf.setup({}, 1)), 1, 32).state, null),
  );
  expect(svg.match(/data-cell=/g)).toHaveLength(304);
  expect(svg.match(/data-piece=/g)).toHaveLength(32);
  expect(svg).not.toMatch(/NaN|undefined/);
});
