import { cachedByIdentity } from '../../core/cache.js';
import { signsOf } from '../../core/drawing.js';
import { required } from '../../core/errors.js';
import type { Flaw } from '../../core/option-errors.js';
import { createBoard, perCell, type HexBoard } from '../../hex/board.js';
import { findHexside, hexsideFeatures, type HexsideFeatures } from '../../hex/hexsides.js';
import { letteredLabels } from '../../hex/labels.js';
import type { ArsoufState, Piece } from './model.js';
import type { ArsoufBoard, PieceType, Player, Rules, Troop } from './tables.js';

/** The board, with its lookups by cell. */
export interface Field {
  readonly board: HexBoard;
  readonly isMarsh: readonly boolean[];
  readonly isRoad: readonly boolean[];
  readonly isTown: readonly boolean[];
  /** §4 Where each side places its pieces. */
  readonly starts: Readonly<Record<Player, readonly number[]>>;
  readonly waters: HexsideFeatures<'river' | 'ford'>;
}

export const fieldOf = cachedByIdentity((plan: ArsoufBoard): Field => {
  const hexes = signsOf(plan.drawing)
    .flatMap((signs, row) =>
      signs.map((sign, column) => ({ sign, offset: { column: column + 1, row: row + 1 } })),
    )
    .filter(({ sign }) => sign !== '-');
  const board = createBoard({
    grid: { orientation: 'pointy', shifted: 'odd' },
    labelling: letteredLabels,
    offsets: hexes.map(({ offset }) => offset),
  });
  const marked = (mark: string) => hexes.map(({ sign }) => sign.includes(mark));
  const cellsWith = (mark: string) =>
    board.cells.filter((cell) => hexes[cell]?.sign.includes(mark));
  const sidesOf = (kind: 'river' | 'ford') =>
    plan[kind].flatMap((label) => {
      const side = findHexside(board, label);
      return side ? [[side, kind] as const] : [];
    });
  return {
    board,
    isMarsh: marked('~'),
    isRoad: marked('='),
    isTown: marked('a'),
    starts: { crusaders: cellsWith('c'), moslems: cellsWith('m') },
    waters: hexsideFeatures(board, [...sidesOf('river'), ...sidesOf('ford')]),
  };
});

export function* boardFlaws(plan: ArsoufBoard): Generator<Flaw> {
  const { board, isTown } = fieldOf(plan);
  if (!isTown.includes(true)) yield ['/drawing', 'it has no hex of Arsouf, whose sign is A.'];
  for (const kind of ['river', 'ford'] as const) {
    for (const [index, side] of plan[kind].entries()) {
      if (!findHexside(board, side)) {
        yield [`/${kind}/${index}`, `the board has no hexside ${side}.`];
      }
    }
  }
}

export function troopOf(
  { armies }: Rules,
  { player, type }: { player: Player; type: PieceType },
): Troop {
  return required(armies[player][type], 'the type of piece in its army');
}

/** The piece in each cell, if any. */
export type Occupants = readonly (Piece | undefined)[];

export function occupantsOf({ rules, units }: ArsoufState): Occupants {
  const occupants = perCell<Piece | undefined>(fieldOf(rules.board).board, undefined);
  for (const piece of units) occupants[piece.at] = piece;
  return occupants;
}

export function pieceCalled({ units }: ArsoufState, player: Player, id: string): Piece | undefined {
  return units.find((piece) => piece.id === id && piece.player === player);
}
