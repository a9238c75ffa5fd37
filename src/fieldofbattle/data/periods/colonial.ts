import type { Provenance } from '../../../core/ruleset.js';
import type { Practices, Weapon } from '../../model/period.js';
import { artillery, bands, gunsOfEachWeight, PRACTICES, sheetWith } from '../standards.js';
import { COLUMN_IN_MELEE, RABBLE_HEAVY_CAVALRY, reconstructed } from './notes.js';

/* What the wars in Zululand and the Sudan have in common. */

export const COLONIAL_SHEET = sheetWith({
  fire: { firerIn: { mass: -1 } },
  melee: { formation: { skirmish: -1 } },
  rally: { 'in-town': null },
});

export const COLONIAL_PRACTICES: Practices = {
  ...PRACTICES,
  interpenetration: 'not-mass',
  frenziedCharges: 3,
};

/** All small arms and machine guns have these bands. */
export const FIREARM: Weapon = { firesAs: 'infantry', bands: bands({ 8: 1, 12: 0, 16: -1 }) };

export const FIELD_GUN: Weapon = {
  firesAs: 'artillery',
  bands: bands({ 10: 1, 20: 0, 30: -1, 40: -2 }),
};

/** The imperial side's rifles, guns and early machine guns all use the Rapid Fire card. */
export const IMPERIAL_WEAPONS = {
  rifle: { ...FIREARM, rapid: true },
  'field-gun': { ...FIELD_GUN, rapid: true },
  'machine-gun': { ...FIREARM, rapid: true },
};

export const IMPERIAL_ARTILLERY = {
  ...gunsOfEachWeight({ weapon: 'field-gun', move: 10 }),
  'machine-gun': artillery('medium-artillery', { weapon: 'machine-gun', move: 10 }),
};

export const machineGunNote = (weapon: string): Provenance =>
  reconstructed(
    `weapons/${weapon}/firesAs`,
    'Machine guns have no row for the target’s formation. They use the infantry’s, whose bands they share.',
  );

export const COLONIAL_NOTES: readonly Provenance[] = [
  COLUMN_IN_MELEE,
  reconstructed(
    'sheet/fire/artilleryAt/attack-column',
    'The playsheet has no entry for guns that fire at an attack column, so they are Up 1 as in other periods.',
  ),
  reconstructed(
    'sheet/melee/againstCavalry',
    'The playsheet has no melee entry for a square, so it has no shift, even against cavalry.',
  ),
  machineGunNote('machine-gun'),
  RABBLE_HEAVY_CAVALRY,
];
