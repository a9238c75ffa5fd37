import * as c from '../../../core/codec/index.js';
import type { Patch } from '../../../core/codec/patch.js';
import type { Drawing } from '../../../core/drawing.js';
import { noOptionalRules } from '../../../core/no-optional-rules.js';
import { boardCodec } from '../board/signs.js';
import { player, TURN_PHASES, type Player, type TurnPhase } from '../model/names.js';
import {
  figuresCodec,
  menCodec,
  undefendedWalls,
  weaponAttacks,
  type SiegeFigures,
} from '../model/state.js';
import {
  idsCodec,
  placedMenCodec,
  placedWeaponsCodec,
  squaresCodec,
  type SiegeView,
} from '../model/view.js';

/** A siege under way, in the words of a view. */
export interface SiegePosition {
  /** The men on the board. */
  readonly units: SiegeView['units'];
  /** Attackers yet to enter. None by default. */
  readonly reserve?: SiegeView['reserve'];
  /** The men who have been killed. */
  readonly eliminated?: SiegeView['eliminated'];
  /** The weapon pieces on the walls. */
  readonly weapons?: SiegeView['weapons'];
  /** Engines that have had a full crew. One that has it now need not be named. */
  readonly manned?: readonly string[];
  /** Stormed squares of wall, and any square of each broken gate. */
  readonly breaches?: readonly string[];
  /** The day of the siege, counting from 1. */
  readonly turn?: number;
  /** The attacker by default. */
  readonly toMove?: Player;
  /** `combat` by default. */
  readonly phase?: TurnPhase;
  /** Men who have moved in this half of the day. */
  readonly moved?: readonly string[];
  /** Men who have attacked in this half of the day. */
  readonly spent?: readonly string[];
  /** Engines that have attacked in this phase. */
  readonly assaulted?: readonly string[];
  /** Any square of a gate, once for each man who has gone through it in this phase. */
  readonly passed?: readonly string[];
  /** A man who has just been beaten, and whose side must choose his retreat. */
  readonly retreating?: string | null;
}

const positionCodec: c.Codec<SiegePosition> = c.object({
  units: placedMenCodec,
  reserve: c.optional(menCodec),
  eliminated: c.optional(menCodec),
  weapons: c.optional(placedWeaponsCodec),
  manned: c.optional(idsCodec),
  breaches: c.optional(squaresCodec),
  turn: c.optional(c.integer(1)),
  toMove: c.optional(player),
  phase: c.optional(c.oneOf('phase', TURN_PHASES)),
  moved: c.optional(idsCodec),
  spent: c.optional(idsCodec),
  assaulted: c.optional(idsCodec),
  passed: c.optional(squaresCodec),
  retreating: c.optional(c.nullable(c.text)),
});

/** How to set up a game of Siege! */
export interface SiegeOptions {
  /** The game has none, so only `{}` is valid. */
  readonly optionalRules?: Readonly<Record<string, never>>;
  /** A drawing of another board, as a list of lines or as one text. */
  readonly board?: Drawing | string;
  /** A patch of the printed numbers. */
  readonly figures?: Patch<SiegeFigures>;
  /** §6 Whether a wall square without a knight still takes an `assault`, or men just `climb` it. */
  readonly undefendedWalls?: 'assault' | 'climb';
  /** §7 Whether an attack with a weapon piece is thrown like an `assault` (§6), or like a `fight` (§8). */
  readonly weaponAttacks?: 'assault' | 'fight';
  /** Whether men at the two ends of a broken gate can fight. By §8, the default, they cannot. */
  readonly fightThroughGates?: boolean;
  /** The game is drawn after this many days, if the siege timer has not run out. It cannot exceed the timer. */
  readonly turnLimit?: number;
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  readonly allowUnused?: boolean;
  /** Starts from a position, skipping §4. */
  readonly position?: SiegePosition;
}

export const optionsCodec: c.Codec<SiegeOptions> = c.object({
  optionalRules: noOptionalRules,
  board: c.optional(boardCodec as c.Codec<unknown> as c.Codec<Drawing | string>),
  figures: c.optional(c.patch<SiegeFigures>(figuresCodec)),
  undefendedWalls: c.optional(undefendedWalls),
  weaponAttacks: c.optional(weaponAttacks),
  fightThroughGates: c.optional(c.boolean),
  turnLimit: c.optional(c.integer(1)),
  allowUnused: c.optional(c.boolean),
  position: c.optional(positionCodec),
});
