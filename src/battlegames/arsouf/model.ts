import {
  codec as c,
  eventVariants,
  LIMITS,
  stateFields,
  viewFields,
  type TypeOf,
} from '../../core/index.js';
import { label, pieceType, player, rulesCodec } from './tables.js';

const id = c.text;
const cell = c.integer(0, LIMITS.cells);
const identity = { id, player, type: pieceType };

const phase = c.oneOf('phase', ['deployment', 'movement', 'combat']);

const pieceCodec = c.object({
  ...identity,
  at: cell,
  wounded: c.boolean,
  // The last turn in which it did each thing, or 0, so that nothing needs resetting.
  movedOn: c.integer(),
  attackedOn: c.integer(),
  /** §7 The cell at which its last move was a charge. */
  chargeAt: c.nullable(cell),
});

/** A piece on the board. */
export interface Piece extends TypeOf<typeof pieceCodec> {}

export const absentCodec = c.object({
  ...identity,
  fate: c.oneOf('fate', ['reserve', 'arrived', 'eliminated']),
});

const openFields = {
  rules: rulesCodec,
  turn: c.integer(1),
  /** Whose half of the turn it is, or who is placing pieces. */
  toMove: player,
  /** The pieces that have yet to be placed, have reached Arsouf, or are dead. */
  offBoard: c.array(absentCodec),
};

export const stateCodec = c.object({
  ...stateFields,
  ...openFields,
  stack: c.array(c.variants('kind', { deployment: {}, movement: {}, combat: {} }), 1, 1),
  units: c.array(pieceCodec),
});

/** A game of Arsouf. Its fields are private, apart from `rng`: read it through `view`. */
export interface ArsoufState extends TypeOf<typeof stateCodec> {}

export const viewCodec = c.object({
  ...viewFields,
  ...openFields,
  phase,
  decision: c.nullable(c.object({ kind: phase })),
  units: c.array(c.object({ ...identity, at: label, wounded: c.boolean })),
  /** The pieces that have moved in this half of the turn. */
  moved: c.array(id),
  /** The pieces that have attacked in this half of the turn. */
  spent: c.array(id),
  /** The hex at which each piece that has charged in this half of the turn gets its bonus. */
  charges: c.array(c.object({ unit: id, at: label })),
});

/** A game of Arsouf, which has no secrets but the dice to come. */
export interface ArsoufView extends TypeOf<typeof viewCodec> {}

export const actionCodec = c.variants('type', {
  /** §4 Puts a piece on the board. */
  deploy: { player, unit: id, to: label },
  /**
   * §5 A move into Arsouf takes the piece off the board. `path` has each hex entered, ending with `to`,
   * and may lead back to the start. Without it the piece takes a shortest way.
   */
  move: { player, unit: id, to: label, path: c.optional(c.array(label, 1, LIMITS.cells)) },
  /** §6 One piece attacks the one in the hex `target`. */
  attack: { player, unit: id, target: label },
  /** Ends the phase in hand. */
  'end-phase': { player },
  /** Concedes. It is never listed, and possible at any time. */
  resign: { player },
});

/** Something that a side does. */
export type ArsoufAction = TypeOf<typeof actionCodec>;

const total = c.number();
const place = c.optional(label);

export const eventCodec = c.variants('type', {
  ...eventVariants,
  /** A piece has been put on the board. */
  deployed: { player, unit: id, at: label },
  /** A phase has begun. */
  'phase-began': { turn: c.integer(1), player, phase },
  /** A piece has moved through the hexes of `path`. */
  moved: { player, unit: id, from: label, path: c.array(label, 1) },
  /** A piece has reached Arsouf. */
  arrived: { player, unit: id },
  /** One piece has attacked another. The totals include the dice. `from` and `target` are the hexes of the two pieces. */
  attacked: {
    player,
    unit: id,
    defender: id,
    attack: total,
    defence: total,
    from: place,
    target: place,
  },
  /** A piece has been wounded. */
  wounded: { player, unit: id, at: place },
  /** A piece has been eliminated. */
  eliminated: { player, unit: id, at: label },
  /** A wounded piece has recovered. */
  recovered: { player, unit: id, at: place },
});

/** Something that happened. */
export type ArsoufEvent = TypeOf<typeof eventCodec>;

/** §6 What a piece adds to its die. */
export interface Score {
  readonly value: number;
  readonly leadership: number;
  readonly charge: number;
  readonly support: number;
  readonly total: number;
}

/** The way that a move would take, or the scores and the exact odds of an attack. */
export type ArsoufPreview =
  | {
      readonly kind: 'move';
      readonly path: readonly string[];
      readonly cost: number;
      readonly chargeAt: string | null;
      /** Present if the piece enters Arsouf, and so leaves the board. */
      readonly arrives?: true;
    }
  | {
      readonly kind: 'attack';
      readonly attacker: Score;
      readonly defender: Score;
      readonly odds: { readonly win: number; readonly tie: number; readonly lose: number };
      /** What a win does to the defender. A loss wounds the attacker, and neither piece moves. */
      readonly fate?: 'wounded' | 'eliminated';
    };
