import { adopted, cachedByIdentity, type Scene, type ScenePiece } from '../../core/index.js';
import { centreOf } from '../../hex/index.js';
import { boardOf, terrainOf, type Board } from './board.js';
import { troopOf } from './lookups.js';
import type { ArsoufView } from './model.js';

/** Hexes of this size have their middles 1 apart. */
const GEOMETRY = { orientation: 'pointy', radius: 1 / Math.sqrt(3) } as const;

/** All the scenes of a board share its cells. */
const cellsOf = /* @__PURE__ */ cachedByIdentity((board: Board) =>
  adopted(
    board.cells.map((cell) => ({
      id: board.label(cell),
      at: centreOf(board.hex(cell), GEOMETRY),
      terrain: terrainOf(board, cell),
      ...(board.isTown[cell] && { mark: 'Arsouf' }),
      ...(board.isMarsh[cell] && { impassable: true }),
    })),
  ),
);

export function scene(given: ArsoufView): Scene {
  const { rules, units, offBoard, moved, spent } = adopted(given);
  const reserve = offBoard
    .filter(({ fate }) => fate === 'reserve')
    .map((piece) => ({ ...piece, at: null, wounded: false }));
  return {
    cells: cellsOf(boardOf(rules.board)),
    pieces: [...units, ...reserve].map(({ id, player, type, at, wounded }): ScenePiece => {
      const { value, move } = troopOf(rules, { player, type });
      const flags = { wounded: +wounded, moved: +moved.includes(id), spent: +spent.includes(id) };
      return { id, player, type, at, figures: { value, move, ...flags } };
    }),
    lost: offBoard.filter(({ fate }) => fate === 'eliminated').map(({ id }) => id),
    fields: [
      { name: 'unit', kind: 'piece' },
      { name: 'to', kind: 'cell' },
      { name: 'target', kind: 'cell' },
    ],
  };
}
