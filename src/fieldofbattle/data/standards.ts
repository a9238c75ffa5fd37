import { patchTable, type Patch } from '../../core/codec/patch.js';
import { orThrow } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import type { Provenance } from '../../core/ruleset.js';
import type { Formation, Leadership, Quality } from '../model/names.js';
import {
  sheetCodec,
  type ArmyList,
  type Period,
  type Playsheet,
  type Practices,
  type TroopType,
  type Weapon,
} from '../model/period.js';

/* What most periods have in common. Each period's file says where it differs. */

/** A period, with notes on those of its figures that the surviving text does not settle. */
export interface PeriodData {
  readonly period: Period;
  /** Their paths begin with `/tables`. */
  readonly provenance: readonly Provenance[];
}

const TARGETS = {
  infantryAt: { skirmish: -1, unlimbered: -1 },
  artilleryAt: {
    skirmish: -2,
    unlimbered: -1,
    'attack-column': 1,
    'company-column': 1,
    march: 1,
    square: 1,
    mass: 1,
  },
};

export const SHEET: Playsheet = {
  fire: {
    circumstances: {
      'from-town': -1,
      'half-battery': -1,
      'first-fire': 1,
      'skirmish-in-cover': 0,
      'forcing-passage': 1,
      'target-uphill': -1,
      flank: 1,
      rear: 2,
      disordered: -1,
      'integrity-lost': -1,
      'cover-2': -1,
      'cover-3': -2,
      'tactical-advantage': 1,
    },
    firerIn: { 'attack-column': -1, skirmish: -1, square: -1 },
    ...TARGETS,
  },
  melee: {
    circumstances: {
      outnumbered: -1,
      'higher-defense-die': 1,
      initiated: 1,
      uphill: 1,
      flanked: -1,
      flank: 1,
      rear: 2,
      disordered: -1,
      'integrity-lost': -1,
      'cover-2': -1,
      'cover-3': -2,
      'tactical-advantage': 1,
    },
    formation: { limbered: -2, unlimbered: -2, march: -2, skirmish: -2, 'attack-column': 1 },
    againstCavalry: {},
  },
  rally: {
    contact: -2,
    'enemy-near': -1,
    'no-morale-points': -1,
    routing: -1,
    'in-town': 1,
    'daring-deed': 1,
    'tactical-advantage': 1,
  },
};

/** A period's playsheet, from its differences. A `null` removes an entry that it lacks. */
export const sheetWith = (changes: Patch<Playsheet>): Playsheet =>
  orThrow(patchTable(sheetCodec, SHEET, changes, '/tables/sheet'));

/** How infantry meet cavalry in the age of the square. */
export const SQUARES_AGAINST_CAVALRY = { line: -1, 'attack-column': -1, square: 2 };

/** How infantry meet cavalry in the eighteenth century. */
export const LINES_AGAINST_CAVALRY = { line: 2 };

export const PRACTICES: Practices = {
  narrowArcs: false,
  interpenetration: 'free',
  radiusPerSide: 2,
  officerMove: 16,
  dismountedMove: 8,
  maneuverTests: false,
  horseScatter: false,
  frenziedCharges: 0,
};

/** §1.3 */
export const BASES: Period['bases'] = {
  infantry: { stands: 4, frontage: 6, depth: 1.5 },
  cavalry: { stands: 4, frontage: 6, depth: 2.5 },
  artillery: { stands: 2, frontage: 3, depth: 3 },
};

/** Range bands from the shift of each, keyed by its greatest range. */
export function bands(shifts: Readonly<Record<number, number>>): Weapon['bands'] {
  return Object.entries(shifts).map(([upTo, shift]) => ({ upTo: Number(upTo), shift }));
}

export const MUSKET: Weapon = { firesAs: 'infantry', bands: bands({ 2: 1, 4: 0, 6: -1 }) };

/** The musket of 1700, which gains nothing at point-blank range. */
export const EARLY_MUSKET: Weapon = { firesAs: 'infantry', bands: bands({ 4: 0, 6: -1 }) };

export const RIFLE: Weapon = { firesAs: 'infantry', bands: bands({ 8: 0, 12: -1 }) };

/** The rifle of the Crimean War and after. */
export const RIFLED_MUSKET: Weapon = { firesAs: 'infantry', bands: bands({ 4: 1, 8: 0, 12: -1 }) };

export const NEEDLEGUN: Weapon = { firesAs: 'infantry', bands: bands({ 4: 1, 8: 0 }), rapid: true };

export const CARBINE: Weapon = { firesAs: 'infantry', bands: bands({ 2: 1, 6: 0, 8: -1 }) };

export const SMOOTHBORE: Weapon = {
  firesAs: 'artillery',
  bands: bands({ 6: 2, 12: 1, 18: 0, 24: -1, 36: -2 }),
};

/** Rockets have the bands of their period's guns. */
export const rocketLike = (gun: Weapon): Weapon => ({
  firesAs: 'artillery',
  bands: gun.bands,
  minimumRange: 12,
  rocket: true,
  ratingModifier: -5,
});

/** For troops that may make an immediate melee however they are drawn up. */
export const ANY_FORMATION: readonly Formation[] = [
  'line',
  'attack-column',
  'company-column',
  'skirmish',
  'mass',
  'dismounted',
  'pike-forward',
  'shot-forward',
];

export const infantry = (changes: Partial<TroopType>): TroopType => ({
  arm: 'infantry',
  rating: 'infantry',
  base: 'infantry',
  move: 8,
  integrity: 4,
  ...changes,
});

export const cavalry = (rating: string, changes: Partial<TroopType> = {}): TroopType => ({
  arm: 'cavalry',
  rating,
  base: 'cavalry',
  move: 12,
  integrity: 4,
  ...changes,
});

export const artillery = (rating: string, changes: Partial<TroopType>): TroopType => ({
  arm: 'artillery',
  rating,
  base: 'artillery',
  move: 8,
  integrity: 3,
  ...changes,
});

/** §1.31 Native Americans always skirmish. */
export const NATIVE_AMERICANS = infantry({
  weapon: 'musket',
  formations: ['skirmish'],
  traits: ['native'],
});

/** Light, medium and heavy cavalry. */
export const horseOfEachWeight = (changes: Partial<TroopType> = {}) => ({
  'light-cavalry': cavalry('light-cavalry', changes),
  'medium-cavalry': cavalry('medium-cavalry', changes),
  'heavy-cavalry': cavalry('heavy-cavalry', changes),
});

/** Light, medium and heavy artillery. */
export const gunsOfEachWeight = (changes: Partial<TroopType>) => ({
  'light-artillery': artillery('light-artillery', changes),
  'medium-artillery': artillery('medium-artillery', changes),
  'heavy-artillery': artillery('heavy-artillery', changes),
});

export const horseArtillery = (weapon: string): TroopType =>
  artillery('medium-artillery', { weapon, move: 10, traits: ['horse-artillery'] });

/** From 1853 all guns move 10 inches, and horse artillery only limbers faster. */
export const lateArtillery = (weapon: string) => ({
  ...gunsOfEachWeight({ weapon, move: 10 }),
  'horse-artillery': horseArtillery(weapon),
});

/** Rockets are rated by weight, like guns. */
export const rocketsOfEachWeight = (move: number) => ({
  'light-rockets': artillery('light-artillery', { weapon: 'rocket', move }),
  rockets: artillery('medium-artillery', { weapon: 'rocket', move }),
  'heavy-rockets': artillery('heavy-artillery', { weapon: 'rocket', move }),
});

export const GUNBOAT_BASES: Period['bases'] = {
  gunboat: { stands: 2, frontage: 3, depth: 6 },
  'small-gunboat': { stands: 1, frontage: 1.5, depth: 6 },
};

/** A gunboat with a full battery, and one with half. They move at their speed downstream. */
export function gunboats(weapon: string) {
  const afloat = { weapon, move: 12, formations: ['unlimbered'] } as const;
  return {
    gunboat: artillery('medium-artillery', { ...afloat, base: 'gunboat', traits: ['gunboat'] }),
    'small-gunboat': artillery('medium-artillery', {
      ...afloat,
      base: 'small-gunboat',
      traits: ['gunboat', 'half-battery'],
    }),
  };
}

export const CAVALRY_TYPES = ['light-cavalry', 'medium-cavalry', 'heavy-cavalry'] as const;

export const FOOT_GUN_TYPES = ['light-artillery', 'medium-artillery', 'heavy-artillery'] as const;

export const GUN_TYPES = [...FOOT_GUN_TYPES, 'horse-artillery'] as const;

/** The same difference for several of an army's troop types. */
export const allOf = (types: readonly string[], changes: Patch<TroopType>) =>
  tabulate(types, () => changes);

/** The same quality for several of an army's troop types. */
export const graded = (quality: Quality, ...types: string[]) => tabulate(types, () => quality);

export const LINE: readonly Formation[] = ['line'];
export const LINE_OR_COLUMN: readonly Formation[] = ['line', 'attack-column'];
export const LINE_OR_SQUARE: readonly Formation[] = ['line', 'square'];
export const LINE_COLUMN_OR_SQUARE: readonly Formation[] = ['line', 'attack-column', 'square'];

/** An army list. Unless told otherwise it fights in line, with no skirmishers or grand battery. */
export const army = (
  commander: Leadership,
  officers: Leadership,
  changes: Partial<ArmyList> = {},
): ArmyList => ({
  commander,
  officers,
  infantry: LINE,
  cavalry: LINE,
  skirmishers: [],
  grandBattery: false,
  ...changes,
});
