import * as c from '../../../core/codec/index.js';
import { stateFields } from '../../../core/engine/fields.js';
import { squareCodec } from '../../../core/grid.js';
import { LIMITS } from '../../../core/limits.js';
import { animalType, player, PLAYERS, unitType } from './names.js';
import { rulesCodec } from './tables.js';

const cell = c.integer(0, LIMITS.cells);

export const manFields = { id: c.text, player, type: unitType };

const unitFields = {
  ...manFields,
  at: cell,
  // The last turn in which it did each thing, or 0, so that nothing needs resetting.
  movedOn: c.integer(),
  firedOn: c.integer(),
  /** §8 The last turn in which a retreat keeps it from attacking. */
  shakenUntil: c.integer(0, 1_000_001),
};

export interface Unit extends c.Shape<typeof unitFields> {}
const unitCodec: c.Codec<Unit> = c.object(unitFields);

const animalFields = {
  id: c.text,
  type: animalType,
  home: cell,
  at: cell,
  herdedOn: c.integer(),
};

export interface Animal extends c.Shape<typeof animalFields> {}
const animalCodec: c.Codec<Animal> = c.object(animalFields);

/** What can interrupt a combat phase. */
export const aftermathVariants = {
  /** §8 Each side spends what is left of its score on enemy men. */
  casualties: { at: squareCodec, loser: player, points: c.each(PLAYERS, c.integer()) },
  /** §8 The loser picks among several places to retreat to. */
  retreat: { at: squareCodec, loser: player },
  /** §9 An arrow has struck a space with several men in it. */
  hit: { at: squareCodec },
};

const frameCodec = c.variants('kind', {
  deployment: {},
  movement: {},
  combat: {},
  ...aftermathVariants,
});

const fields = {
  ...stateFields,
  rules: rulesCodec,
  turn: c.integer(1),
  toMove: player,
  /** The phase, and above it what a fight or an arrow has left to decide. */
  stack: c.array(frameCodec, 1, 2),
  units: c.array(unitCodec, 0, LIMITS.units),
  /** Conrad's men who have yet to be placed. */
  reserve: c.array(unitType, 0, LIMITS.units),
  eliminated: c.array(c.object(manFields)),
  /** Those that have been taken stand in Castle Grimmigen. */
  animals: c.array(animalCodec),
  /** §7 The fields and villages that have a marker. */
  destroyed: c.array(cell),
};

/** A game of Border Raiders. Its fields are private, apart from `rng`: read it through `view`. */
export interface BorderRaidersState extends c.Shape<typeof fields> {}
export const stateCodec: c.Codec<BorderRaidersState> = c.object(fields);
