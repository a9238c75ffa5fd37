import * as c from '../../core/codec/index.js';
import { stateFields, viewFields } from '../../core/engine/fields.js';
import { frameCodec, type Frame } from './frames.js';
import { labels, month, phase, player, PLAYERS, weather, type Player } from './names.js';
import {
  battleCodec,
  dealCodec,
  depotCodec,
  factionCodec,
  logisticCodec,
  offBoardCodec,
  strikeCodec,
  unitCodec,
} from './pieces.js';
import { joinCodec, rulesCodec } from './tables.js';

/** What lies open on the table, in a state and in a view alike. */
const tableFields = {
  rules: rulesCodec,
  join: joinCodec,
  turn: c.integer(1),
  phase,
  /** §4 The faction that goes first in this turn. */
  first: player,
  /** §4 The attacker: the faction whose half of the turn it is. */
  toMove: player,
  /** `null` without the Weather rule. */
  month: c.nullable(month),
  weather,
  /** The ground units on the map. */
  units: c.array(unitCodec),
  offBoard: c.array(offBoardCodec),
  logistics: c.array(logisticCodec),
  factions: c.each(PLAYERS, factionCodec),
  /** §5 The city hexes that the enemy of their nation has captured. */
  captured: labels,
  depots: c.array(depotCodec),
  /** §19 The nuclear strike markers. */
  strikes: c.array(strikeCodec),
  /** §19.1 How many nuclear weapons both factions have used. */
  weaponsUsed: c.integer(),
  deals: c.array(dealCodec),
  /** §22 How many times talks have been held, which numbers the next deal. */
  talksHeld: c.integer(),
  battle: c.nullable(battleCodec),
};

interface Table extends c.Shape<typeof tableFields> {}

const control = c.custom<string>('a letter for each hex', (input, context) =>
  typeof input === 'string' && /^[rb-]+$/.test(input)
    ? { _tag: 'Right', right: input }
    : { _tag: 'Left', left: [{ value: input, context }] },
);

/** A game of Kriegspiel. Its fields are private, apart from `rng`: read it through `view`. */
export interface KriegspielState extends c.Shape<typeof stateFields>, Table {
  readonly stack: readonly Frame[];
  /** §5 For each cell, the initial of the faction that controls it, or a dash. */
  readonly control: string;
}

export const stateCodec: c.Codec<KriegspielState> = c.object({
  ...stateFields,
  ...tableFields,
  stack: c.array(frameCodec, 1),
  control,
});

/** What one faction, or a spectator, knows of a game of Kriegspiel. */
export interface KriegspielView extends c.Shape<Omit<typeof viewFields, 'turn'>>, Table {
  /** What the viewer is being asked: the last of `pending`. */
  readonly decision: Frame | null;
  /** All that is pending, with the current matter last, and without the others' secret picks. */
  readonly pending: readonly Frame[];
  /** §5 The hexes that each faction controls. */
  readonly control: Readonly<Record<Player, readonly string[]>>;
}

export const viewCodec: c.Codec<KriegspielView> = c.object({
  ...viewFields,
  ...tableFields,
  decision: c.nullable(frameCodec),
  pending: c.array(frameCodec, 1),
  control: c.each(PLAYERS, labels),
});
