import { describe, expect, it } from 'vitest';
import { renderSiege } from '../../src/tools/render.js';
import { fighting, oilIn, seen } from '../battlegames/siege/positions.js';

const pictureOf = (men, settings = {}) => renderSiege(seen(fighting(men, settings)));

describe('renderSiege', () => {
  it('draws every square, each man and the timer', () => {
    const svg = pictureOf({ a1: 'D8', lord: 'G1' }, { turn: 11 });
    expect(svg.match(/data-cell=/g)).toHaveLength(14 * 11);
    expect(svg.match(/data-piece="(?!ram|tower|ladder|catapult)[^"]*"/g)).toEqual([
      'data-piece="a1"',
      'data-piece="lord"',
    ]);
    expect(svg).toContain('Days left: 30');
  });

  it('shows weapon pieces, matchsticks and breaches', () => {
    const svg = pictureOf({}, { weapons: oilIn('D7'), manned: ['ram-1'] });
    expect(svg).toContain('data-weapon="boiling-oil"');
    expect(svg).toContain('data-manned="ram-1"');
    expect(pictureOf({}, { breaches: ['G7'] })).not.toBe(pictureOf({}));
  });

  it("escapes a man's id", () => {
    expect(pictureOf({ 'a"><script>': 'D8' })).not.toContain('<script');
  });
});
