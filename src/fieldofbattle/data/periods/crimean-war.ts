import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  BASES,
  cavalry,
  horseOfEachWeight,
  infantry,
  lateArtillery,
  LINE_COLUMN_OR_SQUARE,
  LINE_OR_COLUMN,
  LINE_OR_SQUARE,
  MUSKET,
  PRACTICES,
  RIFLED_MUSKET,
  SHEET,
  SMOOTHBORE,
  type PeriodData,
} from '../standards.js';
import {
  LATE_HORSE_ARTILLERY,
  RABBLE_HEAVY_CAVALRY,
  ratedAsLight,
  reconstructed,
} from './notes.js';

const shock = { immediateMelee: ANY_FORMATION };

const riflemen = infantry({ weapon: 'rifle', traits: ['light'] });

const usual = { infantry: LINE_COLUMN_OR_SQUARE, cavalry: LINE_OR_COLUMN, grandBattery: true };

export const crimeanWar: PeriodData = {
  period: {
    title: 'Crimean War, 1853–1856',
    sheet: SHEET,
    practices: PRACTICES,
    weapons: { musket: MUSKET, rifle: RIFLED_MUSKET, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      rifles: riflemen,
      chasseurs: riflemen,
      zouaves: riflemen,
      jaegers: infantry({ weapon: 'musket', traits: ['light'] }),
      albanians: infantry({ weapon: 'musket', traits: ['native'] }),
      ...horseOfEachWeight(shock),
      cossacks: cavalry('light-cavalry', shock),
      ...lateArtillery('smoothbore'),
    },
    armies: {
      britain: army('abysmal', 'poor', {
        ...usual,
        infantry: LINE_OR_SQUARE,
        skirmishers: ['rifles'],
        qualities: { rifles: 'crack' },
        troops: { infantry: { weapon: 'rifle' } },
      }),
      france: army('average', 'skilled', {
        ...usual,
        skirmishers: ['chasseurs', 'zouaves'],
        qualities: { chasseurs: 'crack', zouaves: 'crack' },
        troops: allOf(['infantry', 'rifles', 'chasseurs', 'zouaves'], shock),
      }),
      russia: army('poor', 'poor', {
        ...usual,
        skirmishers: ['jaegers', 'cossacks'],
        qualities: { cossacks: 'raw' },
        troops: allOf(['infantry', 'rifles', 'jaegers'], shock),
      }),
      turkey: army('poor', 'poor', { ...usual, skirmishers: ['albanians'] }),
    },
  },
  provenance: [
    reconstructed(
      'sheet/fire/firerIn/square',
      'The playsheet has the square only as a target. It fires Down 1, as in other periods, and has no shift in melee.',
    ),
    reconstructed(
      'troops/infantry/weapon',
      'The book does not say who has rifles. British infantry, rifles, chasseurs and zouaves are given them, and the rest muskets.',
    ),
    RABBLE_HEAVY_CAVALRY,
    ...ratedAsLight('cossacks'),
    LATE_HORSE_ARTILLERY,
  ],
};
