import * as c from '../../../core/codec/index.js';
import { squareCodec as square } from '../../../core/grid.js';
import { LIMITS } from '../../../core/limits.js';
import { noOptionalRules } from '../../../core/no-optional-rules.js';
import { animalType, player, TURN_PHASES } from '../model/names.js';
import { boardCodec } from '../model/signs.js';
import { aftermathVariants, manFields } from '../model/state.js';
import {
  armiesCodec,
  figuresCodec,
  goalCodec,
  type Armies,
  type Figures,
  type Goal,
} from '../model/tables.js';

const ids = c.optional(c.array(c.text, 0, LIMITS.units));

/** The board settles an animal's `type` and `home`, so they are only checked. */
const animalCodec = c.object({
  id: c.text,
  at: square,
  type: c.optional(animalType),
  home: c.optional(square),
});

const positionFields = {
  /** The men of both sides. */
  units: c.array(c.object({ ...manFields, at: square }), 0, LIMITS.units),
  /** Karl by default. */
  toMove: c.optional(player),
  /** Movement by default. */
  phase: c.optional(c.oneOf('phase', TURN_PHASES)),
  /** 1 by default. */
  turn: c.optional(c.integer(1)),
  /** The animals that are away from home. One in Castle Grimmigen has been taken. */
  animals: c.optional(c.array(animalCodec)),
  /** The burnt fields and sacked villages. */
  destroyed: c.optional(c.array(square)),
  /** The men who have been killed. */
  eliminated: c.optional(c.array(c.object(manFields), 0, LIMITS.units)),
  /** The men who have moved in this half of the turn. */
  moved: ids,
  /** The archers who have fired in this half of the turn. */
  fired: ids,
  /** The animals that have been driven in this turn. */
  herded: ids,
  /** Karl's men who have retreated, with the last turn in which they cannot attack. */
  shaken: c.optional(c.array(c.object({ unit: c.text, until: c.integer(1) }), 0, LIMITS.units)),
  /** What a fight or an arrow has left to decide. It belongs to a combat phase. */
  aftermath: c.optional(c.nullable(c.variants('kind', aftermathVariants))),
};

/** A raid in progress, with any forces. */
export interface BorderRaidersPosition extends c.Shape<typeof positionFields> {}
const positionCodec: c.Codec<BorderRaidersPosition> = c.object(positionFields);

const optionsFields = {
  /** The game has none, so only `{}` is valid. */
  optionalRules: noOptionalRules,
  /** Conrad wins after this many turns, each of Karl's half and his own. 60 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** Starts from a position, skipping §4. */
  position: c.optional(positionCodec),
  /** A drawing of a whole board. */
  board: c.optional(boardCodec),
  /** Changes to the two forces of §1. */
  armies: c.optional(c.patch<Armies>(armiesCodec)),
  /** Changes to what Karl needs to win. */
  goal: c.optional(c.patch<Goal>(goalCodec)),
  /** Changes to the numbers in §4 to §9. */
  figures: c.optional(c.patch<Figures>(figuresCodec)),
};

/** What the players agree on before a game. `{}` is the book's game. */
export interface BorderRaidersOptions extends c.Shape<typeof optionsFields> {}
export const optionsCodec: c.Codec<BorderRaidersOptions> = c.object(optionsFields);
