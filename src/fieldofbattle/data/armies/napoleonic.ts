import type { Provenance } from '../../../core/ruleset.js';
import type { Formation, Leadership } from '../../model/names.js';
import type { ArmyList, Period } from '../../model/period.js';
import { GUESSED_LEADERS, INFERRED_LEADERS, onLists, reconstructed } from '../periods/notes.js';
import {
  allOf,
  army,
  LINE_COLUMN_OR_SQUARE,
  LINE_OR_COLUMN,
  LINE_OR_SQUARE,
} from '../standards.js';

type Nation = (
  commander: Leadership,
  officers: Leadership,
  changes?: Partial<ArmyList>,
) => ArmyList;

/** What a nation's lists have in common. Nearly all cavalry may form line or column. */
const nation =
  (infantry: readonly Formation[], skirmishers: string[], traits: Partial<ArmyList> = {}): Nation =>
  (commander, officers, changes) =>
    army(commander, officers, {
      infantry,
      cavalry: LINE_OR_COLUMN,
      skirmishers,
      ...traits,
      ...changes,
    });

const MASS_OR_LINE: readonly Formation[] = ['mass', 'line'];

const grandBattery = true;

const linesWith = (...skirmishers: string[]) => nation(LINE_OR_SQUARE, skirmishers);

const columnsWith = (...skirmishers: string[]) => nation(LINE_COLUMN_OR_SQUARE, skirmishers);

const french = nation(LINE_COLUMN_OR_SQUARE, ['light-infantry'], { grandBattery });

const british = nation(LINE_OR_SQUARE, ['rifles'], {
  qualities: { rifles: 'crack' },
  troops: {
    ...allOf(['infantry', 'light-infantry'], { immediateMelee: LINE_OR_COLUMN }),
    rifles: { immediateMelee: LINE_OR_COLUMN, weapon: 'baker-rifle' },
  },
});

const russian = nation(LINE_OR_SQUARE, ['jaegers', 'cossacks'], {
  grandBattery,
  troops: { jaegers: { weapon: 'musket' } },
  qualities: { cossacks: 'raw' },
});

/** §10.0 Caçadores are light infantry here, and Schützen are rifles. */
export const NAPOLEONIC_ARMIES: Period['armies'] = {
  'austria-1792-1808': linesWith('jaegers')('abysmal', 'abysmal'),
  'austria-1809-15': columnsWith('jaegers')('poor', 'poor', { grandBattery }),
  bavaria: columnsWith('jaegers')('poor', 'poor'),
  'britain-1798-1807': british('abysmal', 'poor'),
  'britain-1808-11': british('skilled', 'average', { grandBattery }),
  'britain-1812-15': british('exceptional', 'skilled', { grandBattery }),
  brunswick: linesWith('jaegers')('average', 'average'),
  denmark: columnsWith('jaegers')('abysmal', 'poor'),
  'dutch-belgian': columnsWith('light-infantry')('poor', 'poor'),

  'france-1792-1804': french('average', 'average'),
  'france-1805-06': french('exceptional', 'exceptional'),
  'france-1807-12': french('skilled', 'skilled'),
  'france-1813': french('average', 'poor'),
  'france-1814': french('skilled', 'average'),
  'france-1815': french('average', 'poor'),

  'german-states': columnsWith('jaegers')('poor', 'poor'),
  italy: columnsWith('light-infantry')('abysmal', 'abysmal', { grandBattery }),
  mamluks: army('abysmal', 'abysmal', { infantry: MASS_OR_LINE, cavalry: MASS_OR_LINE }),
  naples: columnsWith('light-infantry')('abysmal', 'abysmal'),
  ottomans: army('skilled', 'average', {
    infantry: MASS_OR_LINE,
    cavalry: MASS_OR_LINE,
    skirmishers: ['irregulars'],
  }),
  poland: columnsWith('light-infantry')('skilled', 'average'),
  'portugal-1800-11': columnsWith('light-infantry')('abysmal', 'abysmal'),
  'portugal-1812-15': linesWith('light-infantry')('average', 'average'),

  'prussia-1792-1807': linesWith('jaegers')('abysmal', 'abysmal'),
  'prussia-1808-15': columnsWith('jaegers', 'rifles')('average', 'average', { grandBattery }),
  'russia-1792-1811': russian('abysmal', 'abysmal'),
  'russia-1812-15': russian('average', 'average', { infantry: LINE_COLUMN_OR_SQUARE }),
  'saxony-1792-1809': linesWith('light-infantry', 'rifles')('abysmal', 'abysmal'),
  'saxony-1810-15': linesWith('light-infantry', 'rifles')('average', 'poor'),
  'spain-1800-10': linesWith('light-infantry')('abysmal', 'abysmal'),
  'spain-1811-15': linesWith('light-infantry')('average', 'poor'),
  sweden: linesWith('jaegers')('poor', 'poor'),

  'united-states-1812-13': linesWith('rifles')('abysmal', 'poor'),
  'united-states-1814-15': linesWith('rifles')('average', 'average'),
  'britain-war-of-1812': british('average', 'poor'),
  westphalia: columnsWith('light-infantry')('poor', 'poor'),
  wurttemberg: columnsWith('light-infantry')('poor', 'poor'),
};

export const NAPOLEONIC_ARMY_NOTES: readonly Provenance[] = [
  ...onLists(
    [
      'prussia-1792-1807',
      'prussia-1808-15',
      'russia-1792-1811',
      'russia-1812-15',
      'saxony-1792-1809',
      'saxony-1810-15',
      'spain-1800-10',
      'spain-1811-15',
      'sweden',
    ],
    `${GUESSED_LEADERS} Its formations, skirmishers and grand battery are inferred from the order of the cells.`,
  ),
  ...onLists(
    [
      'united-states-1812-13',
      'united-states-1814-15',
      'britain-war-of-1812',
      'westphalia',
      'wurttemberg',
    ],
    INFERRED_LEADERS,
  ),
  ...onLists(
    ['mamluks', 'ottomans', 'portugal-1800-11', 'portugal-1812-15'],
    'The formations are inferred: their cells survive mixed with those of the neighbouring lists.',
  ),
  ...['britain-1808-11', 'britain-1812-15'].map((id) =>
    reconstructed(
      `armies/${id}/grandBattery`,
      'The grand battery rests on the order of the cells, in a row that survives in pieces.',
    ),
  ),
];
