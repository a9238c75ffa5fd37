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
      austria: army('skilled', 'average'),
      bavaria: army('poor', 'poor'),
      britain: army('skilled', 'skilled', shockCavalry),
      denmark: army('poor', 'poor'),
      netherlands: army('poor', 'average', shockCavalry),
      france: army('poor', 'poor'),
      palatinate: army('poor', 'poor'),
      'piedmont-savoy': army('poor', 'poor'),
      prussia: army('poor', 'poor'),
      spain: army('poor', 'poor'),
    },
  },
  provenance: [LINE_AGAINST_CAVALRY, RABBLE_HEAVY_CAVALRY],
};
