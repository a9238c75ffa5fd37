import * as c from '../../core/codec/index.js';
import { drawingCodec } from '../../core/drawing.js';
import { hexsideCodec, labelCodec } from '../../hex/codecs.js';
import { letteredLabels } from '../../hex/labels.js';

export const PLAYERS = ['crusaders', 'moslems'] as const;

/** A side. The crusaders move first. */
export type Player = (typeof PLAYERS)[number];

export const player = c.oneOf('player', PLAYERS);
export const label = labelCodec(letteredLabels);

export const pieceType = c.oneOf('type of piece', [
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
]);

export type PieceType = c.TypeOf<typeof pieceType>;

const spaces = c.integer(0, 20);
const points = c.integer(0, 100);

const troopCodec = c.object({
  count: c.integer(0, 100),
  /** The fighting value. */
  value: points,
  move: spaces,
  /** How far it moves if it starts on the road and keeps to it. */
  roadMove: c.optional(spaces),
  /** What it adds to the value of a friend next to it. */
  leadership: c.optional(points),
  /** What a charge adds to its value. */
  charge: c.optional(points),
});

export type Troop = c.TypeOf<typeof troopCodec>;

export const armiesCodec = c.each(PLAYERS, c.record(pieceType, troopCodec));

/** §1 Each side's pieces, by type. */
export type ArsoufArmies = c.TypeOf<typeof armiesCodec>;

export const figuresCodec = c.object({
  baggageNeeded: c.integer(0, 1000),
  othersNeeded: c.integer(0, 1000),
  woundedMove: spaces,
  /** A wounded piece recovers when no enemy is within so many spaces. */
  recoveryDistance: c.integer(0, 1000),
});

/** The other numbers in the rules. */
export type ArsoufFigures = c.TypeOf<typeof figuresCodec>;

export const hexLabel = (column: number, row: number): string =>
  letteredLabels.format({ column: column + 1, row: row + 1 });

const hexsides = c.array(hexsideCodec(letteredLabels));

export const boardCodec = c.object({
  /** Pointy-topped hexes. The first row, and every second one after it, lies half a hex to the right. */
  drawing: drawingCodec({
    knows: (sign) => /^([-~.=]|[acm]=?)$/.test(sign),
    summary:
      '. open, = road, ~ marsh, - no hex, A Arsouf, C camp, M Moslem start, and A=, C= or M= with a road',
    labelOf: hexLabel,
  }),
  /** The hexsides that cannot be crossed. */
  river: hexsides,
  /** The hexsides where it can, which take the river's place if they are in both lists. */
  ford: hexsides,
});

/** The board of Arsouf. */
export type ArsoufBoard = c.TypeOf<typeof boardCodec>;

export const rulesCodec = c.object({
  board: boardCodec,
  armies: armiesCodec,
  figures: figuresCodec,
  passThroughFriends: c.boolean,
  turnLimit: c.integer(1),
  /** How many pieces the game began with. */
  pieces: c.integer(),
});

export type Rules = c.TypeOf<typeof rulesCodec>;
