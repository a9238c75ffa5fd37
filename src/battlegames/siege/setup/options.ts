import * as c from '../../../core/codec/index.js';
import type { Drawing } from '../../../core/drawing.js';
import { noOptionalRules } from '../../no-optional-rules.js';
import { boardCodec } from '../board/signs.js';
import { player, TURN_PHASES } from '../model/names.js';
import { menCodec, undefendedWalls, weaponAttacks, type SiegeFigures } from '../model/state.js';
import { idsCodec, placedMenCodec, placedWeaponsCodec, squaresCodec } from '../model/view.js';

const positionCodec = c.object({
  units: placedMenCodec,
  /** Attackers yet to enter. None by default. */
  reserve: c.optional(menCodec),
  eliminated: c.optional(menCodec),
  weapons: c.optional(placedWeaponsCodec),
  /** Engines that have had a full crew. One that has it now need not be named. */
  manned: c.optional(idsCodec),
  /** Stormed squares of wall, and any square of each broken gate. */
  breaches: c.optional(squaresCodec),
  /** The day of the siege, counting from 1. */
  turn: c.optional(c.integer(1)),
  /** The attacker by default. */
  toMove: c.optional(player),
  /** `combat` by default. */
  phase: c.optional(c.oneOf('phase', TURN_PHASES)),
  moved: c.optional(idsCodec),
  spent: c.optional(idsCodec),
  assaulted: c.optional(idsCodec),
  /** Any square of a gate, once for each man who has gone through it in this phase. */
  passed: c.optional(squaresCodec),
  /** A man who has just been beaten, and whose side must choose his retreat. */
  retreating: c.optional(c.nullable(c.text)),
});

/** A siege under way, in the words of a view. It skips §4. */
export type SiegePosition = c.TypeOf<typeof positionCodec>;

export const optionsCodec = c.object({
  /** The game has none, so only `{}` is valid. */
  optionalRules: noOptionalRules,
  /** A drawing of another board, as a list of lines or as one text. */
  board: c.optional(boardCodec as c.Codec<unknown> as c.Codec<Drawing | string>),
  /** A patch of the printed numbers. */
  figures: c.optional(c.patch<SiegeFigures>()),
  /** §6 Whether a wall square without a knight still takes an `assault`, or men just `climb` it. */
  undefendedWalls: c.optional(undefendedWalls),
  /** §7 Whether an attack with a weapon piece is thrown like an `assault` (§6), or like a `fight` (§8). */
  weaponAttacks: c.optional(weaponAttacks),
  /** Whether men at the two ends of a broken gate can fight. By §8, the default, they cannot. */
  fightThroughGates: c.optional(c.boolean),
  /** The game is drawn after this many days, if the siege timer has not run out. It cannot exceed the timer. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  position: c.optional(positionCodec),
});

/** How to set up a game of Siege! */
export type SiegeOptions = c.TypeOf<typeof optionsCodec>;
