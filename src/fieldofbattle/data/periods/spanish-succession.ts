import type { Leadership } from '../../model/names.js';
import type { ArmyList } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  BASES,
  CAVALRY_TYPES,
  EARLY_MUSKET,
  gunsOfEachWeight,
  horseOfEachWeight,
  infantry,
  LINES_AGAINST_CAVALRY,
  PRACTICES,
  sheetWith,
  SMOOTHBORE,
  type PeriodData,
} from '../standards.js';
import { LINE_AGAINST_CAVALRY, RABBLE_HEAVY_CAVALRY } from './notes.js';

const list = (commander: Leadership, officers: Leadership, changes: Partial<ArmyList> = {}) =>
  army(commander, officers, { qualities: { grenadiers: 'crack' }, ...changes });

const shockCavalry = { troops: allOf(CAVALRY_TYPES, { immediateMelee: ANY_FORMATION }) };

export const spanishSuccession: PeriodData = {
  period: {
    title: 'War of the Spanish Succession, 1701–1714',
    sheet: sheetWith({ melee: { againstCavalry: LINES_AGAINST_CAVALRY } }),
    practices: { ...PRACTICES, narrowArcs: true, interpenetration: 'guns-only' },
    weapons: { musket: EARLY_MUSKET, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      grenadiers: infantry({ weapon: 'musket', immediateMelee: ANY_FORMATION }),
      ...horseOfEachWeight(),
      ...gunsOfEachWeight({ weapon: 'smoothbore', move: 6, traits: ['emplaced'] }),
    },
    armies: {
      austria: list('skilled', 'average'),
      bavaria: list('poor', 'poor'),
      britain: list('skilled', 'skilled', shockCavalry),
      denmark: list('poor', 'poor'),
      netherlands: list('poor', 'average', shockCavalry),
      france: list('poor', 'poor'),
      palatinate: list('poor', 'poor'),
      'piedmont-savoy': list('poor', 'poor'),
      prussia: list('poor', 'poor'),
      spain: list('poor', 'poor'),
    },
  },
  provenance: [LINE_AGAINST_CAVALRY, RABBLE_HEAVY_CAVALRY],
};
