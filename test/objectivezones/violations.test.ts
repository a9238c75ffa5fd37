import { expect, it } from 'vitest';
import { objectiveZones } from '../../src/objectivezones/index.js';
import {
  after,
  allocate,
  battery,
  cavalry,
  CHARGING,
  combat,
  end,
  IN_TRANSIT,
  inSector,
  INSIDE,
  moving,
  position,
  view,
} from './positions.js';

const calm = position('C', {
  A1: {},
  A2: cavalry(),
  D1: INSIDE,
  D2: INSIDE,
  D3: IN_TRANSIT,
  G: battery(2, INSIDE),
});
const invaded = moving(
  'C',
  { A1: inSector(1), D1: inSector(1), D2: inSector(2), D3: cavalry(INSIDE) },
  'attacker',
);
const stormed = moving(
  { class: 'stockade', capacity: 2 },
  { A1: inSector(1), A2: inSector(1), A3: inSector(2), A4: CHARGING, A5: {}, D1: inSector(1) },
  'attacker',
);
const choosing = after(combat('C', { A1: CHARGING, D1: INSIDE, D2: INSIDE }), allocate('D1', 1));
const fighting = { kind: 'fights', zone: 'Z', sectors: [], breached: false };

const of = (state, id) => state.units.find((one) => one.id === id);
const set = (id, fields) => (state) => Object.assign(of(state, id), fields);
const picks = (state) => state.stack.at(-1).picks.defender;

/** What is reported, the sound state, and the edit to its private fields that breaks it. */
const BREAKAGES = [
  ['"D1" names two things', calm, set('D2', { id: 'D1' })],
  ['the optional rules do not fit', calm, (s) => (s.rules.optionalRules.stalemate = {})],
  ['the zones are not those of the rules', calm, (s) => (s.zones[0].id = 'Y')],
  ['no turn to go on with', calm, (s) => s.stack.shift()],
  ['there is no zone "Y"', calm, set('D1', { zone: 'Y' })],
  ['there is no unit "ghost"', choosing, (s) => (picks(s)[0].unit = 'ghost')],
  ['turn 21 is past the limit', calm, (s) => (s.turn = 21)],
  ['"movement" cannot be pending', invaded, (s) => (s.stack[0].step = 8)],
  ['"assaults" cannot be pending', choosing, (s) => s.stack.pop()],
  ['A1 has missed its assault', choosing, (s) => (s.stack[2] = fighting)],
  ['"ghost" to repulse', invaded, (s) => s.stack.push({ kind: 'repulse', units: ['ghost'] })],
  ['A1 has more castings than it began with', calm, set('A1', { castings: 13 })],
  ['A1 must be eliminated', calm, set('A1', { castings: 0 })],
  ['A1 must have sections', calm, set('A1', { sections: 1 })],
  ['D1 is both in a zone and out of it', calm, set('D1', { place: 'outside' })],
  ['A2 cannot be charging Z', calm, set('A2', { charging: 'Z' })],
  ['A1 cannot be of the garrison', invaded, set('A1', { place: 'garrison' })],
  ['A1 is in an enemy zone, but in no sector', invaded, set('A1', { sector: null })],
  ['D2 cannot be in sector 3', invaded, set('D2', { sector: 3 })],
  ['D3 cannot be in sector 2', invaded, set('D3', { sector: 2 })],
  ['Z does not have 2 sectors', calm, (s) => s.zones[0].control.pop()],
  ['more than 2 battalions', calm, set('D3', { place: 'garrison' })],
  ['more than 2 firing sections', calm, set('G', { sections: 3 })],
  ['more than 2 units attack a sector', stormed, set('A3', { sector: 1 })],
  ['units attack a sector of Z', stormed, set('A5', { charging: 'Z' })],
  ['only one side has sectors', calm, set('D1', { sector: 1 })],
  ['needs its sectors', invaded, set('D2', { sector: null })],
  ['with no troops in the zone', calm, (s) => (s.zones[0].control[0] = 'attacker')],
  ['D1 cannot have been given sector 9', choosing, (s) => (picks(s)[0].sector = 9)],
  ['D2 cannot have been given sector 1', choosing, (s) => picks(s).push({ unit: 'D2', sector: 1 })],
  ['A1 cannot have been given', choosing, (s) => picks(s).push({ unit: 'A1', sector: 2 })],
  ['D2 has been left without a sector', choosing, (s) => s.stack.at(-1).done.push('defender')],
];

it.each(BREAKAGES)('violations catches a state in which: %s', (report, sound, edit) => {
  const broken = JSON.parse(JSON.stringify(sound));
  edit(broken);
  expect(objectiveZones.violations(sound)).toEqual([]);
  expect(objectiveZones.violations(broken)).toContainEqual(expect.stringContaining(report));
  expect(objectiveZones.codecs.state.decode(broken)._tag).toBe('Left');
});

it('a view is refused if the rules could not run on it, but not for the picks that it hides', () => {
  const hidden = view(after(choosing, allocate('A1', 1), end('attacker')), 'defender');
  const decoded = (seen) => objectiveZones.codecs.view.decode(seen)._tag;
  expect(decoded(hidden)).toBe('Right');
  expect(decoded({ ...hidden, zones: [{ ...hidden.zones[0], id: 'Y' }] })).toBe('Left');
});
