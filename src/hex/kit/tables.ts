import * as t from 'io-ts';
import { custom, mismatch } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { oddsCodec } from '../../core/combat/odds-columns.js';

/** Movement points, or that a unit may not go there at all. */
export type MoveCost = number | 'prohibited';

/** A value for each of some names. */
export type Named<Value> = { readonly [name: string]: Value | undefined };

/** What a terrain and a hexside feature have in common. */
export interface GroundEffects {
  /** To enter the hex, by default 1. For a hexside it is added, and is 0 by default. */
  readonly cost?: MoveCost;
  /** The cost for some types of unit. */
  readonly costFor?: Named<MoveCost>;
  /** Multiplies the defenders' strength: 2 doubles it. */
  readonly defence?: number;
  /** Columns by which the odds move in the defender's favour. */
  readonly shift?: number;
  /** No zone of control reaches into the hex, or across the hexside. */
  readonly blocksZoc?: boolean;
  readonly blocksSight?: boolean;
}

/** What a river, a road or the like does. It protects only if every adjacent attacker is across it. */
export interface HexsideEffects extends GroundEffects {
  /** What a step across it costs in place of the terrain, as along a road. */
  readonly rate?: number;
  /** The rate for some types of unit. */
  readonly rateFor?: Named<number>;
  /** Adjacent units may not attack across it. */
  readonly blocksAttack?: boolean;
  /** The features that have no effect where it is, as a bridge cancels a river. */
  readonly cancels?: readonly string[];
}

/** The figures on a type of counter. */
export interface HexUnitType {
  /** A unit with 0 never attacks. */
  readonly attack: number;
  /** By default the same as `attack`. */
  readonly defence?: number;
  readonly movement: number;
  /** In hexes. By default 1, which is only next door. */
  readonly range?: number;
  /** What it counts toward the stacking limit, by default 1. */
  readonly size?: number;
  /** Whether it has a zone of control, as by default. */
  readonly zoc?: boolean;
}

/** All the numbers and switches of a hex game. */
export interface HexTables {
  readonly terrain: Named<GroundEffects>;
  readonly hexsides: Named<HexsideEffects>;
  readonly unitTypes: Named<HexUnitType>;
  readonly zoc: {
    /** A unit must `stop` on entering one, cannot leave a `locking` one, or just pays the `cost`. */
    readonly kind: 'none' | 'stop' | 'locking' | 'cost';
    /** Extra movement points to enter an enemy zone, and to leave one. */
    readonly enter: number;
    readonly leave: number;
  };
  readonly stacking: { readonly limit: number };
  readonly combat: {
    /** Whether all units in contact must fight. */
    readonly mandatory: boolean;
    /** For odds such as `2:1`, the result for each face of the die: `AE`, `AR`, `--`, `EX`, `DR`, `DR2` or `DE`. */
    readonly results: Named<readonly string[]>;
  };
  readonly sight: { readonly unitsBlock: boolean; readonly alongHexside: 'both' | 'either' };
  readonly retreat: { readonly intoZoc: boolean };
  readonly advance: {
    /** How many units may advance after one combat. */
    readonly limit: number;
    /** Whether defenders may, as well as attackers. */
    readonly defenders: boolean;
  };
  readonly victory: {
    /** The points for holding each hex at the end. */
    readonly hexes: Named<number>;
    /** The points for each defence factor of the enemy's that is eliminated. */
    readonly elimination: number;
    /** The points with which a player starts. */
    readonly bonus: Named<number>;
  };
}

/** The tables where a game says nothing else. */
export const USUAL_TABLES: HexTables = {
  terrain: { clear: {} },
  hexsides: {},
  unitTypes: {},
  zoc: { kind: 'stop', enter: 0, leave: 0 },
  stacking: { limit: 1 },
  combat: { mandatory: false, results: {} },
  sight: { unitsBlock: false, alongHexside: 'both' },
  retreat: { intoZoc: false },
  advance: { limit: 1, defenders: false },
  victory: { hexes: {}, elimination: 1, bonus: {} },
};

function costCodec(): c.Codec<MoveCost> {
  const name = 'a number from 0 up, or "prohibited"';
  const isCost = (input: unknown): input is MoveCost =>
    input === 'prohibited' || (typeof input === 'number' && input >= 0 && input < Infinity);
  return custom<MoveCost>(
    name,
    (input, context) => (isCost(input) ? t.success(input) : mismatch(name, input, context)),
    { anyOf: [{ type: 'number', minimum: 0 }, { const: 'prohibited' }] },
  );
}

function resultCodec(): c.Codec<string> {
  const pattern = '^(AE|DE|EX|--|[AD]R[1-9]?)$';
  const tidy = (text: string) => new RegExp(pattern).exec(text.trim().toUpperCase())?.[0] ?? null;
  return c.formatted('a result: AE, AR, --, EX, DR or DE, or a longer retreat such as DR2', tidy, {
    pattern,
  });
}

/** The codec of a game's tables. */
export function tablesCodec(player: c.Codec<string>, label: c.Codec<string>): c.Codec<HexTables> {
  const named = <A>(value: c.Codec<A>) => c.record(c.text, value);
  const flag = c.optional(c.boolean);
  const effects = {
    cost: c.optional(costCodec()),
    costFor: c.optional(named(costCodec())),
    defence: c.optional(c.number()),
    shift: c.optional(c.integer(-99, 99)),
    blocksZoc: flag,
    blocksSight: flag,
  };
  const hexside = c.object({
    ...effects,
    rate: c.optional(c.number()),
    rateFor: c.optional(named(c.number())),
    blocksAttack: flag,
    cancels: c.optional(c.array(c.text)),
  });
  const unitType = c.object({
    attack: c.integer(),
    defence: c.optional(c.integer()),
    movement: c.number(),
    range: c.optional(c.integer(1)),
    size: c.optional(c.integer()),
    zoc: flag,
  });
  return c.object({
    terrain: named(c.object(effects)),
    hexsides: named(hexside),
    unitTypes: named(unitType),
    zoc: c.object({
      kind: c.oneOf('kind of zone', ['none', 'stop', 'locking', 'cost']),
      enter: c.number(),
      leave: c.number(),
    }),
    stacking: c.object({ limit: c.integer(1) }),
    combat: c.object({
      mandatory: c.boolean,
      results: c.record(oddsCodec, c.array(resultCodec(), 2, 100)),
    }),
    sight: c.object({ unitsBlock: c.boolean, alongHexside: c.oneOf('rule', ['both', 'either']) }),
    retreat: c.object({ intoZoc: c.boolean }),
    advance: c.object({ limit: c.integer(), defenders: c.boolean }),
    victory: c.object({
      hexes: c.record(label, c.number()),
      elimination: c.number(),
      bonus: c.record(player, c.number()),
    }),
  });
}
