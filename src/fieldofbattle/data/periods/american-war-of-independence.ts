import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  BASES,
  cavalry,
  gunsOfEachWeight,
  infantry,
  LINES_AGAINST_CAVALRY,
  MUSKET,
  NATIVE_AMERICANS,
  PRACTICES,
  RIFLE,
  sheetWith,
  SMOOTHBORE,
  type PeriodData,
} from '../standards.js';
import {
  GUESSED_LEADERS,
  JAEGER_RIFLES,
  LINE_AGAINST_CAVALRY,
  onLists,
  RABBLE_HEAVY_CAVALRY,
} from './notes.js';

const riflemen = infantry({ weapon: 'rifle', traits: ['light', 'no-shock', 'no-bayonets'] });

const qualities = { militia: 'raw', 'native-americans': 'raw' } as const;

/** These may skirmish whichever army they serve. */
const skirmishers = ['rifles', 'jaegers', 'native-americans'];
const american = { skirmishers, qualities };

const troops = allOf(['infantry', 'light-infantry', 'rifles', 'jaegers'], {
  immediateMelee: ANY_FORMATION,
});

const armies = {
  'america-1775-76': army('poor', 'poor', american),
  'america-1777': army('average', 'average', american),
  'america-1778-83': army('average', 'average', american),
  britain: army('average', 'skilled', {
    skirmishers: ['light-infantry', ...skirmishers],
    troops,
    qualities,
  }),
  'german-states': army('poor', 'average', { skirmishers, troops }),
  france: army('average', 'skilled', { skirmishers, troops }),
};

export const americanWarOfIndependence: PeriodData = {
  period: {
    title: 'American War of Independence, 1775–1783',
    sheet: sheetWith({
      melee: { circumstances: { 'no-bayonets': -1 }, againstCavalry: LINES_AGAINST_CAVALRY },
    }),
    practices: PRACTICES,
    weapons: { musket: MUSKET, rifle: RIFLE, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket' }),
      'light-infantry': infantry({ weapon: 'musket', traits: ['light'] }),
      militia: infantry({ weapon: 'musket', traits: ['no-shock'] }),
      rifles: riflemen,
      jaegers: riflemen,
      'native-americans': NATIVE_AMERICANS,
      'light-cavalry': cavalry('light-cavalry', { immediateMelee: ANY_FORMATION }),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
    },
    armies,
  },
  provenance: [
    LINE_AGAINST_CAVALRY,
    JAEGER_RIFLES,
    RABBLE_HEAVY_CAVALRY,
    ...onLists(
      Object.keys(armies),
      `${GUESSED_LEADERS} Its skirmishers are inferred from the order of the cells.`,
    ),
  ],
};
