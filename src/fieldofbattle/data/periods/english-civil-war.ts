import type { Leadership, Trait } from '../../model/names.js';
import type { TroopType } from '../../model/period.js';
import { PIKE_AND_SHOT_RATINGS } from '../ratings.js';
import {
  army,
  artillery,
  bands,
  cavalry,
  infantry,
  LINE,
  PRACTICES,
  sheetWith,
  type PeriodData,
} from '../standards.js';
import { reconstructed } from './notes.js';

const foot = (base: string, changes: Partial<TroopType>) =>
  infantry({ rating: 'foot', base, ...changes });

const shot = (...traits: Trait[]) =>
  foot('commanded-shot', {
    weapon: 'musket',
    formations: ['shot-forward'],
    traits: ['commanded-shot', ...traits],
  });

const horse = (rating: string, changes: Partial<TroopType>) =>
  cavalry(rating, { base: 'horse', integrity: 3, ...changes });

const guns = (rating: string) =>
  artillery(rating, { base: 'guns', weapon: 'gun', move: 4, integrity: 2, traits: ['emplaced'] });

const list = (commander: Leadership, officers: Leadership) =>
  army(commander, officers, { infantry: ['shot-forward', 'pike-forward', 'hedgehog'] });

export const englishCivilWar: PeriodData = {
  period: {
    title: 'English Civil War, 1642–1651',
    sheet: sheetWith({
      fire: {
        circumstances: {
          counterbattery: -2,
          'first-fire': null,
          salvo: 1,
          'maneuver-disorder': -1,
        },
        firerIn: { 'pike-forward': -1, hedgehog: -1, skirmish: null },
        infantryAt: { skirmish: null, unlimbered: null },
        artilleryAt: { skirmish: null, unlimbered: null, march: null },
      },
      melee: {
        circumstances: {
          guns: -2,
          'mounted-against-pikes': -2,
          'mounted-against-hedgehog': -2,
          'commanded-shot': -2,
          dragoons: -1,
          'against-cuirassiers': -1,
          'maneuver-disorder': -1,
          'mounted-against-shot': 2,
          'against-guns': 2,
        },
        formation: { 'shot-forward': -1, limbered: null, unlimbered: null, skirmish: null },
      },
      rally: { 'foot-supported': 1 },
    }),
    practices: {
      ...PRACTICES,
      narrowArcs: true,
      interpenetration: 'guns-only',
      radiusPerSide: 1,
      maneuverTests: true,
      horseScatter: true,
      frenziedCharges: 1,
    },
    weapons: {
      musket: { firesAs: 'infantry', bands: bands({ 4: 0, 8: -1 }) },
      gun: { firesAs: 'artillery', bands: bands({ 12: 0, 24: -1, 36: -2 }) },
    },
    bases: {
      foot: { stands: 3, frontage: 5, depth: 2 },
      'commanded-pike': { stands: 2, frontage: 4, depth: 2 },
      'commanded-shot': { stands: 2, frontage: 5, depth: 1.5 },
      horse: { stands: 2, frontage: 5, depth: 2.25 },
      guns: { stands: 2, frontage: 3, depth: 3 },
    },
    ratings: PIKE_AND_SHOT_RATINGS,
    troops: {
      foot: foot('foot', {
        weapon: 'musket',
        move: 6,
        immediateMelee: ['pike-forward', 'shot-forward'],
        traits: ['pikes'],
      }),
      'commanded-pike': foot('commanded-pike', {
        move: 6,
        formations: ['pike-forward'],
        immediateMelee: ['pike-forward'],
        traits: ['pikes'],
      }),
      'commanded-shot': shot(),
      highlanders: foot('commanded-shot', {
        formations: LINE,
        immediateMelee: LINE,
        traits: ['frenzied'],
      }),
      'highland-shot': shot('frenzied'),
      gallopers: horse('horse', { immediateMelee: LINE, traits: ['galloper'] }),
      trotters: horse('horse', { traits: ['trotter'] }),
      cuirassiers: horse('cuirassier', {
        immediateMelee: LINE,
        traits: ['cuirassier', 'galloper'],
      }),
      'trotting-cuirassiers': horse('cuirassier', { traits: ['cuirassier', 'trotter'] }),
      dragoons: horse('dragoon', { weapon: 'musket', traits: ['dragoon'] }),
      lancers: horse('horse', { immediateMelee: LINE, traits: ['lancer'] }),
      'extra-light-guns': guns('extra-light-gun'),
      'light-guns': guns('light-gun'),
      'medium-guns': guns('medium-gun'),
      'heavy-guns': guns('heavy-gun'),
    },
    armies: {
      'royalist-1642-44': {
        ...list('average', 'average'),
        limits: { cuirassier: 1, 'trotting-cuirassiers': 0 },
      },
      'royalist-1645-51': list('poor', 'average'),
      'parliament-1642-44': list('poor', 'average'),
      'parliament-1645-51': list('average', 'skilled'),
      montrose: list('skilled', 'average'),
      covenanters: list('poor', 'average'),
    },
  },
  provenance: [
    reconstructed(
      'sheet/fire/circumstances/counterbattery',
      'Down 2 for fire at unlimbered guns rests on the order of the cells. It may be Down 1.',
    ),
    reconstructed(
      'sheet/fire/firerIn/hedgehog',
      'The playsheet has no entry for a hedgehog that fires, so it is Down 1 like a square.',
    ),
    reconstructed(
      'troops/lancers/rating',
      'The rating table has no row for lancers, so they are rated as horse.',
    ),
    ...['commanded-pike', 'commanded-shot', 'highlanders', 'highland-shot'].map((type) =>
      reconstructed(
        `troops/${type}/rating`,
        'The rating table has no row for these troops, so they are rated as foot.',
      ),
    ),
    reconstructed(
      'troops/highlanders',
      'The book does not describe highlanders without muskets. They fight in line, with the base and speed of shot and the immediate melee of foot.',
    ),
  ],
};
