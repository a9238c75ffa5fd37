import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { after, attack, onPrintedMap, rules } from './positions.js';

const UNITS = { R1: 'E9', R5: 'E12', B14: 'E10', B15: {} };
const SOUND = onPrintedMap(UNITS);
const DUG_IN = onPrintedMap(UNITS, { optionalRules: { 'dug-in-infantry': { blue: 0 } } });
const FORTS = onPrintedMap(UNITS, rules('fortified-position'));
const SUPPLIED = onPrintedMap(UNITS, {
  ...rules('logistic-units'),
  logistics: [{ player: 'red', at: 'E8' }],
});
const FIGHTING = after(onPrintedMap(UNITS, { phase: 'combat' }), attack(['R1'], ['E10']));

const setUnit = (index, fields) => (state) => Object.assign(state.units[index], fields);
const set = (fields) => (state) => Object.assign(state, fields);
const pending = (frame) => (state) => state.stack.push(frame);

function broken(state, damage) {
  const copy = structuredClone(state);
  damage(copy);
  return copy;
}

it('a state that play has reached breaks no invariant', () => {
  for (const state of [SOUND, DUG_IN, FORTS, SUPPLIED, FIGHTING]) {
    expect(kriegspiel.violations(state)).toEqual([]);
  }
});

it.each([
  ['the half-map has no hex C40', SOUND, (state) => state.rules.maps.red.terrain.woods.push('C40')],
  ['not a valid choice', SOUND, (state) => (state.rules.optionalRules['air-lift'] = {})],
  ['a long edge is joined to a short one', SOUND, set({ join: { red: 'east', blue: 'north' } })],
  ['there is snow without the rule', SOUND, set({ weather: 'snow' })],

  ['A8 is not a whole hex', SOUND, setUnit(0, { at: 'A8' })],
  ['A9 is not a whole hex', SOUND, set({ captured: ['A9'] })],
  ['A7 is not a whole hex', SOUND, pending({ kind: 'fallout', centre: 'A7', struck: [] })],
  ['control is not given for each hex', SOUND, set({ control: 'rb' })],

  ['two units have the id "R1"', SOUND, setUnit(1, { id: 'R1' })],
  ['blue has 1 ground units, not 2', SOUND, set({ offBoard: [] })],
  ['"R1" is at half strength without a rule', SOUND, setUnit(0, { reduced: true })],
  ['logistic units without the rule', SOUND, set({ logistics: SUPPLIED.logistics })],

  ['cannot be in the woods in E7', SOUND, setUnit(0, { at: 'E7' })],
  ['cannot be in the mountain in E11', SOUND, setUnit(1, { at: 'E11' })],
  ['cannot be in the sea in C3', SOUND, setUnit(1, { at: 'C3' })],
  ['cannot be in the sea in C4', SOUND, setUnit(2, { at: 'C4', beach: 'B3' })],
  ['both factions have units in E10', SOUND, setUnit(0, { at: 'E10' })],
  ['E9 is overstacked', SOUND, setUnit(1, { at: 'E9' })],
  [
    'E12 is overstacked',
    FORTS,
    (state) => [0, 1].forEach((index) => setUnit(index, { at: 'E12', fortified: true })(state)),
  ],
  ['"R1" is under a nuclear strike marker', SOUND, set({ strikes: [{ hex: 'E9', by: 'blue' }] })],

  ['"R5" is fortified without a rule', SOUND, setUnit(1, { fortified: true })],
  ['"R1" is dug in, but is not infantry', DUG_IN, setUnit(0, { fortified: true })],
  ['blue has too many units dug in', DUG_IN, setUnit(2, { fortified: true })],

  ['E9 is captured, but is not a city', SOUND, set({ captured: ['E9'] })],
  ['cannot be in C3', SUPPLIED, (state) => (state.logistics[0].at = 'C3')],
  ['cannot be in E10', SUPPLIED, (state) => (state.logistics[0].at = 'E10')],

  ['"tactics" is pending outside a battle', FIGHTING, set({ battle: null })],
  [
    'off the map is to retreat',
    SOUND,
    pending({ kind: 'retreat', player: 'red', units: [{ unit: 'B15', distance: 2 }] }),
  ],
  ['off the map is in a battle', FIGHTING, (state) => state.battle.defenders.push('B15')],
])('it is caught, and refused on loading, that: %s', (problem, state, damage) => {
  const damaged = broken(state, damage);
  expect(kriegspiel.violations(damaged).join('\n')).toContain(problem);
  expect(kriegspiel.codecs.state.decode(damaged).left).toBeDefined();
});
