import { cachedByIdentity, required, signsOf, type Flaw } from '../../core/index.js';
import {
  createBoard,
  findHexside,
  hexsideFeatures,
  letteredLabels,
  type HexBoard,
  type HexsideFeatures,
} from '../../hex/index.js';
import type { ArsoufBoard, Player } from './tables.js';

/** The board, with what is in each cell. */
export interface Board extends HexBoard {
  readonly isMarsh: readonly boolean[];
  readonly isRoad: readonly boolean[];
  readonly isTown: readonly boolean[];
  /** §4 Where each side places its pieces. */
  readonly isStart: Readonly<Record<Player, readonly boolean[]>>;
  readonly waters: HexsideFeatures<'river' | 'ford'>;
}

export const boardOf = cachedByIdentity((plan: ArsoufBoard): Board => {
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
  const sidesOf = (kind: 'river' | 'ford') =>
    plan[kind].flatMap((label) => {
      const side = findHexside(board, label);
      return side ? [[side, kind] as const] : [];
    });
  return {
    ...board,
    isMarsh: marked('~'),
    isRoad: marked('='),
    isTown: marked('a'),
    isStart: { crusaders: marked('c'), moslems: marked('m') },
    waters: hexsideFeatures(board, [...sidesOf('river'), ...sidesOf('ford')]),
  };
});

/** The cell of a hex that is known to be on the board. */
export const cellOf = (board: Board, hex: string): number => required(board.find(hex), 'the hex');

export function startsOf({ cells, isStart }: Board, side: Player): number[] {
  return cells.filter((cell) => isStart[side][cell]);
}

export function terrainOf({ isTown, isMarsh, isRoad }: Board, cell: number) {
  if (isTown[cell]) return 'town';
  if (isMarsh[cell]) return 'marsh';
  return isRoad[cell] ? 'road' : 'clear';
}

export function* boardFlaws(plan: ArsoufBoard): Generator<Flaw> {
  const board = boardOf(plan);
  if (!board.isTown.includes(true)) yield ['/drawing', 'it has no hex of Arsouf, whose sign is A.'];
  for (const kind of ['river', 'ford'] as const) {
    for (const [index, side] of plan[kind].entries()) {
      if (!findHexside(board, side)) {
        yield [`/${kind}/${index}`, `the board has no hexside ${side}.`];
      }
    }
  }
}
