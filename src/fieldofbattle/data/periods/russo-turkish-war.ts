import type { Trait } from '../../model/names.js';
import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  bands,
  BASES,
  CARBINE,
  cavalry,
  CAVALRY_TYPES,
  horseOfEachWeight,
  infantry,
  lateArtillery,
  LINE_OR_COLUMN,
  MUSKET,
  PRACTICES,
  RIFLED_MUSKET,
  sheetWith,
  type PeriodData,
} from '../standards.js';
import {
  LATE_HORSE_ARTILLERY,
  RABBLE_HEAVY_CAVALRY,
  ratedAsLight,
  reconstructed,
} from './notes.js';

const foot = (weapon: string, ...traits: Trait[]) =>
  infantry({ weapon, immediateMelee: ANY_FORMATION, traits });

const irregularHorse = cavalry('light-cavalry', { weapon: 'carbine', traits: ['native'] });

const usual = {
  infantry: LINE_OR_COLUMN,
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['rifles'],
  grandBattery: true,
};

/** The book gives each army a share of each weapon. A type has the commonest here. */
export const russoTurkishWar: PeriodData = {
  period: {
    title: 'Russo-Turkish War, 1877',
    sheet: sheetWith({ melee: { formation: { skirmish: -1 } } }),
    practices: PRACTICES,
    weapons: {
      'breechloading-rifle': { ...RIFLED_MUSKET, rapid: true },
      'muzzleloading-rifle': { firesAs: 'infantry', bands: bands({ 4: 1, 8: 0, 10: -1 }) },
      musket: MUSKET,
      carbine: CARBINE,
      'repeating-carbine': { ...CARBINE, rapid: true, repeating: true },
      'breechloading-gun': {
        firesAs: 'artillery',
        bands: bands({ 6: 1, 18: 0, 24: -1, 36: -2 }),
        rapid: true,
      },
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: foot('breechloading-rifle'),
      rifles: foot('breechloading-rifle', 'light'),
      militia: foot('muzzleloading-rifle'),
      'bashi-bazouks': foot('musket', 'native'),
      ...horseOfEachWeight({ weapon: 'carbine' }),
      circassians: irregularHorse,
      kurds: irregularHorse,
      ...lateArtillery('breechloading-gun'),
    },
    armies: {
      romania: army('poor', 'poor', {
        ...usual,
        troops: allOf(['infantry', 'rifles'], { weapon: 'muzzleloading-rifle' }),
      }),
      russia: army('average', 'average', usual),
      turkey: army('poor', 'average', {
        ...usual,
        skirmishers: ['bashi-bazouks', 'circassians', 'kurds'],
        troops: allOf(CAVALRY_TYPES, { weapon: 'repeating-carbine' }),
      }),
    },
  },
  provenance: [
    ...['carbine', 'repeating-carbine'].map((id) =>
      reconstructed(
        `weapons/${id}/bands`,
        'The playsheet has no bands for carbines, so they take those of the American Civil War.',
      ),
    ),
    reconstructed(
      'troops/infantry/weapon',
      'Each type has its commonest weapon. Half the Russian line has breechloaders, and the book omits Turkish regulars: both are given them.',
    ),
    ...['bashi-bazouks', 'circassians', 'kurds'].map((id) =>
      reconstructed(
        `troops/${id}`,
        'The book names these irregulars, but gives neither their arm nor their weapon.',
      ),
    ),
    ...['romania', 'turkey'].map((id) =>
      reconstructed(
        `armies/${id}/infantry`,
        'The list shows line alone, but the rules of the period let all infantry form attack column. The rules are followed.',
      ),
    ),
    RABBLE_HEAVY_CAVALRY,
    ...ratedAsLight('circassians', 'kurds'),
    LATE_HORSE_ARTILLERY,
  ],
};
