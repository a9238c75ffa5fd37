import { RATINGS } from '../ratings.js';
import {
  ANY_FORMATION,
  army,
  BASES,
  gunsOfEachWeight,
  horseOfEachWeight,
  infantry,
  LINES_AGAINST_CAVALRY,
  MUSKET,
  PRACTICES,
  sheetWith,
  SMOOTHBORE,
  type PeriodData,
} from '../standards.js';
import { INFERRED_LEADERS, LINE_AGAINST_CAVALRY, onLists, RABBLE_HEAVY_CAVALRY } from './notes.js';

const armies = {
  britain: army('abysmal', 'average'),
  jacobites: army('poor', 'poor', { specialCards: ['frenzied-charge'] }),
};

export const jacobiteRebellion: PeriodData = {
  period: {
    title: 'Jacobite Rebellion, 1745–1746',
    sheet: sheetWith({
      fire: { circumstances: { highlanders: -1 } },
      melee: { againstCavalry: LINES_AGAINST_CAVALRY },
    }),
    practices: { ...PRACTICES, interpenetration: 'own-arm', frenziedCharges: 1 },
    weapons: { musket: MUSKET, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      highlanders: infantry({
        weapon: 'musket',
        immediateMelee: ANY_FORMATION,
        traits: ['highlander', 'frenzied'],
      }),
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
    },
    armies,
  },
  provenance: [
    LINE_AGAINST_CAVALRY,
    RABBLE_HEAVY_CAVALRY,
    ...onLists(Object.keys(armies), INFERRED_LEADERS),
  ],
};
