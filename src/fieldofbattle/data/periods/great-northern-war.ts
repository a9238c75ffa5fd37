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
import {
  GUESSED_LEADERS,
  LINE_AGAINST_CAVALRY,
  onLists,
  RABBLE_HEAVY_CAVALRY,
  reconstructed,
} from './notes.js';

const shock = { immediateMelee: ANY_FORMATION };

const armies = {
  'russia-1700-08': army('abysmal', 'abysmal'),
  'russia-1708-21': army('poor', 'poor'),
  saxony: army('abysmal', 'poor'),
  poland: army('poor', 'poor', { troops: allOf(CAVALRY_TYPES, shock) }),
  sweden: army('skilled', 'skilled', { troops: allOf(['infantry', ...CAVALRY_TYPES], shock) }),
};

export const greatNorthernWar: PeriodData = {
  period: {
    title: 'Great Northern War, 1700–1721',
    sheet: sheetWith({ melee: { againstCavalry: LINES_AGAINST_CAVALRY } }),
    practices: { ...PRACTICES, narrowArcs: true, interpenetration: 'guns-only' },
    weapons: { musket: EARLY_MUSKET, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      ...horseOfEachWeight(),
      ...gunsOfEachWeight({ weapon: 'smoothbore', move: 6 }),
    },
    armies,
  },
  provenance: [
    LINE_AGAINST_CAVALRY,
    RABBLE_HEAVY_CAVALRY,
    ...onLists(Object.keys(armies), GUESSED_LEADERS),
    reconstructed(
      'armies/poland/troops',
      'One paragraph keeps immediate melee for the Swedes and another gives it to Polish cavalry too. The second is followed.',
    ),
  ],
};
