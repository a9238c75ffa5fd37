import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { pieceFields } from '../model/events.js';
import { label, name, period, player, TURN_PHASES } from '../model/names.js';
import { lossCodec, vacatedCodec } from '../model/state.js';
import {
  boardCodec,
  cardCodec,
  layoutCodec,
  tilesCodec,
  type BoardTable,
  type Layout,
  type PeriodCard,
  type Tiles,
} from '../model/tables.js';
import { catalogue } from '../optional/catalogue.js';

const ids = c.optional(c.array(c.text, 0, LIMITS.units));
const hexes = c.optional(c.array(label));

const positionFields = {
  /** Every unit on the board, each with an id of your choice, as in a view. Its type must be known. */
  units: c.array(c.object(pieceFields), 0, LIMITS.units),
  /** Red by default. */
  toMove: c.optional(player),
  /** Movement by default. */
  phase: c.optional(c.oneOf('phase', TURN_PHASES)),
  /** 1 by default. */
  turn: c.optional(c.integer(1)),
  /** Units lost so far, which count under Victory points. */
  eliminated: c.optional(c.array(lossCodec, 0, LIMITS.units)),
  /** Units that have moved in this half of the turn. */
  moved: ids,
  /** Units that have attacked, or whose move bars it, in this half of the turn. */
  spent: ids,
  /** Enemy units that have been attacked in this half of the turn. */
  defended: ids,
  /** Hexes emptied by this half turn's combats, each with its attackers. */
  vacated: c.optional(c.array(vacatedCodec)),
};

/** A game in progress, with any forces. */
export interface Position extends c.Shape<typeof positionFields> {}
const positionCodec: c.Codec<Position> = c.object(positionFields);

const optionsFields = {
  /** The period, which gives the card of units and armies. `'basic'` by default. */
  period: c.optional(period),
  /** Each faction's army, by its name on the period card. The card's first by default. */
  armies: c.optional(c.object({ red: c.optional(name), blue: c.optional(name) })),
  /** The optional rules to use, by id, each with `true` or with some of its parameters. */
  optionalRules: c.optional(catalogue.codec),
  /** The game is drawn after this many turns, each of red's half and blue's. 100 by default. */
  turnLimit: c.optional(c.integer(1)),
  /** Accepts figures and rules that this game will never use, which are otherwise refused. */
  allowUnused: c.optional(c.boolean),
  /** All the hexes that are not clear. Without `position`, the limits of §4.3 apply. */
  terrain: c.optional(c.object({ hills: hexes, woods: hexes, town: hexes })),
  /** Starts from a position, skipping §4 and its limits. */
  position: c.optional(positionCodec),
  /** Changes to the period card. */
  card: c.optional(c.patch<PeriodCard>(cardCodec)),
  /** Changes to the board: its size, rivers, bridges and set-up lines. */
  board: c.optional(c.patch<BoardTable>(boardCodec)),
  /** Changes to the set-up in use, standard or alternative. They are free of §4.3's limits. */
  layout: c.optional(c.patch<Layout>(layoutCodec)),
  /** Changes to the tiles that each faction lays under Faction defined. */
  tiles: c.optional(c.patch<Tiles>(tilesCodec)),
};

/** What the factions agree on before a game. `{}` is the Basic game on the standard set-up. */
export interface BattleOptions extends c.Shape<typeof optionsFields> {}
export const optionsCodec: c.Codec<BattleOptions> = c.object(optionsFields);
