import { RATINGS } from '../ratings.js';
import {
  ANY_FORMATION,
  army,
  BASES,
  cavalry,
  graded,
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
import {
  RABBLE_HEAVY_CAVALRY,
  ratedAsLight,
  reconstructed,
  SQUARE_AGAINST_CAVALRY,
} from './notes.js';

const immediateMelee = ANY_FORMATION;

const irregular = { formations: ['mass'], traits: ['native'] } as const;

const levies = graded('raw', 'irregular-infantry', 'irregular-cavalry');

export const angloSikhWars: PeriodData = {
  period: {
    title: 'Anglo-Sikh Wars, 1845–1846 and 1848–1849',
    sheet: sheetWith({
      fire: { firerIn: { mass: -2 } },
      melee: { againstCavalry: SQUARES_AGAINST_CAVALRY },
    }),
    practices: PRACTICES,
    weapons: { musket: MUSKET, rifle: RIFLE, smoothbore: SMOOTHBORE },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket', immediateMelee }),
      rifles: infantry({ weapon: 'rifle', immediateMelee, traits: ['light'] }),
      'sepoy-infantry': infantry({ weapon: 'musket' }),
      'irregular-infantry': infantry({ weapon: 'musket', ...irregular }),
      ...horseOfEachWeight({ immediateMelee }),
      'sepoy-cavalry': cavalry('light-cavalry'),
      'irregular-cavalry': cavalry('light-cavalry', irregular),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
      'horse-artillery': horseArtillery('smoothbore'),
    },
    armies: {
      'east-india-company': army('skilled', 'skilled', {
        infantry: LINE_COLUMN_OR_SQUARE,
        cavalry: LINE_OR_COLUMN,
        skirmishers: ['rifles'],
        qualities: { ...levies, rifles: 'crack' },
      }),
      sikhs: army('abysmal', 'abysmal', {
        infantry: [...LINE_COLUMN_OR_SQUARE, 'mass'],
        cavalry: [...LINE_OR_COLUMN, 'mass'],
        qualities: levies,
      }),
    },
  },
  provenance: [
    SQUARE_AGAINST_CAVALRY,
    reconstructed(
      'sheet/fire/firerIn/mass',
      'Down 2 for a mass that fires rests on the order of the cells. It may be Down 1.',
    ),
    reconstructed(
      'weapons/rifle/bands',
      'The playsheet has no bands for rifles, so they take those of the Napoleonic Wars.',
    ),
    RABBLE_HEAVY_CAVALRY,
    ...ratedAsLight('sepoy-cavalry', 'irregular-cavalry'),
  ],
};
