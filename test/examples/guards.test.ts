import { expect, it } from 'vitest';
import guards from '../../examples/house-rules/guards.js';
import { orThrow } from '../../src/core/index.js';
import { melee, shifts } from '../fieldofbattle/combat/fights.js';
import { at, positionOptions } from '../fieldofbattle/positions.js';

const { ruleset } = guards;

function houseShifts(red, blue, settings = {}) {
  const units = { R1: at(36, 30, { quality: red }), B1: at(36, 30, { quality: blue }) };
  const state = orThrow(ruleset.setup(positionOptions(units, { card: 'melee', ...settings }), 1));
  const preview = (action) =>
    orThrow(ruleset.preview(ruleset.view(state, 'red'), { player: 'red', ...action }));
  const { attacker, defender } = preview(melee());
  const shot = preview({ type: 'fire', unit: 'R1', target: 'B1' });
  return [attacker, defender, shot].map((die) => shifts(die)['house-rule'] ?? 0);
}

it('gives guards Up 1 in melee, on either side of it, and nothing in fire', () => {
  expect(houseShifts('elite', 'regular')).toEqual([1, 0, 0]);
  expect(houseShifts('raw', 'crack')).toEqual([0, 1, 0]);
});

it('can be turned off, or kept for the elite', () => {
  expect(houseShifts('elite', 'crack', { optionalRules: { guards: false } })).toEqual([0, 0, 0]);
  const optionalRules = { guards: { qualities: ['elite'] } };
  expect(houseShifts('elite', 'crack', { optionalRules })).toEqual([1, 0, 0]);
});

it('has two guard units a side in the default scenario', () => {
  const { units } = ruleset.view(
    orThrow(ruleset.setup(ruleset.scenarios.napoleonic.options, 1)),
    null,
  );
  const players = units.filter(({ quality }) => quality === 'crack').map(({ player }) => player);
  expect(players).toEqual(['red', 'red', 'blue', 'blue']);
});
