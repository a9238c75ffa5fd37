import { expect, it } from 'vitest';
import { fieldOfBattle } from '../../src/fieldofbattle/index.js';
import { walks } from './decisions.js';
import { at, decision, game, officer, positionOptions, unit, view } from './positions.js';

const OPTIONS = positionOptions({ R1: at(36, 40), R2: at(20, 40), B1: at(36, 5) });
const { units: UNITS } = view(game(OPTIONS));
const [R1, R2, B1] = UNITS;
const listing = (position, options = OPTIONS) => ({ ...options, position });

it('the units of a view, from any moment of a battle, can be set up again', () => {
  let moments = 0;
  for (const { options, state, player } of walks(19, 8, 100)) {
    const { units, offTable, phase } = view(state, player);
    if (phase !== 'battle' || moments++ % 15 > 0) continue;
    const alone = game(listing({ units }, options));
    expect([view(alone).units, fieldOfBattle.violations(alone)]).toEqual([units, []]);
    const whole = game(listing({ units, offTable }, options));
    const known = ['red', 'blue'].flatMap((side) => view(whole, side).offTable);
    expect(known).toEqual(expect.arrayContaining(offTable));
  }
  expect(moments).toBeGreaterThan(400);
});

it("every scenario's opening units can be set up again, rated or not", () => {
  for (const { options } of Object.values(fieldOfBattle.scenarios)) {
    const { units } = view(game(options));
    const rated = units.map((one) => ({ ...one, combatDie: one.combatDie ?? 'D10' }));
    expect(view(game(listing({ units }, options))).units).toEqual(rated);
  }
});

it('a unit that is left out is destroyed, unless `offTable` gives its fate', () => {
  expect(unit(game(listing({ units: [R1, B1] })), 'R2').fate).toBe('destroyed');
  const { id, player, command, type, weapon, quality, combatDie, defenseDie } = R2;
  const troops = { id, player, command, type, weapon, quality, combatDie, defenseDie };
  const offTable = [{ ...troops, integrity: 2, fullIntegrity: 4, fate: 'reserve' }];
  const state = game(listing({ units: [R1, B1], offTable }));
  expect([unit(state, 'R2').integrity, decision(state)]).toEqual([2, 'deployment']);
});

it('an officer makes way for a listed enemy that stands in his place', () => {
  const post = { x: 50, y: 20 };
  const options = positionOptions(
    { R1: at(36, 40), B1: at(36, 5) },
    { red: { officers: { R: { at: post } } } },
  );
  const state = game(listing({ units: [R1, { ...B1, at: { x: 50, y: 20.5 } }] }, options));
  expect(officer(state, 'R').at).not.toEqual(post);
});

it.each([
  [[{ ...R1, id: 'R9' }, B1], '"armies" has no unit "R9"'],
  [[R1, R1, B1], '"R1" is listed twice'],
  [[{ ...R1, type: 'rifles' }, B1], 'expected "infantry", as in "armies"'],
  [[{ ...R1, width: 9 }, B1], 'R1 is the wrong size'],
  [[{ ...R1, integrity: 9 }, B1], 'expected at most 4'],
  [[{ ...R1, town: 'farm' }, B1], 'R1 cannot hold that town section'],
  [[{ ...R1, charging: true }, B1], 'it needs the optional rule "uncontrolled-charge"'],
  [[R1, { ...R2, at: R1.at }, B1], 'R2 overlaps R1'],
  [[R1], 'blue would have no unit left'],
])('units that could not be so are refused (%#)', (units, reason) => {
  expect(fieldOfBattle.setup(listing({ units }), 1).left.message).toContain(reason);
});

it('`offTable` needs `units`', () => {
  expect(fieldOfBattle.setup(listing({ offTable: [] }), 1).left.message).toContain('needs "units"');
});
