import * as c from '../../core/codec/index.js';
import { anchor, pivot } from './frames.js';
import { bearing, card, formation, inches, LONGEST, player, point } from './names.js';

const unit = c.text;
const signed = inches(-LONGEST);

export const WAYS = ['ahead', 'oblique-left', 'oblique-right', 'left', 'right', 'back'] as const;
const way = c.oneOf('way', WAYS);
export type Way = c.TypeOf<typeof way>;

const placement = { player, unit, at: point, facing: bearing, formation: c.optional(formation) };

export const actionVariants = {
  /** Throws the dice that the game is waiting for. */
  roll: { player },
  /** Declines, or has finished with, the matter in hand. */
  pass: { player },
  /** Gives up the game. It is never listed, and possible at any time. */
  resign: { player },
  /** §7.1 Leaves the field after a passed morale test. */
  concede: { player },

  /** Puts a unit on the table, before the battle or as its group arrives. */
  deploy: placement,
  /** §1.5 Says whether the winner of the initiative goes first. */
  'choose-order': { player, first: c.boolean },
  /** Turns the next card of the side's deck. */
  'turn-card': { player },
  /** Plays a Tactical Advantage. */
  'play-advantage': { player },
  /** §11.5 Adds 3 + D6 to this side's initiative points. */
  'use-operational-initiative': { player },

  /** §4.0 Rolls for a command group's movement. */
  activate: { player, command: c.text },
  /** §4.0 Rolls again with the commander's die. */
  'commander-roll': { player },
  /** Moves by an exact measurement. `forward` is negative for backward, and `right` for left. */
  move: { player, unit, forward: signed, right: c.optional(signed) },
  /** Moves as far as it can in `segments`, by default one. */
  advance: { player, unit, way, segments: c.optional(c.integer(1, 3)) },
  /** Moves straight ahead until an enemy is at a range. */
  close: { player, unit, target: unit, range: inches() },
  /** Moves into contact. `right` is its oblique; by default it takes one only if it needs to. */
  charge: { player, unit, target: unit, right: c.optional(signed) },
  /** §4.32 Changes a unit's facing. By default a unit pivots on its centre. */
  turn: { player, unit, facing: bearing, pivot: c.optional(pivot) },
  /** Turns on its centre toward an enemy. */
  face: { player, unit, target: unit },
  /** §4.31 Changes formation, limbers, unlimbers, mounts or dismounts. */
  form: { player, unit, formation, facing: c.optional(bearing), anchor: c.optional(anchor) },
  /** §4.23 Moves a unit into a town. */
  'enter-town': { player, unit, town: c.text },
  /** Puts a unit outside the town that it was in. */
  'leave-town': placement,
  /** Moves an officer. Without `to`, he rides toward a place behind his troops. */
  'move-officer': { player, officer: c.text, to: c.optional(point) },
  /** §7.1 Sends an officer who evades on a bearing of the player's choice. */
  'evade-officer': { player, officer: c.text, bearing },
  /** Declares the ring of units that this one is in to be a square. */
  'form-square': { player, unit },
  /** Moves a square of several units on a bearing. */
  'move-square': { player, unit, bearing, distance: c.optional(inches()) },

  /** §3.1 Fires with a unit. Against a moving unit, `after` is how many inches of its move it has made. */
  fire: { player, unit, target: unit, after: c.optional(inches()) },
  /** Tries to evade. */
  evade: { player },
  /** Begins a melee with an enemy in contact. */
  melee: { player, unit, target: unit, support: c.optional(unit) },
  /** §5.26 Follows up a beaten enemy. By default the winner goes as far as it may. */
  'follow-up': { player, distance: c.optional(inches()) },
  /** §6.11 Has an officer try to rally a unit. `daring` is the shift that a Daring Deed is to give. */
  rally: { player, unit, officer: c.text, daring: c.optional(c.integer(0, 3)) },

  /** Has a sniper aim at an enemy officer. */
  snipe: { player, officer: c.text },
  /** Says what a Wildcard is played as. */
  'choose-card': { player, card },
};

/** Something that a player does in Field of Battle. */
export type FieldOfBattleAction = c.Variant<'type', typeof actionVariants>;
export const actionCodec: c.Codec<FieldOfBattleAction> = c.variants('type', actionVariants);
