import { codec as c, LIMITS, optionChecks, type Codec } from '../../core/index.js';
import type { HexBoard } from '../../hex/index.js';
import { newPiece } from './deployment.js';
import { absentCodec, type ArsoufView, type Piece } from './model.js';
import { label, pieceType, player, type Player } from './tables.js';

/** A game under way, in the words of a view. */
export interface ArsoufPosition {
  /** The pieces on the board, each in a hex such as `D19`. */
  readonly units: readonly (Pick<Piece, 'id' | 'player' | 'type'> & {
    readonly at: string;
    readonly wounded?: boolean;
  })[];
  /** The pieces that have arrived, or are dead. */
  readonly offBoard?: ArsoufView['offBoard'];
  /** The crusaders by default. */
  readonly toMove?: Player;
  /** Movement by default. */
  readonly phase?: 'movement' | 'combat';
  /** 1 by default. */
  readonly turn?: number;
  /** The pieces that have moved in this half of the turn. */
  readonly moved?: readonly string[];
  /** The pieces that have attacked in this half of the turn. */
  readonly spent?: readonly string[];
  /** §7 The hex at which each piece that has charged gets its bonus. Each must be in `moved`. */
  readonly charges?: ArsoufView['charges'];
}

const ids = c.optional(c.array(c.text, 0, LIMITS.units));

export const positionCodec: Codec<ArsoufPosition> = c.object({
  units: c.array(
    c.object({ id: c.text, player, type: pieceType, at: label, wounded: c.optional(c.boolean) }),
    0,
    LIMITS.units,
  ),
  offBoard: c.optional(c.array(absentCodec, 0, LIMITS.units)),
  toMove: c.optional(player),
  phase: c.optional(c.oneOf('phase', ['movement', 'combat'])),
  turn: c.optional(c.integer(1)),
  moved: ids,
  spent: ids,
  charges: c.optional(c.array(c.object({ unit: c.text, at: label }), 0, LIMITS.units)),
});

/** The pieces that a position puts on the board. */
export function piecesOf(board: HexBoard, position: ArsoufPosition): Piece[] {
  const { units, turn = 1, toMove = 'crusaders', moved = [], spent = [], charges = [] } = position;
  const movers = units.filter((unit) => unit.player === toMove);
  const chargers = charges.map(({ unit }) => unit);
  const moving = movers.filter(({ id }) => moved.includes(id));
  optionChecks.checkIds('moved', moved, movers, `a piece of the ${toMove}`);
  optionChecks.checkIds('spent', spent, movers, `a piece of the ${toMove}`);
  optionChecks.checkIds('charges', chargers, moving, 'a piece that has moved');

  const cellOf = (hex: string, path: string): number =>
    board.find(hex) ??
    optionChecks.refuseOption(`/position/${path}/at`, `the board has no hex ${hex}.`);
  const aims = new Map(charges.map(({ unit, at }, i) => [unit, cellOf(at, `charges/${i}`)]));
  return units.map((unit, index) => ({
    ...newPiece(unit, cellOf(unit.at, `units/${index}`)),
    wounded: unit.wounded ?? false,
    movedOn: moved.includes(unit.id) ? turn : 0,
    attackedOn: spent.includes(unit.id) ? turn : 0,
    chargeAt: aims.get(unit.id) ?? null,
  }));
}
