import { describe, expect, it } from 'vitest';
import { fieldOfBattle, periods } from '../../src/fieldofbattle/index.js';
import { game, view } from './positions.js';

const { scenarios } = fieldOfBattle;
const everyOption = Object.values(scenarios).map(({ options }) => options);

const startOf = (id) => game(scenarios[id].options);
const commandsOf = ({ armies }) => [...armies.red.commands, ...armies.blue.commands];
const sizesOf = (id) =>
  Object.values(scenarios[id].options.armies).map(
    ({ commands }) => commands.flatMap(({ units }) => units).length,
  );

describe('the scenarios', () => {
  it('§10.0 each period has one of 8 to 14 units a side, and the Napoleonic comes first', () => {
    expect(Object.keys(scenarios)[0]).toBe('napoleonic');
    for (const id of Object.keys(periods)) {
      expect(scenarios[id].options.period).toBe(id);
      expect(
        sizesOf(id).filter((size) => size < 8 || size > 14),
        id,
      ).toEqual([]);
    }
  });

  it.each(Object.keys(scenarios))('§8.0 %s sets up soundly and plays out to a result', (id) => {
    const start = startOf(id);
    const { state } = fieldOfBattle.playout(start, 1);
    expect(fieldOfBattle.violations(start)).toEqual([]);
    expect(fieldOfBattle.violations(state)).toEqual([]);
    expect(fieldOfBattle.result(state)).not.toBeNull();
  });

  it('§4.2 between them they have every kind of terrain', () => {
    const kinds = everyOption.flatMap(({ terrain }) => terrain.map(({ kind }) => kind));
    expect([...new Set(kinds)].sort().join(' ')).toBe(
      'bridge defile fence ford gate hedge hill river road rough town wall woods works',
    );
  });

  it('§7.2 between them they have the special cards, incidents, events and pursuit', () => {
    const used = Object.keys(scenarios).flatMap((id) => {
      const { sides, optionalRules } = view(startOf(id)).rules;
      return Object.keys({ ...sides.red.cards, ...sides.blue.cards, ...optionalRules });
    });
    const wanted = [
      'frenzied-charge',
      'rapid-fire',
      'rolling-fire',
      'ammunition',
      'sniper',
      'pursuit',
    ];
    expect(used).toEqual(expect.arrayContaining(wanted));
  });

  it('§10.0 between them they have the special troops, a grand battery and a flank march', () => {
    const commands = everyOption.flatMap(commandsOf);
    const units = commands.flatMap((command) => command.units);
    const having = (field) => units.map((unit) => unit[field]);
    expect(having('type')).toEqual(expect.arrayContaining(['rockets', 'gunboat']));
    expect(having('formation')).toContain('dismounted');
    expect(having('fullIntegrity')).toEqual(expect.arrayContaining([3, 5]));
    expect(commands.map(({ grandBattery }) => grandBattery)).toContain(true);
    expect(commands.map(({ arrival }) => arrival?.by)).toContain('move-cards');
  });

  it('§10.0 the brigade on the Nile begins in a multiple-unit square', () => {
    const state = game({ ...scenarios['anglo-sudan-war'].options, position: { toMove: 'red' } });
    expect(view(state).squares).toEqual([['R1', 'R2', 'R3', 'R4']]);
  });

  it('§2.0 the players deploy both armies of the encounter, and all find room', () => {
    const start = startOf('napoleonic-encounter');
    expect(view(start).units).toEqual([]);
    const { phase, offTable } = view(fieldOfBattle.playout(start, 1, 45).state);
    expect([phase, offTable.filter(({ fate }) => fate === 'reserve')]).toEqual(['battle', []]);
  });

  it('§2.0 the corps are 40 units a side on a table of 108 by 60 inches', () => {
    expect(sizesOf('napoleonic-corps')).toEqual([40, 40]);
    expect(view(startOf('napoleonic-corps')).rules.table).toEqual({ width: 108, depth: 60 });
  });
});
