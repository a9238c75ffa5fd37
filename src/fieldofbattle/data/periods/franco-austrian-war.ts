import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  bands,
  BASES,
  GUN_TYPES,
  horseOfEachWeight,
  infantry,
  lateArtillery,
  LINE,
  LINE_OR_COLUMN,
  PRACTICES,
  RIFLED_MUSKET,
  SHEET,
  type PeriodData,
} from '../standards.js';
import { LATE_HORSE_ARTILLERY, RABBLE_HEAVY_CAVALRY, reconstructed } from './notes.js';

const lightInfantry = infantry({ weapon: 'rifle', traits: ['light'] });

const usual = { infantry: LINE_OR_COLUMN, cavalry: LINE_OR_COLUMN, grandBattery: true };

export const francoAustrianWar: PeriodData = {
  period: {
    title: 'Franco-Austrian War, 1859',
    sheet: SHEET,
    practices: PRACTICES,
    weapons: {
      rifle: RIFLED_MUSKET,
      smoothbore: { firesAs: 'artillery', bands: bands({ 3: 1, 6: 0, 12: -1, 24: -2 }) },
      'rifled-gun': { firesAs: 'artillery', bands: bands({ 4: 1, 8: 0, 16: -1, 32: -2 }) },
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'rifle' }),
      'light-infantry': lightInfantry,
      jaegers: lightInfantry,
      chasseurs: lightInfantry,
      zouaves: lightInfantry,
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      ...lateArtillery('smoothbore'),
    },
    armies: {
      austria: army('poor', 'average', {
        ...usual,
        infantry: LINE,
        skirmishers: ['jaegers'],
        qualities: { jaegers: 'crack' },
      }),
      france: army('skilled', 'skilled', {
        ...usual,
        skirmishers: ['chasseurs', 'zouaves'],
        qualities: { chasseurs: 'crack', zouaves: 'crack' },
        troops: {
          ...allOf(['infantry', 'light-infantry', 'chasseurs', 'zouaves'], {
            immediateMelee: ANY_FORMATION,
          }),
          ...allOf(GUN_TYPES, { weapon: 'rifled-gun' }),
        },
      }),
      piedmont: army('average', 'skilled', { ...usual, skirmishers: ['light-infantry'] }),
    },
  },
  provenance: [
    reconstructed(
      'sheet/melee/formation/skirmish',
      'The playsheet has no melee entry for skirmishers, so they are Down 2 as in the wars before and after.',
    ),
    reconstructed(
      'armies/piedmont',
      'The playsheet has no bands for the guns of Piedmont, so they take those of the Austrian smoothbores.',
    ),
    RABBLE_HEAVY_CAVALRY,
    LATE_HORSE_ARTILLERY,
  ],
};
