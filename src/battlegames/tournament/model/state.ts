import * as c from '../../../core/codec/index.js';
import { stateFields } from '../../../core/engine/fields.js';
import { copyJson } from '../../../core/json.js';
import { marker, MOST_KNIGHTS, player, prowess, tent } from './names.js';
import { rulesCodec } from './tables.js';

/** The `cell` of a knight who is out of the game. */
export const ELIMINATED = -1;

const knightFields = {
  id: c.text,
  player,
  /** Only a position's extra knights have none. */
  tent: c.nullable(tent),
  prowess,
  /** On the first two days, a knight on foot is one who has lost his joust. */
  mounted: c.boolean,
  cell: c.integer(ELIMINATED),
  /** The last turns in which he moved, and in which he attacked or lost the right to. */
  movedOn: c.integer(),
  spentOn: c.integer(),
};

export interface Knight extends c.Shape<typeof knightFields> {}
const knightCodec: c.Codec<Knight> = c.object(knightFields);

const jousterCodec = c.object({ unit: c.text, marker: c.nullable(marker) });

export type Jouster = c.TypeOf<typeof jousterCodec>;

const frameCodec = c.variants('kind', {
  /** `holder` won the last joust, and the knight of the tent `lastBeaten` lost it. */
  challenge: { holder: c.nullable(c.text), lastBeaten: c.nullable(tent) },
  'knock-out': {},
  'opening-joust': {},
  /** `first` begins each turn. Nobody has fallen in the turn `quietSince`, or later. */
  melee: { first: player, quietSince: c.optional(c.integer(1)) },
  courtesy: {},
  /** Those who are still throwing for the right to begin. */
  throw: { contenders: c.array(player, 1, 4) },
  /** `missed` once a course has unhorsed nobody. */
  joust: { first: jousterCodec, second: jousterCodec, missed: c.optional(c.boolean) },
});

export type Frame = c.TypeOf<typeof frameCodec>;

const fields = {
  ...stateFields,
  rules: rulesCodec,
  turn: c.integer(1),
  /** Who challenges on the first day, or moves in the melee. */
  toMove: player,
  /** A phase, and above it at most one throw or joust. */
  stack: c.array(frameCodec, 1, 2),
  knights: c.array(knightCodec, 1, MOST_KNIGHTS),
};

/** A game of Tournament. Its fields are private, apart from `rng`: read it through `view`. */
export interface TournamentState extends c.Shape<typeof fields> {}
export const stateCodec: c.Codec<TournamentState> = c.object(fields);

/** Objects that are spelt out are quicker to make than spread ones, and quicker to read. */
export function copyState(state: TournamentState): TournamentState {
  const { rng, result, rules, turn, toMove } = state;
  const knights = state.knights.map(
    ({ id, player, tent, prowess, mounted, cell, movedOn, spentOn }) => {
      return { id, player, tent, prowess, mounted, cell, movedOn, spentOn };
    },
  );
  return { rng, result, rules, turn, toMove, stack: copyJson(state.stack), knights };
}
