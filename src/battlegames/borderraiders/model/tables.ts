import * as c from '../../../core/codec/index.js';
import { provenanceCodec } from '../../../core/provenance.js';
import { PLAYERS, PRIZES, UNIT_TYPES } from './names.js';
import { boardCodec } from './signs.js';

const spaces = c.integer(0, 20);

export const armiesCodec = c.each(
  PLAYERS,
  c.each(
    UNIT_TYPES,
    c.object({ count: c.integer(0, 200), fightingValue: c.integer(1, 100), moves: spaces }),
  ),
);

/** §1 Each side's force. */
export type Armies = c.TypeOf<typeof armiesCodec>;

export const goalCodec = c.each(PRIZES, c.integer());

/** §3 So many fields, villages, flocks and herds. */
export type Goal = c.TypeOf<typeof goalCodec>;

const figuresFields = {
  /** §4 Conrad's men who start in the town. */
  townGarrison: c.integer(0, 800),
  /** §5 One side's men in one space. */
  stackLimit: c.integer(2, 8),
  /** §7 The men that it takes to burn a field. */
  menToBurn: c.integer(1, 8),
  /** §7 The men that it takes to sack a village. */
  menToSack: c.integer(1, 8),
  /** §7 The spaces that an animal is driven in a turn. */
  herdingMoves: c.integer(1, 20),
  /** §7 The spaces that a stray goes homeward in a turn. */
  wanderingMoves: spaces,
  /** §8 What a side's total is divided by. */
  divisor: c.integer(1, 100),
  /** §8 How far Karl's men retreat. */
  retreatSpaces: c.integer(1, 20),
  /** §9 The lowest throw with which an arrow kills. */
  arrowKillsOn: c.integer(1, 6),
};

/** The numbers in the text of the rules. */
export interface Figures extends c.Shape<typeof figuresFields> {}
export const figuresCodec: c.Codec<Figures> = c.object(figuresFields);

const rulesFields = {
  board: boardCodec,
  armies: armiesCodec,
  goal: goalCodec,
  figures: figuresCodec,
  turnLimit: c.integer(1),
  provenance: provenanceCodec,
};

/** The board and the tables that a game of Border Raiders is played with. */
export interface BorderRaidersRules extends c.Shape<typeof rulesFields> {}
export const rulesCodec: c.Codec<BorderRaidersRules> = c.object(rulesFields);
