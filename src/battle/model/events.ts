import * as c from '../../core/codec/index.js';
import { eventVariants } from '../../core/engine/fields.js';
import { label, name, player, PLAYERS, troopType, TURN_PHASES, unitType } from './names.js';
import { terrainCodec } from './tables.js';

/** Present if the unit is face down, and shown to its owner alone: the id that the enemy sees. */
const cover = c.optional(c.text);

export const pieceFields = {
  id: c.text,
  player,
  /** `null` for an enemy unit that is face down. */
  type: c.nullable(unitType),
  at: label,
};

export const COMBAT_RESULTS = ['defender-eliminated', 'no-effect', 'attackers-eliminated'] as const;

/** §6.2 What comes of a combat. */
export type CombatResult = (typeof COMBAT_RESULTS)[number];

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** Seen by the buyer alone. */
  bought: { player, unitType: troopType, cost: c.integer() },
  /** Seen by the faction alone. */
  'tile-placed': { player, tile: name, hexes: c.array(label) },
  /** Seen by the faction alone. */
  deployed: { player, unit: c.text, unitType, at: label },
  'terrain-revealed': { terrain: terrainCodec, headquarters: c.each(PLAYERS, label) },
  'armies-revealed': { units: c.array(c.object({ ...pieceFields, cover })) },
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  moved: {
    player,
    unit: c.text,
    cover,
    from: label,
    path: c.array(label, 1),
    /** Left out for an enemy unit that is face down. */
    mayAttack: c.optional(c.boolean),
  },
  /** Time ran out before a friend had made room, so the move does not stand. */
  'sent-back': { player, unit: c.text, cover, to: label },
  /** The face-down unit known as `knownAs` is turned over. */
  revealed: { player, unit: c.text, knownAs: c.text, unitType, at: label },
  attacked: {
    player,
    attackers: c.array(c.text),
    target: label,
    defender: c.text,
    attack: c.integer(),
    defence: c.integer(),
    result: c.oneOf('result', COMBAT_RESULTS),
  },
  eliminated: { player, unit: c.text, unitType, at: label },
  advanced: { player, unit: c.text, from: label, to: label },
  'stalemate-called': { player, drawAfterTurn: c.integer() },
  'stalemate-lapsed': {},
  'time-reported': { player, seconds: c.number() },
  'moves-timed-out': { player },
});

/** Something that happened. Pass events through `viewEvents` before a player sees them. */
export type BattleEvent = c.TypeOf<typeof eventCodec>;
