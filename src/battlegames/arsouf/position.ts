import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';
import { refuseOption } from '../../core/option-errors.js';
import type { HexBoard } from '../../hex/board.js';
import { checkIds } from '../position-lists.js';
import { newPiece } from './deployment.js';
import { absentCodec, type Piece } from './model.js';
import { label, pieceType, player } from './tables.js';

const ids = c.optional(c.array(c.text, 0, LIMITS.units));

export const positionCodec = c.object({
  units: c.array(
    c.object({ id: c.text, player, type: pieceType, at: label, wounded: c.optional(c.boolean) }),
    0,
    LIMITS.units,
  ),
  /** The pieces that have arrived, or are dead. */
  offBoard: c.optional(c.array(absentCodec, 0, LIMITS.units)),
  /** The crusaders by default. */
  toMove: c.optional(player),
  /** Movement by default. */
  phase: c.optional(c.oneOf('phase', ['movement', 'combat'])),
  turn: c.optional(c.integer(1)),
  /** The pieces that have moved in this half of the turn. */
  moved: ids,
  /** The pieces that have attacked in this half of the turn. */
  spent: ids,
  /** §7 The hex at which each piece that has charged gets its bonus. Each must be in `moved`. */
  charges: c.optional(c.array(c.object({ unit: c.text, at: label }), 0, LIMITS.units)),
});

type Position = c.TypeOf<typeof positionCodec>;

/** The pieces that a position puts on the board. */
export function piecesOf(board: HexBoard, position: Position): Piece[] {
  const { units, turn = 1, toMove = 'crusaders', moved = [], spent = [], charges = [] } = position;
  const movers = units.filter((unit) => unit.player === toMove);
  const chargers = charges.map(({ unit }) => unit);
  checkIds('moved', moved, movers, `a piece of the ${toMove}`);
  checkIds('spent', spent, movers, `a piece of the ${toMove}`);
  checkIds(
    'charges',
    chargers,
    movers.filter(({ id }) => moved.includes(id)),
    'a piece that has moved',
  );

  const cellOf = (hex: string, path: string): number =>
    board.find(hex) ?? refuseOption(`/position/${path}/at`, `the board has no hex ${hex}.`);
  const aims = new Map(charges.map(({ unit, at }, i) => [unit, cellOf(at, `charges/${i}`)]));
  return units.map((unit, index) => ({
    ...newPiece(unit, cellOf(unit.at, `units/${index}`)),
    wounded: unit.wounded ?? false,
    movedOn: moved.includes(unit.id) ? turn : 0,
    attackedOn: spent.includes(unit.id) ? turn : 0,
    chargeAt: aims.get(unit.id) ?? null,
  }));
}
