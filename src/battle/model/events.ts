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
  /** A unit has been bought. Seen by the buyer alone. */
  bought: { player, unitType: troopType, cost: c.integer() },
  /** A tile has been laid. Seen by the faction alone. */
  'tile-placed': { player, tile: name, hexes: c.array(label) },
  /** A unit has been put on the board. Seen by the faction alone. */
  deployed: { player, unit: c.text, unitType, at: label },
  /** The screen is lifted from the terrain and the headquarters. */
  'terrain-revealed': { terrain: terrainCodec, headquarters: c.each(PLAYERS, label) },
  /** The screen is lifted from both armies. */
  'armies-revealed': { units: c.array(c.object({ ...pieceFields, cover })) },
  /** A phase has begun. */
  'phase-began': { turn: c.integer(1), player, phase: c.oneOf('phase', TURN_PHASES) },
  /** A unit has moved through the hexes of `path`. */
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
  /** A combat has been fought, with these total strengths. */
  attacked: {
    player,
    attackers: c.array(c.text),
    target: label,
    defender: c.text,
    attack: c.integer(),
    defence: c.integer(),
    result: c.oneOf('result', COMBAT_RESULTS),
  },
  /** A unit has been eliminated. */
  eliminated: { player, unit: c.text, unitType, at: label },
  /** A victor has taken the defender's hex. */
  advanced: { player, unit: c.text, from: label, to: label },
  /** The count of turns toward a draw has begun. */
  'stalemate-called': { player, drawAfterTurn: c.integer() },
  /** The call of stalemate no longer stands. */
  'stalemate-lapsed': {},
  /** The host has reported so many more seconds. */
  'time-reported': { player, seconds: c.number() },
  /** The time for a movement phase has run out. */
  'moves-timed-out': { player },
});

/** Something that happened. Pass events through `viewEvents` before a player sees them. */
export type BattleEvent = c.TypeOf<typeof eventCodec>;
