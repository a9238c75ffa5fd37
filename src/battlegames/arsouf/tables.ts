import { codec as c, drawingCodec, type Codec, type Drawing } from '../../core/index.js';
import { hexsideCodec, labelCodec, letteredLabels } from '../../hex/index.js';

export const PLAYERS = ['crusaders', 'moslems'] as const;

/** A side. The crusaders move first. */
export type Player = (typeof PLAYERS)[number];

export const enemyOf = (side: Player): Player => (side === 'crusaders' ? 'moslems' : 'crusaders');

const PIECE_TYPES = [
  'richard',
  'templars',
  'hospitallers',
  'knights',
  'infantry',
  'baggage',
  'saladin',
  'mamelukes',
  'horse-archers',
  'skirmishers',
] as const;

/** §1 A kind of piece. */
export type PieceType = (typeof PIECE_TYPES)[number];

/** §1 The figures of one type of piece. */
export interface Troop {
  /** How many of them the army has. */
  readonly count: number;
  /** The fighting value. */
  readonly value: number;
  /** How far it moves. */
  readonly move: number;
  /** How far it moves if it starts on the road and keeps to it. */
  readonly roadMove?: number;
  /** What it adds to the value of a friend next to it. */
  readonly leadership?: number;
  /** What a charge adds to its value. */
  readonly charge?: number;
}

/** §1 One side's pieces, by type. */
export type Army = { readonly [Type in PieceType]?: Troop };

/** §1 Each side's pieces, by type. */
export type ArsoufArmies = Readonly<Record<Player, Army>>;

/** The other numbers in the rules. */
export interface ArsoufFigures {
  /** §3 The pieces of baggage that must reach Arsouf. */
  readonly baggageNeeded: number;
  /** §3 The pieces of any type that must reach it besides. */
  readonly othersNeeded: number;
  /** §6 How far a wounded piece moves. */
  readonly woundedMove: number;
  /** §6 A wounded piece recovers when no enemy is within so many spaces. */
  readonly recoveryDistance: number;
}

/** The board of Arsouf. */
export interface ArsoufBoard {
  /** Pointy-topped hexes. The first row, and every second one after it, lies half a hex to the right. */
  readonly drawing: Drawing;
  /** The hexsides that cannot be crossed. */
  readonly river: readonly string[];
  /** The hexsides where it can, which take the river's place if they are in both lists. */
  readonly ford: readonly string[];
}

/** What a game is played with, with every default filled in. */
export interface ArsoufRules {
  readonly board: ArsoufBoard;
  readonly armies: ArsoufArmies;
  readonly figures: ArsoufFigures;
  readonly passThroughFriends: boolean;
  readonly turnLimit: number;
  /** How many pieces the game began with. */
  readonly pieces: number;
}

/** The rows of an army's table, in its own order. */
export const troopsIn = (army: Army) => Object.entries(army) as [PieceType, Troop][];

export const player = c.oneOf('player', PLAYERS);
export const pieceType = c.oneOf('type of piece', PIECE_TYPES);
export const label = labelCodec(letteredLabels);

const spaces = c.integer(0, 20);
const points = c.integer(0, 100);
const hexsides = c.array(hexsideCodec(letteredLabels));

const troopCodec = c.object({
  count: c.integer(0, 100),
  value: points,
  move: spaces,
  roadMove: c.optional(spaces),
  leadership: c.optional(points),
  charge: c.optional(points),
});

export const armiesCodec: Codec<ArsoufArmies> = c.each(PLAYERS, c.record(pieceType, troopCodec));

export const figuresCodec: Codec<ArsoufFigures> = c.object({
  baggageNeeded: c.integer(0, 1000),
  othersNeeded: c.integer(0, 1000),
  woundedMove: spaces,
  recoveryDistance: c.integer(0, 1000),
});

export const boardCodec: Codec<ArsoufBoard> = c.object({
  drawing: drawingCodec({
    knows: (sign) => /^([-~.=]|[acm]=?)$/.test(sign),
    summary:
      '. open, = road, ~ marsh, - no hex, A Arsouf, C camp, M Moslem start, and A=, C= or M= with a road',
    labelOf: (column, row) => letteredLabels.format({ column: column + 1, row: row + 1 }),
  }),
  river: hexsides,
  ford: hexsides,
});

export const rulesCodec: Codec<ArsoufRules> = c.object({
  board: boardCodec,
  armies: armiesCodec,
  figures: figuresCodec,
  passThroughFriends: c.boolean,
  turnLimit: c.integer(1),
  pieces: c.integer(),
});
