import type { ArmyList } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  artillery,
  BASES,
  cavalry,
  CAVALRY_TYPES,
  FOOT_GUN_TYPES,
  GUNBOAT_BASES,
  gunboats,
  horseOfEachWeight,
  infantry,
  LINE,
  LINE_OR_COLUMN,
  LINE_OR_SQUARE,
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
  machineGunNote,
} from './colonial.js';
import { GUNBOAT_NOTES, INFERRED_LEADERS, onLists, ratedAsLight, reconstructed } from './notes.js';

const MASS = ['mass'] as const;

const mahdist: Partial<ArmyList> = {
  infantry: MASS,
  cavalry: MASS,
  movementShift: 1,
  fireCards: { infantry: 2, artillery: 2 },
  specialCards: ['frenzied-charge'],
  qualities: { 'mahdist-riflemen': 'raw' },
  troops: allOf(FOOT_GUN_TYPES, { weapon: 'mahdist-gun' }),
};

const imperial = { infantry: LINE_OR_SQUARE, cavalry: LINE_OR_COLUMN, imperial: true };

/** Only in British armies may cavalry dismount, and so only there has it a weapon. */
const british: Partial<ArmyList> = {
  ...imperial,
  skirmishers: ['infantry'],
  specialCards: ['rapid-fire'],
  troops: {
    ...allOf(CAVALRY_TYPES, { weapon: 'rifle', immediateMelee: ANY_FORMATION }),
    'egyptian-cavalry': { weapon: 'rifle' },
  },
};

/** Maxims came only with the last campaign. */
const limits = { maxim: 0 };

const armies = {
  'mahdists-west-1881-89': army('poor', 'poor', mahdist),
  'mahdists-east-1881-89': army('poor', 'poor', mahdist),
  'mahdists-1890-99': army('abysmal', 'poor', mahdist),
  'egypt-1881-85': army('abysmal', 'abysmal', {
    ...imperial,
    limits,
    qualities: { irregulars: 'raw' },
  }),
  'britain-1884-85': army('average', 'average', { ...british, limits }),
  'britain-1885-99': army('skilled', 'skilled', british),
};

export const angloSudanWar: PeriodData = {
  period: {
    title: 'Anglo-Sudan War, 1881–1899',
    sheet: COLONIAL_SHEET,
    practices: COLONIAL_PRACTICES,
    weapons: {
      ...IMPERIAL_WEAPONS,
      maxim: { ...FIREARM, rapid: true, repeating: true },
      firearm: FIREARM,
      'mahdist-gun': FIELD_GUN,
    },
    bases: { ...BASES, ...GUNBOAT_BASES },
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'rifle' }),
      irregulars: infantry({ weapon: 'firearm', traits: ['native'] }),
      'mahdist-warriors': infantry({
        move: 10,
        formations: MASS,
        immediateMelee: MASS,
        traits: ['native', 'frenzied'],
      }),
      'mahdist-riflemen': infantry({
        weapon: 'firearm',
        ratingModifier: -2,
        move: 10,
        formations: LINE,
        immediateMelee: LINE,
        traits: ['native'],
      }),
      ...horseOfEachWeight(),
      'egyptian-cavalry': cavalry('light-cavalry'),
      'mahdist-cavalry': cavalry('light-cavalry', {
        formations: MASS,
        traits: ['native', 'frenzied'],
      }),
      ...IMPERIAL_ARTILLERY,
      maxim: artillery('heavy-artillery', { weapon: 'maxim', move: 10 }),
      ...gunboats('field-gun'),
    },
    armies,
  },
  provenance: [
    ...COLONIAL_NOTES,
    machineGunNote('maxim'),
    reconstructed(
      'weapons/machine-gun',
      'One paragraph gives Rolling Fire to all machine guns and another to Maxims alone. The second is followed.',
    ),
    reconstructed(
      'troops/mahdist-cavalry',
      'The playsheet gives immediate melee to all cavalry, and the rules to the British alone. The rules are followed.',
    ),
    ...GUNBOAT_NOTES,
    ...onLists(Object.keys(armies), INFERRED_LEADERS),
    ...ratedAsLight('egyptian-cavalry', 'mahdist-cavalry'),
  ],
};
