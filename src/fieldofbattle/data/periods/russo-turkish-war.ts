import { tabulate } from '../../../core/json.js';
import type { Trait } from '../../model/names.js';
import type { ArmyList } from '../../model/period.js';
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
  graded,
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

const repeaters = (percent: number) =>
  tabulate(CAVALRY_TYPES, () => ({ 'repeating-carbine': percent }));

const usual: Partial<ArmyList> = {
  infantry: LINE_OR_COLUMN,
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['rifles'],
  grandBattery: true,
  specialCards: ['rapid-fire'],
};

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
      grenadiers: foot('breechloading-rifle'),
      guards: foot('breechloading-rifle'),
      reserves: foot('breechloading-rifle'),
      militia: foot('muzzleloading-rifle'),
      'bashi-bazouks': foot('musket', 'native'),
      ...horseOfEachWeight({ weapon: 'carbine' }),
      cossacks: cavalry('light-cavalry', { weapon: 'carbine' }),
      circassians: irregularHorse,
      kurds: irregularHorse,
      ...lateArtillery('breechloading-gun'),
    },
    armies: {
      romania: army('poor', 'poor', {
        ...usual,
        troops: allOf(['infantry', 'rifles'], { weapon: 'muzzleloading-rifle' }),
        weaponShares: {
          infantry: { 'breechloading-rifle': 20 },
          rifles: { 'breechloading-rifle': 40 },
        },
      }),
      russia: army('average', 'average', {
        ...usual,
        qualities: { cossacks: 'raw', rifles: 'crack', grenadiers: 'crack', guards: 'elite' },
        weaponShares: {
          infantry: { 'muzzleloading-rifle': 50 },
          rifles: { 'muzzleloading-rifle': 20 },
          ...repeaters(20),
        },
      }),
      turkey: army('poor', 'average', {
        ...usual,
        skirmishers: ['bashi-bazouks', 'circassians', 'kurds'],
        qualities: {
          ...graded('rabble', 'militia', 'bashi-bazouks'),
          ...graded('raw', 'reserves', 'circassians', 'kurds'),
        },
        weaponShares: {
          reserves: { 'muzzleloading-rifle': 40 },
          militia: { 'breechloading-rifle': 20, musket: 30 },
          ...repeaters(70),
        },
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
      'The book gives no shares of weapons for Turkish regulars. They all have breechloaders.',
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
    ...ratedAsLight('cossacks', 'circassians', 'kurds'),
    LATE_HORSE_ARTILLERY,
  ],
};
