import * as c from '../../core/codec/index.js';
import { tidyName } from '../../core/codec/names.js';
import { hexsideCodec, labelCodec } from '../../hex/codecs.js';
import { numericLabels } from '../../hex/labels.js';

export { opponentOf, player, PLAYERS, type Player } from '../../core/red-and-blue.js';

export const PERIODS = [
  'basic',
  'modern',
  'american-civil-war',
  'napoleonic',
  'pike-and-shot',
  'medieval',
  'ancient',
] as const;

/** §4.1 The age in which a game is set. */
export type Period = (typeof PERIODS)[number];

export const TILE_TERRAINS = ['hills', 'woods', 'town'] as const;
export const TERRAINS = ['clear', ...TILE_TERRAINS] as const;

/** §2.1 What fills a hex. */
export type Terrain = (typeof TERRAINS)[number];

export const TROOP_TYPES = [
  'infantry',
  'pike',
  'phalanx',
  'cohort',
  'mechanised-infantry',
  'cavalry',
  'reconnaissance',
  'light-cavalry',
  'artillery',
  'chariot',
  'mechanised-artillery',
  'light-infantry',
  'musketeer',
  'archer',
  'armoured',
  'guard',
  'elephant',
] as const;

/**
 * Has each type of unit that fights as a key. To use one of your own in TypeScript, add it:
 * `declare module 'sandtable/battle' { interface BattleUnitTypes { camels: true } }`.
 */
export interface BattleUnitTypes extends Record<(typeof TROOP_TYPES)[number], true> {}

/** A type of unit that fights: any but the headquarters. */
export type TroopType = keyof BattleUnitTypes;

/** Table 3: the types of unit of all periods, and any that options add to a card. */
export type UnitType = 'headquarters' | TroopType;

export const COUNTERS = [
  'infantry',
  'mechanised-infantry',
  'reconnaissance',
  'artillery',
  'mechanised-artillery',
  'armoured',
] as const;

/** Table 3: a kind of counter, named for what its symbol means in the Modern period. */
export type Counter = (typeof COUNTERS)[number];

export const TURN_PHASES = ['movement', 'combat', 'advance'] as const;
export const SETUP_PHASES = ['buying', 'terrain', 'deployment'] as const;

/** The scenarios: one for each period, and four that show the optional rules. */
export type ScenarioName =
  Period | 'fog-of-war' | 'bought-armies' | 'river-crossing' | 'chosen-ground';

/** The figures that `metrics` gives. */
export type MetricName = 'turns' | `${'red' | 'blue'}${'Losses' | 'PointsLost'}` | 'margin';

/** §3.1 The reasons for which a game ends. */
export type Ending =
  | 'headquarters-eliminated'
  | 'resignation'
  | 'turn-limit'
  | 'stalemate'
  | 'victory-points'
  | 'out-of-time';

export const period: c.Codec<Period> = c.oneOf('period', PERIODS);

/** Options may add types, so a name is held against the card once that is known. */
function typeCodec<Type extends UnitType>(name: string, usual: readonly Type[]): c.Codec<Type> {
  const tidy = (text: string) => {
    const type = tidyName(text);
    const isReserved =
      type in {} || (type === 'headquarters' && !usual.some((one) => one === type));
    return type === '' || isReserved ? null : type;
  };
  return c.formatted(name, tidy, {
    pattern: '\\S',
    examples: usual,
  }) as c.Codec<unknown> as c.Codec<Type>;
}

export const troopType: c.Codec<TroopType> = typeCodec('a type of unit that fights', TROOP_TYPES);
export const unitType: c.Codec<UnitType> = typeCodec('a type of unit', [
  'headquarters',
  ...TROOP_TYPES,
]);
export const label = labelCodec(numericLabels);
export const hexside = hexsideCodec(numericLabels);

/** The name of an army or a tile, which options may add to. */
export const name = c.formatted('a name', (text) => text.trim().toLowerCase() || null, {
  pattern: '\\S',
});
