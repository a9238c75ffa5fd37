import * as c from '../../../core/codec/index.js';
import { squareCodec } from '../../../core/grid.js';
import { boardCodec } from '../board.js';
import { MOST_KNIGHTS, phase, player, prowess, tent, TENTS, unitType } from '../model/names.js';
import { figuresCodec, playerCount, type TournamentFigures } from '../model/tables.js';
import { knightFields } from '../model/view.js';
import { catalogue } from '../optional/catalogue.js';

const unitCodec = c.object({
  id: c.text,
  player,
  /** Mounted by default. On the first two days, a knight on foot has lost his joust. */
  type: c.optional(unitType),
  /** Needed in the melee. Elsewhere the default is where the rules put him. */
  at: c.optional(squareCodec),
  /** That of a new knight by default. */
  prowess: c.optional(prowess),
  /** By default, the first of his player's tents that is free. */
  tent: c.optional(c.nullable(tent)),
});

const ids = c.optional(c.array(c.text, 0, MOST_KNIGHTS));

const positionFields = {
  /** The knights in play. */
  units: c.array(unitCodec, 1, MOST_KNIGHTS),
  /** The knights who are out of the game. Their tents are not free. */
  eliminated: c.optional(c.array(c.object(knightFields), 0, MOST_KNIGHTS)),
  /** The melee by default. */
  phase: c.optional(phase),
  /** 1 by default. */
  turn: c.optional(c.integer(1)),
  /** Who challenges, or moves in the melee. Red by default. */
  toMove: c.optional(player),
  /** Two knights who are about to choose their markers. */
  joust: c.optional(c.array(c.text, 2, 2)),
  /** Whether they have missed each other already. */
  missed: c.optional(c.boolean),
  /** On the first day: the winner of the last joust. */
  holder: c.optional(c.nullable(c.text)),
  /** On the first day: the tent of its loser. */
  lastBeaten: c.optional(c.nullable(tent)),
  /** In the melee: who begins each turn. By default it is `toMove`. */
  first: c.optional(c.nullable(player)),
  /** In the melee: nobody has fallen in this turn, or later. By default it is `turn`. */
  quietSince: c.optional(c.integer(1)),
  /** In the melee: the knights that have moved in this turn. */
  moved: ids,
  /** In the melee: those that have attacked too. */
  spent: ids,
};

/** A game of Tournament in progress, with any knights. */
export interface TournamentPosition extends c.Shape<typeof positionFields> {}
const positionCodec: c.Codec<TournamentPosition> = c.object(positionFields);

const optionsFields = {
  /** 2, the default, or 4. */
  players: c.optional(playerCount),
  /** `{ 'courtesy-joust': true }` turns on the only one. */
  optionalRules: c.optional(catalogue.codec),
  /** The game is drawn after this many courses and rounds of the melee together. 200 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** Starts from a position, skipping §4. */
  position: c.optional(positionCodec),
  /** A drawing of the whole board. */
  board: c.optional(boardCodec),
  /** The ids of the knights of tents 1 to 8. */
  knights: c.optional(c.array(c.text, TENTS.length, TENTS.length)),
  /** Changes to the numbers in the rules. */
  figures: c.optional(c.patch<TournamentFigures>(figuresCodec)),
};

/** What the players agree on before a tournament. `{}` is the game for two. */
export interface TournamentOptions extends c.Shape<typeof optionsFields> {}
export const optionsCodec: c.Codec<TournamentOptions> = c.object(optionsFields);
