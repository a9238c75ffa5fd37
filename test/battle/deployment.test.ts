import { describe, expect, it } from 'vitest';
import { after, codeOf, deploy, endPhase, finishPhase, game, listed, seen } from './positions.js';
import { halfTurn, HEXES } from './printed-board.js';

describe('deployment', () => {
  it('§4.4 both factions deploy at once, with their headquarters in place', () => {
    const view = seen(game(), 'red');
    expect(view).toMatchObject({ phase: 'deployment', toAct: ['red', 'blue'] });
    expect(view.units.map(({ type }) => type)).toEqual(['headquarters', 'headquarters']);
  });

  it('§4.4 infantry may go in any hex behind the set-up line but that of the headquarters', () => {
    const hexesFor = (player) =>
      listed(game(), 'deploy', player)
        .filter(({ unitType }) => unitType === 'infantry')
        .map(({ to }) => to);
    const behindRedLine = HEXES.filter((hex) => hex.slice(2) <= '04' && hex !== '0602');
    expect(hexesFor('red')).toEqual(behindRedLine);
    expect(hexesFor('blue')).toEqual(behindRedLine.map(halfTurn).sort());
  });

  it('§4.4 a hex takes one unit, of a type that may enter it', () => {
    const state = after(game(), deploy('infantry', '0802'));
    expect(codeOf(state, deploy('infantry', '0802'))).toBe('occupied');
    expect(codeOf(state, deploy('armoured', '0803'))).toBe('prohibited-terrain');
  });

  it('§4.4 all units must be put on the board', () => {
    expect(codeOf(game(), endPhase())).toBe('wrong-phase');
    const redDone = finishPhase(game(), 'red');
    expect(seen(redDone, 'red')).toMatchObject({ toAct: ['blue'], reserve: [], decision: null });
  });

  it("§4.4 once both are done the armies are revealed, and red's movement begins", () => {
    const view = seen(finishPhase(game()));
    expect(view).toMatchObject({ turn: 1, phase: 'movement', toAct: ['red'] });
    expect(view.units.filter(({ type }) => type !== null)).toHaveLength(26);
  });

  it('§4.4 no unit may take the last hex that another could enter', () => {
    const woods = HEXES.filter(
      (hex) => hex.slice(2) <= '04' && !['0101', '0201', '0602'].includes(hex),
    );
    const state = game({ layout: { woods, hills: [], town: [] } });
    expect(codeOf(state, deploy('infantry', '0101'))).toBe('no-room-left');
    expect(listed(state, 'deploy')).not.toContainEqual(deploy('infantry', '0101'));
    expect(seen(finishPhase(state)).phase).toBe('movement');
  });
});
