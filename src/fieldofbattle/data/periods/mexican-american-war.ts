import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  bands,
  BASES,
  cavalry,
  FOOT_GUN_TYPES,
  graded,
  GUN_TYPES,
  gunsOfEachWeight,
  horseArtillery,
  horseOfEachWeight,
  infantry,
  LINE_COLUMN_OR_SQUARE,
  LINE_OR_COLUMN,
  MUSKET,
  PRACTICES,
  RIFLE,
  sheetWith,
  SMOOTHBORE,
  SQUARES_AGAINST_CAVALRY,
  type PeriodData,
} from '../standards.js';
import { RABBLE_HEAVY_CAVALRY, reconstructed, SQUARE_AGAINST_CAVALRY } from './notes.js';

const formations = { infantry: LINE_COLUMN_OR_SQUARE, cavalry: LINE_OR_COLUMN };

export const mexicanAmericanWar: PeriodData = {
  period: {
    title: 'Mexican-American War, 1846–1848',
    sheet: sheetWith({ melee: { againstCavalry: SQUARES_AGAINST_CAVALRY } }),
    practices: PRACTICES,
    weapons: {
      musket: MUSKET,
      'mexican-musket': { firesAs: 'infantry', bands: bands({ 1: 1, 3: 0, 6: -1 }) },
      rifle: RIFLE,
      smoothbore: SMOOTHBORE,
      'mexican-smoothbore': {
        firesAs: 'artillery',
        bands: bands({ 3: 2, 6: 1, 10: 0, 20: -1, 30: -2 }),
      },
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      'light-infantry': infantry({ weapon: 'musket', traits: ['light'] }),
      rifles: infantry({ weapon: 'rifle', traits: ['light'] }),
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      'texas-rangers': cavalry('light-cavalry', { weapon: 'rifle', immediateMelee: ANY_FORMATION }),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
      'horse-artillery': horseArtillery('smoothbore'),
    },
    armies: {
      mexico: army('abysmal', 'abysmal', {
        ...formations,
        skirmishers: ['light-infantry'],
        qualities: graded('raw', 'infantry', ...GUN_TYPES),
        troops: {
          ...allOf(['infantry', 'light-infantry'], { weapon: 'mexican-musket' }),
          ...allOf(FOOT_GUN_TYPES, { weapon: 'mexican-smoothbore', traits: ['emplaced'] }),
          'horse-artillery': {
            weapon: 'mexican-smoothbore',
            traits: ['horse-artillery', 'emplaced'],
          },
        },
      }),
      'united-states': army('skilled', 'skilled', {
        ...formations,
        skirmishers: ['rifles', 'texas-rangers'],
        qualities: graded('crack', 'rifles', 'texas-rangers'),
        troops: {
          ...allOf(['infantry', 'light-infantry', 'rifles'], { immediateMelee: ANY_FORMATION }),
          ...allOf(GUN_TYPES, { ratingModifier: 6 }),
        },
      }),
    },
  },
  provenance: [
    SQUARE_AGAINST_CAVALRY,
    reconstructed(
      'troops/texas-rangers',
      'The book names Texas Rangers only as skirmishers. They are taken to be light cavalry with rifles.',
    ),
    RABBLE_HEAVY_CAVALRY,
  ],
};
