import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/index.js';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { renderKriegspiel } from '../../src/tools/render.js';

const start = (options = {}) => orThrow(kriegspiel.setup(options, 1));

describe('renderKriegspiel', () => {
  it('draws the 294 whole hexes of the standard map', () => {
    expect(renderKriegspiel(kriegspiel.view(start(), null)).match(/data-cell=/g)).toHaveLength(294);
  });

  it('shows a deployed unit to its own faction only', () => {
    const state = orThrow(
      kriegspiel.apply(start(), { type: 'deploy', player: 'red', unit: 'R1', to: 'E9' }),
    );
    expect(renderKriegspiel(kriegspiel.view(state, 'red'))).toMatch(/data-piece="R1".*>8-6</);
    expect(renderKriegspiel(kriegspiel.view(state, 'blue'))).not.toContain('data-piece="R');
    expect(renderKriegspiel(kriegspiel.view(state, 'blue'))).toContain('data-piece="B1"');
    expect(renderKriegspiel(kriegspiel.view(state, null))).not.toContain('data-piece');
  });

  it('draws every scenario at its start and its end', () => {
    for (const { options } of Object.values(kriegspiel.scenarios)) {
      const first = start({ ...options, turnLimit: 2 });
      for (const state of [first, kriegspiel.playout(first, 1).state]) {
        expect(renderKriegspiel(kriegspiel.view(state, 'red'))).toMatch(
          /^<svg (?!.*(NaN|undefined)).*<\/svg>$/,
        );
      }
    }
  });
});
