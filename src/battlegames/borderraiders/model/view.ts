import * as c from '../../../core/codec/index.js';
import { viewFields } from '../../../core/engine/fields.js';
import { squareCodec as square } from '../../../core/grid.js';
import { animalType, player, TURN_PHASES, unitType } from './names.js';
import { aftermathVariants, manFields } from './state.js';
import { goalCodec, rulesCodec } from './tables.js';

const ids = c.array(c.text);

const decisionCodec = c.variants('kind', {
  deployment: {},
  movement: {},
  /** `fights` must all be fought before the phase can end. */
  combat: { fights: c.array(square) },
  ...aftermathVariants,
});

const fields = {
  ...viewFields,
  phase: c.oneOf('phase', ['deployment', ...TURN_PHASES]),
  decision: c.nullable(decisionCodec),
  /** Whose half of the turn it is. */
  toMove: player,
  rules: rulesCodec,
  units: c.array(c.object({ ...manFields, at: square })),
  /** Conrad's men who have yet to be placed. */
  reserve: c.array(unitType),
  eliminated: c.array(c.object(manFields)),
  /** Those that have been taken stand in Castle Grimmigen. */
  animals: c.array(c.object({ id: c.text, type: animalType, home: square, at: square })),
  /** The burnt fields and sacked villages. */
  destroyed: c.array(square),
  /** What Karl has so far, to set against `rules.goal`. */
  plunder: goalCodec,
  /** The men who have moved in this half of the turn. */
  moved: ids,
  /** The archers who have fired in this half of the turn. */
  fired: ids,
  /** The animals that have been driven in this turn. */
  herded: ids,
  /** Karl's men who have retreated, with the last turn in which they cannot attack. */
  shaken: c.array(c.object({ unit: c.text, until: c.integer(1, 1_000_001) })),
  /** What a fight or an arrow has left to decide, whoever decides it. */
  aftermath: c.nullable(c.variants('kind', aftermathVariants)),
};

/** A game of Border Raiders as anyone sees it: only the coming dice are secret. */
export interface BorderRaidersView extends c.Shape<typeof fields> {}
export const viewCodec: c.Codec<BorderRaidersView> = c.object(fields);
