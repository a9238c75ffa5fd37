import { describe, expect, it } from 'vitest';
import { position, rule, rules, setupRefusal, verdict } from '../positions.js';

describe('a turn limit', () => {
  it('§12 a game that nobody has won in 12 turns is a tie', () => {
    expect(verdict(position({}, { ...rules('turn-limit'), turn: 11 }))).toBeNull();
    expect(verdict(position({}, { ...rules('turn-limit'), turn: 12 }))).toEqual({
      winners: [],
      reason: 'turn-limit',
    });
  });

  it('§12 a winner may be named for that case, but §3 comes first', () => {
    const settings = rule('turn-limit', { turns: 1, winner: 'red' });
    expect(verdict(position({}, settings)).winners).toEqual(['red']);
    expect(verdict(position({ B1: 'E9' }, { ...settings, figures: {} }))).toEqual({
      winners: ['blue'],
      reason: 'attrition',
    });
  });
});

describe('specific objectives', () => {
  const dead = (...ids) => Object.fromEntries(ids.map((id) => [id, { pool: 'eliminated' }]));
  const winners = (units, settings = {}) =>
    verdict(position(units, { ...rules('specific-objectives'), turn: 12, ...settings })).winners;

  it('§12 the points are counted after the last turn, or at an earlier limit', () => {
    const settings = rules('specific-objectives');
    expect(verdict(position({}, { ...settings, turn: 11 }))).toBeNull();
    expect(verdict(position({}, { ...settings, turn: 12 }))).toEqual({
      winners: [],
      reason: 'victory-points',
    });
    expect(verdict(position({}, { ...settings, turnLimit: 1 })).reason).toBe('victory-points');
  });

  it('§12 a city hex is worth 2, and an eliminated unit 1', () => {
    const control = { red: ['DD17'] };
    expect(winners(dead('R1', 'R2', 'R3'), { control })).toEqual(['red']);
    expect(winners(dead('R1', 'R2', 'R3', 'R4'), { control })).toEqual([]);
    expect(winners(dead('R1', 'R2', 'R3', 'R4', 'R5'), { control })).toEqual(['blue']);
  });

  it('§12 a prisoner is worth 1', () => {
    const settings = rules('specific-objectives', 'prisoners-of-war');
    expect(winners({ B1: { pool: 'prisoner' } }, settings)).toEqual(['red']);
    expect(winners({ B1: { pool: 'prisoner' }, ...dead('R1') }, settings)).toEqual([]);
  });

  it('§12 a launch site is worth 1', () => {
    const optionalRules = {
      'specific-objectives': true,
      'replacement-factors': { perCity: 0 },
      'nuclear-weapons': {
        stockpile: { red: { rocket: 0, icbm: 0 }, blue: { rocket: 0, icbm: 0 } },
      },
    };
    expect(winners({ R3: 'CC10' }, { optionalRules })).toEqual(['red']);
    expect(winners({ R3: 'CC10', ...dead('R1') }, { optionalRules })).toEqual([]);
  });

  it('§12 any hex of the map can be made an objective', () => {
    expect(winners({ B1: 'K10' }, rule('specific-objectives', { hexes: { AA15: 1 } }))).toEqual([
      'blue',
    ]);
    expect(setupRefusal(rule('specific-objectives', { hexes: { Z9: 1 } })).message).toContain('Z9');
  });
});

describe('specific territory', () => {
  const column = (name, first, last) =>
    Array.from({ length: last - first + 1 }, (_, index) => `${name}${first + index}`);
  const winners = (units, settings = rules('specific-territory')) =>
    verdict(position(units, { turn: 12, ...settings })).winners;

  it('§12 the faction with more units across the border wins', () => {
    expect(winners({ R5: 'DD13', R6: 'DD14', B1: 'E9' })).toEqual(['red']);
    expect(winners({ R5: 'DD13', R6: 'K10', B1: 'E9' })).toEqual([]);
  });

  it('§12 only units in supply count', () => {
    const units = { R5: 'CC9', B14: 'E9' };
    const sea = { sea: ['E8', 'E10', 'D8', 'D9', 'F9', 'F10'] };
    const settings = rules('specific-territory', 'supply-cities');
    expect(winners(units, settings)).toEqual([]);
    expect(winners(units, { ...settings, terrain: sea })).toEqual(['red']);
  });

  it('§12 another line may be agreed', () => {
    const settings = rule('specific-territory', { line: column('G', 3, 18) });
    expect(winners({ R5: 'H8', B1: 'I13' }, settings)).toEqual(['red']);
  });

  it('§12 a line must part the capitals', () => {
    const refusal = (line) => setupRefusal(rule('specific-territory', { line }))?.message;
    expect(refusal(column('G', 3, 17))).toContain('does not part');
    expect(refusal(column('D', 2, 16))).toContain('does not part');
    expect(refusal([...column('EE', 3, 7), ...column('DD', 8, 19)])).toContain('does not part');
  });

  it('§12 a line cannot be agreed before the half-maps are joined', () => {
    const optionalRules = {
      'map-challenge': true,
      'specific-territory': { line: column('G', 3, 18) },
    };
    expect(setupRefusal({ optionalRules })?.message).toContain('map-challenge');
    expect(setupRefusal(rules('map-challenge', 'specific-territory'))).toBeUndefined();
  });
});
