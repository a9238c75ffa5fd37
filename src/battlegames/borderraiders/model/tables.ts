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

export const figuresCodec = c.object({
  /** §4 Conrad's men who start in the town. */
  townGarrison: c.integer(0, 800),
  /** §5 One side's men in one space. */
  stackLimit: c.integer(2, 8),
  /** §7 */
  menToBurn: c.integer(1, 8),
  menToSack: c.integer(1, 8),
  herdingMoves: c.integer(1, 20),
  wanderingMoves: spaces,
  /** §8 What a side's total is divided by. */
  divisor: c.integer(1, 100),
  retreatSpaces: c.integer(1, 20),
  /** §9 The lowest throw with which an arrow kills. */
  arrowKillsOn: c.integer(1, 6),
});

/** The numbers in the text of the rules. */
export type Figures = c.TypeOf<typeof figuresCodec>;

export const rulesCodec = c.object({
  board: boardCodec,
  armies: armiesCodec,
  goal: goalCodec,
  figures: figuresCodec,
  turnLimit: c.integer(1),
  provenance: provenanceCodec,
});

/** The board and the tables that a game of Border Raiders is played with. */
export type BorderRaidersRules = c.TypeOf<typeof rulesCodec>;
