import { overlayOptions } from '../../../core/codec/patch.js';
import { RATINGS } from '../ratings.js';
import {
  army,
  BASES,
  cavalry,
  horseOfEachWeight,
  infantry,
  LINE,
  LINE_OR_COLUMN,
  rocketLike,
  rocketsOfEachWeight,
  type PeriodData,
} from '../standards.js';
import {
  COLONIAL_NOTES,
  COLONIAL_PRACTICES,
  COLONIAL_SHEET,
  FIELD_GUN,
  FIREARM,
  IMPERIAL_ARTILLERY,
  IMPERIAL_WEAPONS,
} from './colonial.js';
import { GUESSED_LEADERS, onLists, ratedAsLight, reconstructed } from './notes.js';

const MASS = ['mass'] as const;

const natal = { 'natal-infantry': 'raw', 'natal-horse': 'raw' } as const;

const imperial = {
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['infantry'],
  qualities: natal,
  imperial: true,
};

const armies = {
  britain: army('average', 'poor', {
    ...imperial,
    qualities: { ...natal, lancers: 'crack' },
    specialCards: ['rapid-fire'],
  }),
  'natal-native-contingent': army('poor', 'poor', { qualities: natal, imperial: true }),
  'colonial-horse': army('average', 'average', imperial),
  zulus: army('skilled', 'skilled', {
    infantry: MASS,
    cavalry: MASS,
    movementShift: 1,
    fireCards: { infantry: 1, artillery: 0 },
    specialCards: ['frenzied-charge'],
  }),
};

export const angloZuluWar: PeriodData = {
  period: {
    title: 'Anglo-Zulu War, 1879',
    sheet: overlayOptions(COLONIAL_SHEET, { melee: { circumstances: { 'throwing-spears': 1 } } }),
    practices: COLONIAL_PRACTICES,
    weapons: { ...IMPERIAL_WEAPONS, firearm: FIREARM, rocket: rocketLike(FIELD_GUN) },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'rifle' }),
      'natal-infantry': infantry({ weapon: 'firearm', formations: LINE, traits: ['native'] }),
      'zulu-warriors': infantry({
        move: 10,
        formations: MASS,
        immediateMelee: MASS,
        traits: ['native', 'frenzied', 'spear-thrower'],
      }),
      'zulu-riflemen': infantry({
        weapon: 'firearm',
        ratingModifier: -4,
        move: 10,
        formations: MASS,
        traits: ['native'],
      }),
      ...horseOfEachWeight({ weapon: 'rifle' }),
      lancers: cavalry('light-cavalry', { weapon: 'rifle', immediateMelee: LINE_OR_COLUMN }),
      'natal-horse': cavalry('light-cavalry', { formations: LINE, traits: ['native'] }),
      ...IMPERIAL_ARTILLERY,
      ...rocketsOfEachWeight(10),
    },
    armies,
  },
  provenance: [
    ...COLONIAL_NOTES,
    reconstructed(
      'weapons/rocket/bands',
      'Rockets are told to use smoothbore bands, which this playsheet lacks. They take those of its artillery.',
    ),
    reconstructed(
      'troops/natal-infantry/weapon',
      'The book does not say how the Natal Native Contingent is armed. It has firearms without Rapid Fire.',
    ),
    ...onLists(Object.keys(armies), GUESSED_LEADERS),
    ...['britain', 'colonial-horse'].map((id) =>
      reconstructed(
        `armies/${id}/cavalry`,
        'The rules of the period name line alone, but the list lets cavalry form attack column. The list is followed.',
      ),
    ),
    ...ratedAsLight('lancers', 'natal-horse'),
  ],
};
