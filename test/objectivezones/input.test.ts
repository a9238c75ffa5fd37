import { describe, expect, it } from 'vitest';
import {
  assessBombardment,
  assessSectorFight,
  breaksWheel,
  zoneProfile,
  exitTurn,
  garrisonFire,
  generateLayout,
  moraleCheck,
  movementLimits,
  objectiveZones,
  openSectors,
  quarterTroops,
  resolveBombardment,
  resolveSectorFight,
  terrainEffect,
  validateLayout,
} from '../../src/objectivezones/index.js';
import { hits, INSIDE, options, position, zone } from './positions.js';

describe('options', () => {
  it.each([
    ['/zones/0/class', options('G', {})],
    ['/zones/0/capacity: expected 2 to 3 for class E', options('E', {})],
    ['/zones/0/capacity: expected 2 for class C', options({ class: 'C', capacity: 3 }, {})],
    ['/zones/0/adjoins', options({ class: 'C', adjoins: ['Y'] }, {})],
    [
      '/zones/0/roads',
      options(
        [
          { id: 'Z', class: 'C', roads: ['Y'] },
          { id: 'Y', class: 'C' },
        ],
        {},
      ),
    ],
    ['at least one must be an objective', options({ class: 'C', objective: false }, {})],
    ['"outside" names two things', options([{ id: 'outside', class: 'C' }], {})],
    ['"Z" names two things', options('C', { Z: {} })],
    ['/units/0/zone', options('C', { D1: { zone: 'Y' } })],
    ['/units/0/charging', options('C', { A1: { charging: 'Y' } })],
    ['/units/0/castings', options('C', { A1: { castings: 0 } })],
    ['"castings"', options('C', { A1: { casting: 3 } })],
    ['only artillery has sections', options('C', { A1: { sections: 2 } })],
    ['"as" and "sector" need a "zone"', options('C', { D1: { as: 'garrison' } })],
    ['more than 1 battalions', options('B', { D1: INSIDE, D2: { ...INSIDE, as: 'garrison' } })],
    ['A1 is in an enemy zone, but in no sector', options('C', { A1: INSIDE })],
    [
      '/position/toMove: both sides act at once',
      options('C', {}, { phase: 'combat', toMove: 'attacker' }),
    ],
    ['/position/turn: the last turn is 20', options('C', {}, { turn: 21 })],
    [
      '/tables/intensity: expected rising numbers',
      options('C', {}, { tables: { intensity: [1, 9, 5] } }),
    ],
    [
      '/tables/classes/C/capacity',
      options('C', {}, { tables: { classes: { C: { capacity: [3, 2] } } } }),
    ],
    ['"repulse"', options('C', {}, { optionalRules: { repluse: true } })],
  ])('are refused with: %s', (text, given) => {
    expect(objectiveZones.setup(given, 1).left).toMatchObject({
      code: 'invalid-options',
      message: expect.stringContaining(text),
    });
  });

  it('take a class in any letter case, and a change to a table', () => {
    const state = position('c', {}, { tables: { classes: { C: { capacity: [3, 3] } } } });
    expect(zone(state).control).toHaveLength(3);
  });

  it('leave out of the provenance a table that they replace', () => {
    const paths = (tables) =>
      objectiveZones.provenance(position('C', { D1: {} }, { tables })).map(({ path }) => path);
    expect(paths({})).toContain('/tables/intensity');
    expect(paths({ intensity: [1, 5, 10, 20] })).not.toContain('/tables/intensity');
  });

  it('own up to the time to hold, unless they give it', () => {
    const { zones, units } = Object.values(objectiveZones.scenarios)[0].options;
    const paths = (more) =>
      objectiveZones
        .provenance(objectiveZones.setup({ zones, units, ...more }, 1).right)
        .map(({ path }) => path);
    expect(paths({})).toContain('/holdFor');
    expect(paths({ holdFor: 3 })).not.toContain('/holdFor');
  });
});

describe('a host’s questions', () => {
  const village = { zone: { class: 'C' } };
  const foot = (count, more = {}) => Array(count).fill({ grade: 'trained', castings: 12, ...more });
  const melee = { ...village, attackers: foot(1), defenders: foot(1) };
  const holder = { ...village, side: 'holder', role: 'garrison' };

  it.each([
    ['/zone/capacity', zoneProfile, { zone: { class: 'fort' } }],
    ['/tables/attrition', zoneProfile, { ...village, tables: { attrition: -1 } }],
    ['/turn', exitTurn, { ...village, turn: 1.5 }],
    [
      '/units/0/sections',
      quarterTroops,
      { ...village, units: [{ id: 'a', arm: 'infantry', sections: 2 }] },
    ],
    ['/invaded', movementLimits, { ...village, arm: 'infantry', engaged: true, invaded: false }],
    ['/sectors', openSectors, { ...holder, sectors: [{}] }],
    ['/from', openSectors, { ...holder, from: 3 }],
    ['/from', openSectors, { ...village, side: 'assailant', role: 'support', from: 1 }],
    ['/role', openSectors, { ...holder, role: 'support' }],
    ['/phase', garrisonFire, { ...village, phase: 'combat', sections: 1 }],
    ['/dice', assessBombardment, { ...village, dice: NaN, occupants: 'garrison' }],
    ['/defenders', assessSectorFight, { ...melee, defenders: [] }],
    ['/defenders', assessSectorFight, { ...melee, defenders: foot(3) }],
    ['/garrisonSections', assessSectorFight, { ...melee, garrisonSections: 3 }],
    ['/attackers', assessSectorFight, { ...melee, attackers: foot(1, { garrison: true }) }],
    [
      '/attackers',
      assessSectorFight,
      { ...melee, zone: { class: 'fort', capacity: 6 }, attackers: foot(3) },
    ],
    ['/attackers', assessSectorFight, { ...melee, attackers: foot(100) }],
    [
      '/fullCastings',
      moraleCheck,
      { cause: 'lost-melee', grade: 'raw', castings: 5, fullCastings: 4 },
    ],
    ['/fullCastings', moraleCheck, { cause: 'artillery-casualty', grade: 'raw', castings: 5 }],
    ['/terrain', terrainEffect, { terrain: 'lava', troops: 'wagon' }],
    ['', breaksWheel, 10],
    ['/width', generateLayout, { geography: 'rough', seed: 1, width: 10 }],
    ['/seed', generateLayout, { geography: 'rough', seed: NaN }],
    [
      '/features/0/path',
      validateLayout,
      { geography: 'rough', width: 900, depth: 900, features: [{ kind: 'road', path: [] }] },
    ],
  ])('are refused at "%s", and so is junk', (path, ask, question) => {
    expect(ask(question).left).toMatchObject({ code: 'invalid-options', details: { path } });
    for (const junk of [undefined, null, 'C', [], {}])
      expect(ask(junk).left.code).toBe('invalid-options');
  });

  it('are refused with too few digits, or one that no d10 shows', () => {
    const shot = { ...village, dice: 3, occupants: 'garrison' };
    expect(resolveBombardment(shot, [0]).left).toMatchObject({
      code: 'invalid-faces',
      message: 'This takes 2 dice, not 1.',
    });
    expect(resolveBombardment(shot, [0, 10]).left.code).toBe('invalid-faces');
    expect(resolveSectorFight(melee, hits(0, 5), undefined).left.code).toBe('invalid-faces');
  });
});
