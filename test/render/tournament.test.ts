import { describe, expect, it } from 'vitest';
import { renderTournament } from '../../src/tools/render.js';
import { act, choice, melee, morning, seen, start } from '../battlegames/tournament/positions.js';

describe('the picture of Tournament', () => {
  it('has every square and every knight', () => {
    const svg = renderTournament(seen(start({ players: 4 })));
    expect(svg.match(/data-cell=/g)).toHaveLength(120);
    expect(svg.match(/data-piece=/g)).toHaveLength(8);
    expect(svg).toContain('s Flanders: mounted, prowess 1');
  });

  it('§8 has the tilt up for jousting, and down in the melee', () => {
    expect(renderTournament(seen(start()))).toContain('data-tilt="up"');
    expect(renderTournament(seen(melee(['R C4', 'b C5'])))).toContain('data-tilt="down"');
  });

  it('§6 shows a marker only to its owner', () => {
    const state = morning('knock-out');
    const twins = ['helm', 'sweep'].map((marker) => act(state, choice(state, 'flanders', marker)));
    const pictures = (viewer) =>
      new Set(twins.map((twin) => renderTournament(seen(twin, viewer)))).size;
    expect(['red', 'blue', null].map(pictures)).toEqual([2, 1, 1]);
  });

  it('keeps ids as text', () => {
    expect(renderTournament(seen(melee(['R<b> C4', 'b C5'])))).not.toContain('<b>');
  });
});
