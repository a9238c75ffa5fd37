import { describe, expect, it } from 'vitest';
import {
  after,
  attack,
  codeOf,
  combat,
  isValidChoice,
  listed,
  onTo,
  placeOf,
  position,
  preparation,
  question,
  red,
  stocksOf,
  tactics,
  unitOf,
} from './positions.js';

const FACTORS = ['replacement-factors'];
const UNITS = ['replacement-units'];
const rebuild = (unit) => red('rebuild', { unit });
const reinforce = (unit, to) => red('reinforce', { unit, to });
const holding = (replacementFactors) => ({ stocks: { red: { replacementFactors } } });

describe('replacement factors', () => {
  it('§16 the two rules for replacements exclude each other', () => {
    expect(isValidChoice(...FACTORS, ...UNITS)).toBe(false);
  });

  it('§16.1 the attacker earns a factor for each city that it controls, in either nation', () => {
    const income = (control) => stocksOf(preparation(FACTORS, {}, { control })).replacementFactors;
    expect(income({})).toBe(3);
    expect(income({ blue: ['H11', 'G17'] })).toBe(1);
    expect(income({ blue: ['H11', 'G17'], red: ['DD17'] })).toBe(2);
  });

  it('§16.1 a city yields nothing while the enemy controls one of its hexes', () => {
    const state = preparation(FACTORS, {}, { control: { blue: ['E5'] } });
    expect(stocksOf(state).replacementFactors).toBe(2);
  });

  it('§16.1 no more than 3 factors come in a turn, and they can be saved', () => {
    const state = onTo(preparation(FACTORS, {}), 2, 'blue');
    expect(stocksOf(state, 'blue').replacementFactors).toBe(6);
  });

  it('§16.1 a unit costs its combat factor, and nothing can be borrowed', () => {
    const units = { R1: 'eliminated', R5: 'eliminated' };
    expect(codeOf(preparation(FACTORS, units, holding(4)), rebuild('R1'))).toBe('cannot-afford');
    const state = after(preparation(FACTORS, units, holding(5)), rebuild('R1'));
    expect(stocksOf(state).replacementFactors).toBe(0);
    expect(placeOf(state, 'R1')).toBe('rebuilt');
  });

  it("§16 only a unit in the faction's own dead pool can be rebuilt", () => {
    const units = { R5: 'eliminated', R6: 'reserve', B14: 'eliminated' };
    expect(listed(preparation(FACTORS, units, holding(9)), 'rebuild')).toEqual([rebuild('R5')]);
  });

  it('§16.1 a replacement enters in any friendly city that has room', () => {
    const settings = { captured: ['DD17', 'G17'], control: { red: ['DD17'], blue: ['G17'] } };
    const state = position(FACTORS, { R5: 'rebuilt', R6: 'H11' }, settings);
    const entrances = (now) => listed(now, 'reinforce').map(({ to }) => to);
    expect(entrances(state).sort()).toEqual(['D4', 'DD17', 'E4', 'E5']);
    expect(entrances(after(state, red('move', { unit: 'R6', to: 'G10' })))).toContain('H11');
  });

  it('§16.1 a replacement does not enter a city of which the enemy controls a part', () => {
    const state = position(FACTORS, { R5: 'rebuilt', B14: 'D4' });
    expect(listed(state, 'reinforce').map(({ to }) => to)).toEqual(['H11', 'G17']);
  });

  it('§16 a replacement does not use up a reinforcement', () => {
    const state = preparation(FACTORS, { R5: 'rebuilt', R6: 'reserve' }, { turn: 4 });
    const next = after(state, reinforce('R5', 'D4'), reinforce('R6', 'E4'));
    expect([placeOf(next, 'R5'), placeOf(next, 'R6')]).toEqual(['D4', 'E4']);
  });

  it('§16 a unit that was lost at half strength comes back at full strength and price', () => {
    const rules = [...FACTORS, 'step-loss-by-factors'];
    const battle = combat(rules, { R5: 'D9 reduced', B1: 'D10' }, holding(1));
    const lost = after(battle, attack(['R5'], 'D10'), ...tactics('blitzkrieg', 'standfast'));
    const back = after(onTo(lost, 2, 'red', 'preparation'), rebuild('R5'), reinforce('R5', 'H11'));
    expect(unitOf(back, 'R5').reduced).toBe(false);
    expect(stocksOf(back).replacementFactors).toBe(0);
  });
});

describe('replacement units', () => {
  it('§16.2 one unit of any strength comes back in a turn, in any friendly city', () => {
    const state = after(preparation(UNITS, { R1: 'eliminated', R5: 'eliminated' }), rebuild('R1'));
    expect(question(state)).toBe('red movement');
    expect(placeOf(after(state, reinforce('R1', 'G17')), 'R1')).toBe('G17');
    expect(placeOf(state, 'R5')).toBe('eliminated');
  });

  it('§16.2 a replacement that is not taken is not saved', () => {
    const state = preparation(UNITS, { R1: 'eliminated', R5: 'eliminated' });
    const later = onTo(state, 2, 'red', 'preparation');
    expect(question(after(later, rebuild('R1')))).toBe('red movement');
  });

  it('§16.2 nothing comes from an empty dead pool', () => {
    const state = preparation(UNITS, { R6: 'reserve' });
    expect(question(state)).toBe('red movement');
    expect(listed(state, 'reinforce')).toEqual([]);
  });
});
