import type { Leadership } from '../../model/names.js';
import type { ArmyList } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  ANY_FORMATION,
  army,
  BASES,
  cavalry,
  gunsOfEachWeight,
  horseOfEachWeight,
  infantry,
  LINE_OR_COLUMN,
  LINES_AGAINST_CAVALRY,
  MUSKET,
  NATIVE_AMERICANS,
  PRACTICES,
  sheetWith,
  SMOOTHBORE,
  type PeriodData,
} from '../standards.js';
import {
  COLUMN_IN_MELEE,
  GUESSED_LEADERS,
  LINE_AGAINST_CAVALRY,
  onLists,
  RABBLE_HEAVY_CAVALRY,
  ratedAsLight,
  reconstructed,
} from './notes.js';

const lightInfantry = infantry({ weapon: 'musket', traits: ['light'] });

const qualities = { grenadiers: 'crack', cossacks: 'raw', 'native-americans': 'raw' } as const;

/** Jaegers may skirmish in every army, beside the troops that its list names. */
const list = (commander: Leadership, officers: Leadership, changes: Partial<ArmyList> = {}) =>
  army(commander, officers, {
    qualities,
    ...changes,
    skirmishers: [...(changes.skirmishers ?? []), 'jaegers'],
  });

const prussian = { cavalry: LINE_OR_COLUMN };

/** Light infantry stands for Grenzers, Croats, Pandours, rangers, chasseurs and free corps. */
const armies = {
  austria: list('average', 'average', { skirmishers: ['light-infantry'] }),
  britain: list('average', 'average', { skirmishers: ['light-infantry', 'native-americans'] }),
  france: list('abysmal', 'poor', { skirmishers: ['light-infantry', 'native-americans'] }),
  'prussia-1756-59': list('exceptional', 'skilled', prussian),
  'prussia-1760-63': list('exceptional', 'average', prussian),
  'russia-1756-60': list('abysmal', 'poor', { skirmishers: ['cossacks'] }),
  'russia-1761-63': list('poor', 'average', { skirmishers: ['cossacks'] }),
  reichsarmee: list('abysmal', 'abysmal', { skirmishers: ['light-infantry'] }),
  saxony: list('poor', 'average'),
  sweden: list('poor', 'poor', { skirmishers: ['light-infantry'] }),
};

export const sevenYearsWar: PeriodData = {
  period: {
    title: 'Seven Years War, 1756–1763',
    sheet: sheetWith({ melee: { againstCavalry: LINES_AGAINST_CAVALRY } }),
    practices: { ...PRACTICES, interpenetration: 'own-arm' },
    weapons: { musket: MUSKET, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      grenadiers: infantry({ weapon: 'musket', immediateMelee: ANY_FORMATION }),
      'light-infantry': lightInfantry,
      jaegers: lightInfantry,
      'native-americans': NATIVE_AMERICANS,
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      cossacks: cavalry('light-cavalry', { immediateMelee: ANY_FORMATION }),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
    },
    armies,
  },
  provenance: [
    LINE_AGAINST_CAVALRY,
    COLUMN_IN_MELEE,
    reconstructed(
      'sheet/fire/firerIn/attack-column',
      'The playsheet has no entry for an attack column that fires, so it takes the Down 1 of the general rules.',
    ),
    RABBLE_HEAVY_CAVALRY,
    ...onLists(
      Object.keys(armies),
      `${GUESSED_LEADERS} Its skirmishers and columns are inferred from the order of the cells.`,
    ),
    ...ratedAsLight('cossacks'),
    reconstructed(
      'troops/jaegers/weapon',
      'The book does not say how jaegers are armed, and the playsheet has no bands for rifles. They are given muskets.',
    ),
  ],
};
