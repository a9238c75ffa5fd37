import type { Leadership } from '../../model/names.js';
import type { Weapon } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  ANY_FORMATION,
  army,
  artillery,
  bands,
  BASES,
  CARBINE,
  cavalry,
  GUNBOAT_BASES,
  gunboats,
  infantry,
  lateArtillery,
  LINE_OR_COLUMN,
  MUSKET,
  PRACTICES,
  RIFLED_MUSKET,
  SHEET,
  type PeriodData,
} from '../standards.js';
import {
  GUNBOAT_NOTES,
  LATE_HORSE_ARTILLERY,
  RABBLE_HEAVY_CAVALRY,
  reconstructed,
} from './notes.js';

const immediateMelee = ANY_FORMATION;

const RIFLED_GUN: Weapon = { firesAs: 'artillery', bands: bands({ 8: 1, 18: 0, 24: -1, 36: -2 }) };

const horse = (weapon: string) =>
  cavalry('light-cavalry', { weapon, integrity: 3, immediateMelee });

const list = (commander: Leadership, officers: Leadership) =>
  army(commander, officers, {
    infantry: LINE_OR_COLUMN,
    cavalry: LINE_OR_COLUMN,
    skirmishers: ['infantry'],
    grandBattery: true,
  });

export const americanCivilWar: PeriodData = {
  period: {
    title: 'American Civil War, 1861–1865',
    sheet: SHEET,
    practices: PRACTICES,
    weapons: {
      musket: MUSKET,
      rifle: RIFLED_MUSKET,
      'breechloading-rifle': { ...RIFLED_MUSKET, rapid: true },
      'repeating-rifle': { ...RIFLED_MUSKET, rapid: true, repeating: true },
      carbine: CARBINE,
      'breechloading-carbine': { ...CARBINE, rapid: true },
      'repeating-carbine': { ...CARBINE, rapid: true, repeating: true },
      smoothbore: { firesAs: 'artillery', bands: bands({ 4: 2, 8: 1, 14: 0, 20: -1, 28: -2 }) },
      'rifled-gun': RIFLED_GUN,
      'breechloading-gun': { ...RIFLED_GUN, rapid: true },
    },
    bases: { ...BASES, ...GUNBOAT_BASES },
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'rifle', immediateMelee }),
      'light-cavalry': horse('carbine'),
      'mounted-infantry': horse('rifle'),
      ...lateArtillery('smoothbore'),
      'rifled-artillery': artillery('medium-artillery', { weapon: 'rifled-gun', move: 10 }),
      ...gunboats('smoothbore'),
    },
    armies: {
      'confederate-east-1861-62': list('exceptional', 'skilled'),
      'federal-east-1861-62': list('exceptional', 'exceptional'),
      'confederate-west-1861-62': list('poor', 'poor'),
      'federal-west-1861-62': list('average', 'poor'),
      'confederate-east-1863': list('exceptional', 'skilled'),
      'federal-east-1863': list('skilled', 'skilled'),
      'confederate-west-1863': list('poor', 'average'),
      'federal-west-1863': list('skilled', 'skilled'),
      'confederate-east-1864-65': list('skilled', 'average'),
      'federal-east-1864-65': list('exceptional', 'skilled'),
      'confederate-west-1864-65': list('poor', 'poor'),
      'federal-west-1864-65': list('skilled', 'skilled'),
    },
  },
  provenance: [
    reconstructed(
      'armies/federal-east-1861-62',
      'The Leadership Qualities follow the order of the cells, but are so high for this army that the cells may be out of order or misprinted.',
    ),
    ...GUNBOAT_NOTES,
    RABBLE_HEAVY_CAVALRY,
    LATE_HORSE_ARTILLERY,
  ],
};
