import { expect, it } from 'vitest';
import { kriegspiel } from '../../src/kriegspiel/index.js';
import { encircled } from './open-board.js';
import { after, attack, choose, forceRetreat, game, onPrintedMap, rules } from './positions.js';
import { PEACE, red } from './war/positions.js';

const UNITS = { R1: 'E9', R5: 'E12', B14: 'E10', B15: {} };
const SOUND = onPrintedMap(UNITS);
const DUG_IN = onPrintedMap(UNITS, { optionalRules: { 'dug-in-infantry': { blue: 0 } } });
const FORTS = onPrintedMap(UNITS, rules('fortified-position'));
const SUPPLIED = onPrintedMap(UNITS, {
  ...rules('logistic-units'),
  logistics: [{ player: 'red', at: 'E8' }],
});
const FIGHTING = after(onPrintedMap(UNITS, { phase: 'combat' }), attack(['R1'], ['E10']));
const RETREATING = after(
  FIGHTING,
  choose('red', 'escalating-assault'),
  choose('blue', 'abandon-position'),
  forceRetreat(),
);
const ARMED = onPrintedMap(UNITS, { ...rules(...PEACE, 'supply-cities'), phase: 'combat' });
const TALKING = after(ARMED, red('negotiate'));
const STRIKING = after(ARMED, red('launch', { weapon: 'rocket' }));
const MASSING = after(
  encircled('B', 'RRR', 'B'),
  red('commit', { unit: 'R-XE5-0', target: 'XE6' }),
);
const DEAL = { id: 1, turn: 1, offer: 'nuclear-ban', counter: 'a', terms: [] };

const top = (state) => state.stack.at(-1);
const setUnit = (index, fields) => (state) => Object.assign(state.units[index], fields);
const set = (fields) => (state) => Object.assign(state, fields);
const pending = (frame) => (state) => state.stack.push(frame);

function broken(state, damage) {
  const copy = structuredClone(state);
  damage(copy);
  return copy;
}

it('a state that play has reached breaks no invariant', () => {
  for (const state of [
    SOUND,
    DUG_IN,
    FORTS,
    SUPPLIED,
    FIGHTING,
    RETREATING,
    TALKING,
    STRIKING,
    MASSING,
  ]) {
    expect(kriegspiel.violations(state)).toEqual([]);
  }
});

it.each([
  ['the half-map has no hex C40', SOUND, (state) => state.rules.maps.red.terrain.woods.push('C40')],
  ['not a valid choice', SOUND, (state) => (state.rules.optionalRules['air-lift'] = {})],
  ['a long edge is joined to a short one', SOUND, set({ join: { red: 'east', blue: 'north' } })],
  ['there is snow without the rule', SOUND, set({ weather: 'snow' })],
  ['"hasSteps" does not agree', SOUND, (state) => (state.rules.hasSteps = true)],
  ['past the turn limit', SOUND, set({ turn: 61 })],

  ['A8 is not a whole hex', SOUND, setUnit(0, { at: 'A8' })],
  ['A9 is not a whole hex', SOUND, set({ captured: ['A9'] })],
  ['A7 is not a whole hex', SOUND, pending({ kind: 'fallout', centre: 'A7', struck: [] })],
  ["AA15 must go by red's label", SOUND, setUnit(0, { at: 'AA15' })],
  ['control is not given for each hex', SOUND, set({ control: 'rb' })],

  ['two units have the id "R1"', SOUND, setUnit(1, { id: 'R1' })],
  ['blue has 1 ground units, not 2', SOUND, set({ offBoard: [] })],
  ['"R1" is at half strength without a rule', SOUND, setUnit(0, { reduced: true })],
  ['"red-logistics-1" is kept for a logistic unit', SOUND, setUnit(0, { id: 'red-logistics-1' })],
  [
    'logistic units without the rule',
    SOUND,
    set({ logistics: SUPPLIED.logistics, factions: SUPPLIED.factions }),
  ],
  ['stocks of "rocket" without the rule', SOUND, (state) => state.factions.red.stocks.rocket++],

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

  ['a hex is captured twice', SOUND, set({ captured: ['H11', 'H11'] })],
  ['"R1" cannot be invading B3', SOUND, setUnit(0, { beach: 'B3' })],
  ['peace deals are misnumbered', TALKING, set({ deals: [DEAL] })],

  ['"tactics" is pending outside a battle', FIGHTING, set({ battle: null })],
  ['nothing is pending for the battle', SOUND, set({ battle: FIGHTING.battle })],
  ['"movement" is pending out of its place', SOUND, pending({ kind: 'movement' })],
  ['"tactics" is pending out of its place', FIGHTING, (state) => state.stack.splice(0, 2)],
  ['"movement" is pending in the phase "combat"', SOUND, set({ phase: 'combat' })],
  ['"talks" is pending without its optional rule', SOUND, pending({ kind: 'talks', picks: {} })],

  ['off the map is to retreat', RETREATING, (state) => (top(state).units[0].unit = 'B15')],
  ['a retreat has no length', RETREATING, (state) => (top(state).units[0].distance = 0)],
  ['an advance cannot be made', RETREATING, (state) => (state.stack[2].player = 'blue')],
  ['off the map is in a battle', FIGHTING, (state) => state.battle.defenders.push('B15')],
  ['no legal battle for XE6', MASSING, (state) => top(state).attackers.push('R-XE5-0')],
  ['no legal battle for XB3', MASSING, (state) => (top(state).target = 'XB3')],
  ['XZ9 is not a whole hex', MASSING, (state) => (top(state).target = 'XZ9')],
  ['a battle lacks a side', FIGHTING, (state) => (state.battle.attackers = [])],
  ['red cannot have picked "engage"', FIGHTING, (state) => (top(state).picks.red = 'engage')],
  ['red cannot have picked "a"', TALKING, (state) => (top(state).picks.red = 'a')],
  ['blue cannot have picked "E9"', STRIKING, (state) => (top(state).picks.blue = 'E9')],
  ['markers are not placed', STRIKING, (state) => (top(state).marked = ['E9', 'E9'])],
  ['has no launch site', STRIKING, (state) => (state.factions.red.sites.rocket = null)],
  [
    'captured there',
    SUPPLIED,
    pending({ kind: 'spoils', player: 'red', hexes: ['E10'], captor: null }),
  ],
  [
    'no prisoners to break out',
    onPrintedMap(UNITS, rules('prisoners-of-war', 'prison-break')),
    pending({ kind: 'prison-break', hasFailed: true }),
  ],
  ['red cannot complete its deployment', game(), (state) => (top(state).pending = ['blue'])],
  ['blue cannot complete', game(), (state) => state.rules.starting.blue.required.push('R1')],
  ['who is to deploy', game(), (state) => (top(state).pending = [])],
])('it is caught, and refused on loading, that: %s', (problem, state, damage) => {
  const damaged = broken(state, damage);
  expect(kriegspiel.violations(damaged).join('\n')).toContain(problem);
  expect(kriegspiel.codecs.state.decode(damaged).left).toBeDefined();
});

it('a view of a game that could not be is refused', () => {
  const view = kriegspiel.view(FIGHTING, 'red');
  const isRefused = (damage) => 'left' in kriegspiel.codecs.view.decode(broken(view, damage));
  expect(isRefused(() => {})).toBe(false);
  expect(isRefused(setUnit(0, { at: 'E7' }))).toBe(true);
  expect(isRefused((copy) => (copy.rules.optionalRules.weather = { start: 3 }))).toBe(true);
});
