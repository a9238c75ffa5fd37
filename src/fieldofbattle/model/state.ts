import * as c from '../../core/codec/index.js';
import { stateFields, viewFields } from '../../core/engine/fields.js';
import { LIMITS } from '../../core/limits.js';
import { frameCodec, type Frame } from './frames.js';
import { card, ids, PLAYERS, type Player } from './names.js';
import {
  armyCodec,
  gapCodec,
  officerCodec,
  offTableCodec,
  spareHitsCodec,
  unitCodec,
} from './pieces.js';
import { rulesCodec } from './rules.js';

/** What a state and a view have alike. */
const tableFields = {
  rules: rulesCodec,
  /** §1.5 */
  turn: c.integer(1),
  /** The cards that both sides have turned in this battle, and the initiatives that have begun. */
  played: c.optional(c.object({ cards: c.integer(), initiatives: c.integer() })),
  phase: c.oneOf('phase', ['preparation', 'battle']),
  units: c.array(unitCodec, 0, LIMITS.units),
  offTable: c.array(offTableCodec, 0, LIMITS.units),
  officers: c.array(officerCodec, 2, LIMITS.units),
  armies: c.each(PLAYERS, armyCodec),
  /** The card that was turned last in this initiative. */
  card: c.nullable(card),
  /** §5.1 The units that the Fire card in play will unmark if they fire. */
  reloads: ids,
  spareHits: c.array(spareHitsCodec),
  /** §7.2 The Incident cards that have been turned this turn. */
  incidents: c.array(card),
  gaps: c.array(gapCodec),
  /** The units of each multiple-unit square. */
  squares: c.array(ids),
};

export const battleFields: typeof tableFields & { stack: c.Codec<readonly Frame[]> } = {
  ...tableFields,
  stack: c.array(frameCodec, 1),
};

/** A game of Field of Battle. Its fields are private, apart from `rng`: read it through `view`. */
export interface FieldOfBattleState extends c.Shape<typeof stateFields & typeof battleFields> {}
export const stateCodec: c.Codec<FieldOfBattleState> = c.object({
  ...stateFields,
  ...battleFields,
});

/** All of a game that the rules read. */
export interface Battlefield extends Omit<FieldOfBattleState, 'rng'> {}

/** What one side, or a spectator, knows of a game of Field of Battle. */
export interface FieldOfBattleView extends c.Shape<typeof viewFields & typeof tableFields> {
  /** What the viewer is being asked: the last of `pending`. */
  readonly decision: Frame | null;
  /** The frames of the game, with the current matter last. */
  readonly pending: readonly Frame[];
  /** §2.5 The Army Morale Points that each side has left, or `null` where the viewer cannot know. */
  readonly moralePoints: Readonly<Record<Player, number | null>>;
}

export const viewCodec: c.Codec<FieldOfBattleView> = c.object({
  ...viewFields,
  ...tableFields,
  decision: c.nullable(frameCodec),
  pending: c.array(frameCodec, 1),
  moralePoints: c.each(PLAYERS, c.nullable(c.integer())),
});
