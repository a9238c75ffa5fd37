import { NAPOLEONIC_ARMIES, NAPOLEONIC_ARMY_NOTES } from '../armies/napoleonic.js';
import { RATINGS } from '../ratings.js';
import {
  ANY_FORMATION,
  BASES,
  cavalry,
  gunsOfEachWeight,
  horseArtillery,
  horseOfEachWeight,
  infantry,
  MUSKET,
  PRACTICES,
  RIFLE,
  rocketLike,
  rocketsOfEachWeight,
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

const immediateMelee = ['attack-column'] as const;

export const napoleonic: PeriodData = {
  period: {
    title: 'Napoleonic Wars, 1792–1815',
    sheet: sheetWith({
      fire: { firerIn: { mass: -2 } },
      melee: { againstCavalry: SQUARES_AGAINST_CAVALRY },
    }),
    practices: PRACTICES,
    weapons: {
      musket: MUSKET,
      rifle: RIFLE,
      'baker-rifle': { ...RIFLE, closeOrder: MUSKET.bands },
      smoothbore: SMOOTHBORE,
      rocket: rocketLike(SMOOTHBORE),
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'musket', immediateMelee }),
      'light-infantry': infantry({ weapon: 'musket', immediateMelee, traits: ['light'] }),
      rifles: infantry({ weapon: 'rifle', immediateMelee, traits: ['light'] }),
      jaegers: infantry({ weapon: 'rifle', immediateMelee, traits: ['light'] }),
      irregulars: infantry({ weapon: 'musket', immediateMelee, traits: ['native'] }),
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      cossacks: cavalry('light-cavalry', { immediateMelee: ANY_FORMATION }),
      ...gunsOfEachWeight({ weapon: 'smoothbore' }),
      'horse-artillery': horseArtillery('smoothbore'),
      ...rocketsOfEachWeight(8),
    },
    armies: NAPOLEONIC_ARMIES,
  },
  provenance: [
    SQUARE_AGAINST_CAVALRY,
    reconstructed(
      'sheet/fire/firerIn/mass',
      'The playsheet has no entries for mass. Down 2 when it fires is taken from the Anglo-Sikh Wars.',
    ),
    reconstructed(
      'sheet/fire/artilleryAt/mass',
      'The playsheet has no entries for mass. Up 1 for guns that fire at it is taken from the Anglo-Sikh Wars.',
    ),
    reconstructed(
      'troops/jaegers/weapon',
      'The book does not say how jaegers are armed. They are given rifles, and the Russians muskets.',
    ),
    RABBLE_HEAVY_CAVALRY,
    ...NAPOLEONIC_ARMY_NOTES,
    ...ratedAsLight('cossacks'),
  ],
};
