import type { ArmyList, TroopType } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  artillery,
  bands,
  BASES,
  graded,
  GUN_TYPES,
  horseOfEachWeight,
  infantry,
  lateArtillery,
  LINE_OR_COLUMN,
  NEEDLEGUN,
  PRACTICES,
  RIFLED_MUSKET,
  sheetWith,
  type PeriodData,
} from '../standards.js';
import {
  COLUMN_IN_MELEE,
  INFERRED_LEADERS,
  LATE_HORSE_ARTILLERY,
  onLists,
  RABBLE_HEAVY_CAVALRY,
  reconstructed,
} from './notes.js';

const lightInfantry = infantry({ weapon: 'chassepot', traits: ['light'] });

const shockInfantry = infantry({ weapon: 'chassepot', immediateMelee: ANY_FORMATION });

const french: Partial<ArmyList> = {
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['chasseurs'],
  grandBattery: true,
  qualities: graded('crack', 'chasseurs', 'turcos', 'zouaves'),
  specialCards: ['rapid-fire'],
};

const german = (foot: Partial<TroopType>): Partial<ArmyList> => ({
  infantry: ['company-column', 'line'],
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['jaegers'],
  grandBattery: true,
  qualities: { jaegers: 'crack' },
  troops: {
    ...allOf(['infantry', 'jaegers'], foot),
    ...allOf(GUN_TYPES, { weapon: 'krupp' }),
  },
});

const armies = {
  bavaria: army('average', 'poor', german({ weapon: 'podewils' })),
  'imperial-france': army('abysmal', 'average', french),
  'republican-france': army('poor', 'average', french),
  prussia: army('exceptional', 'skilled', {
    ...german({ weapon: 'needlegun', immediateMelee: ['company-column'] }),
    specialCards: ['rapid-fire'],
  }),
  wurttemberg: army('average', 'poor', german({ weapon: 'needlegun' })),
};

export const francoPrussianWar: PeriodData = {
  period: {
    title: 'Franco-Prussian War, 1870–1871',
    sheet: sheetWith({ melee: { formation: { skirmish: -1, 'company-column': 1 } } }),
    practices: PRACTICES,
    weapons: {
      chassepot: { ...RIFLED_MUSKET, rapid: true },
      needlegun: NEEDLEGUN,
      podewils: RIFLED_MUSKET,
      'rifled-gun': {
        firesAs: 'artillery',
        bands: bands({ 4: 1, 8: 0, 14: -1, 28: -2 }),
        ratingModifier: -4,
      },
      krupp: {
        firesAs: 'artillery',
        bands: bands({ 6: 1, 18: 0, 24: -1, 36: -2 }),
        rapid: true,
        ratingModifier: 4,
      },
      mitrailleuse: { firesAs: 'artillery', bands: bands({ 4: 1, 8: 0, 12: -1 }), rapid: true },
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'chassepot' }),
      chasseurs: lightInfantry,
      jaegers: { ...lightInfantry, weapon: 'needlegun' },
      turcos: shockInfantry,
      zouaves: shockInfantry,
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      ...lateArtillery('rifled-gun'),
      mitrailleuse: artillery('medium-artillery', { weapon: 'mitrailleuse', move: 10 }),
    },
    armies,
  },
  provenance: [
    COLUMN_IN_MELEE,
    reconstructed(
      'weapons/rifled-gun/bands',
      'The two longest French bands overlap as printed, from 12 to 14 inches. They are divided at 14.',
    ),
    reconstructed(
      'weapons/podewils/bands',
      'The rules promise longer Bavarian bands that the playsheet lacks, so they take those of the French rifle.',
    ),
    reconstructed(
      'weapons/mitrailleuse/firesAs',
      'Machine guns have no row for the target’s formation. They use the artillery’s, with whose bands they are printed.',
    ),
    RABBLE_HEAVY_CAVALRY,
    ...onLists(Object.keys(armies), INFERRED_LEADERS),
    ...['bavaria', 'wurttemberg'].map((id) =>
      reconstructed(
        `armies/${id}/troops`,
        'Where the book is silent about this army’s weapons, it has those of Prussia.',
      ),
    ),
    LATE_HORSE_ARTILLERY,
  ],
};
