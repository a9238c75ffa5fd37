import type { ArmyList, Weapon } from '../../model/period.js';
import { RATINGS } from '../ratings.js';
import {
  allOf,
  ANY_FORMATION,
  army,
  artillery,
  bands,
  BASES,
  GUN_TYPES,
  horseOfEachWeight,
  infantry,
  lateArtillery,
  LINE,
  LINE_OR_COLUMN,
  NEEDLEGUN,
  PRACTICES,
  sheetWith,
  type PeriodData,
} from '../standards.js';
import { LATE_HORSE_ARTILLERY, onLists, RABBLE_HEAVY_CAVALRY } from './notes.js';

const RIFLED_GUN: Weapon = { firesAs: 'artillery', bands: bands({ 4: 1, 8: 0, 16: -1, 32: -2 }) };

const lightInfantry = infantry({ weapon: 'rifle', traits: ['light'] });

const usual: Partial<ArmyList> = {
  infantry: LINE_OR_COLUMN,
  cavalry: LINE_OR_COLUMN,
  skirmishers: ['jaegers'],
  qualities: { jaegers: 'crack' },
  grandBattery: true,
};

export const austroPrussianWar: PeriodData = {
  period: {
    title: 'Austro-Prussian War, 1866',
    sheet: sheetWith({ melee: { formation: { skirmish: -1 } } }),
    practices: PRACTICES,
    weapons: {
      rifle: { firesAs: 'infantry', bands: bands({ 2: 1, 8: 0, 12: -1 }) },
      needlegun: NEEDLEGUN,
      smoothbore: { firesAs: 'artillery', bands: bands({ 3: 1, 6: 0, 12: -1, 24: -2 }) },
      'rifled-gun': RIFLED_GUN,
      krupp: { ...RIFLED_GUN, rapid: true, prized: true },
    },
    bases: BASES,
    ratings: RATINGS,
    troops: {
      infantry: infantry({ weapon: 'rifle' }),
      jaegers: lightInfantry,
      bersaglieri: lightInfantry,
      ...horseOfEachWeight({ immediateMelee: ANY_FORMATION }),
      ...lateArtillery('rifled-gun'),
      'smoothbore-artillery': artillery('medium-artillery', { weapon: 'smoothbore', move: 10 }),
    },
    armies: {
      austria: army('abysmal', 'poor', {
        ...usual,
        infantry: ['attack-column', 'line'],
        troops: allOf(['infantry', 'jaegers'], {
          immediateMelee: ['attack-column'],
          standsIn: LINE,
        }),
      }),
      bavaria: army('abysmal', 'abysmal', usual),
      italy: army('poor', 'poor', {
        ...usual,
        skirmishers: ['bersaglieri'],
        qualities: { bersaglieri: 'crack' },
      }),
      saxony: army('poor', 'poor', usual),
      prussia: army('exceptional', 'skilled', {
        ...usual,
        infantry: LINE,
        specialCards: ['rapid-fire'],
        troops: {
          ...allOf(['infantry', 'jaegers'], { weapon: 'needlegun' }),
          ...allOf(GUN_TYPES, { weapon: 'krupp' }),
        },
      }),
    },
  },
  provenance: [
    ...onLists(
      ['bavaria', 'italy', 'saxony'],
      'The playsheet has no bands for this army, so its rifles and guns take those of Austria.',
    ),
    RABBLE_HEAVY_CAVALRY,
    LATE_HORSE_ARTILLERY,
  ],
};
