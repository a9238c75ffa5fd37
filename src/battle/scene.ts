import { cachedByIdentity } from '../core/cache.js';
import { frozenCopy } from '../core/json.js';
import type { Scene, SceneCell, SceneHexside, ScenePiece } from '../core/scene.js';
import { centreOf } from '../hex/pixels.js';
import { cellOf } from './bare-board.js';
import { abilitiesOf, boardOf, longestMove, strengthAt, terrainSeen, type Board } from './board.js';
import type { UnitType } from './model/names.js';
import type { BattleView } from './model/view.js';

const FIELDS: Scene['fields'] = [
  { name: 'unit', kind: 'piece' },
  { name: 'attackers', kind: 'piece' },
  { name: 'to', kind: 'cell' },
  { name: 'target', kind: 'cell' },
  { name: 'hexes', kind: 'cell' },
];

function cardFigures(board: Board, type: UnitType, hex: string): ScenePiece['figures'] {
  const abilities = abilitiesOf(board.rules.card, type);
  const { move, cost } = abilities;
  const strength = strengthAt(board, type, cellOf(board, hex));
  return { strength, move, strategicMove: longestMove(abilities), cost };
}

function cellsOf(board: Board, terrainAt: Board['terrainAt']): SceneCell[] {
  const geometry = { orientation: board.grid.orientation, radius: 1 / Math.sqrt(3) };
  const rows = Object.values(board.rules.card.units);
  return board.cells.map((cell) => ({
    id: board.label(cell),
    at: centreOf(board.hex(cell), geometry),
    terrain: terrainAt(cell),
    ...(rows.every(({ strength }) => strength[terrainAt(cell)] === undefined) && {
      impassable: true,
    }),
  }));
}

/** The cells as everyone sees them, which all the scenes of a board share. */
const openCells = /* @__PURE__ */ cachedByIdentity((board: Board) =>
  frozenCopy(cellsOf(board, board.terrainAt)),
);

const watersOf = /* @__PURE__ */ cachedByIdentity((board: Board) => {
  const hexsideAt = (a: number, b: number): SceneHexside[] => {
    const feature = board.waters.between(a, b);
    if (!feature || a > b) return [];
    const between = [board.label(a), board.label(b)] as const;
    return [{ between, feature, ...(!board.isPassable(a, b) && { impassable: true }) }];
  };
  return frozenCopy(
    board.cells.flatMap((a) => board.neighbours(a).flatMap((b) => hexsideAt(a, b))),
  );
});

/** A unit has no id until it is deployed, so the reserve is not among the pieces. */
export function scene(view: BattleView): Scene {
  const board = boardOf(view);
  const moved = new Set(view.moved);
  const spent = new Set(view.spent);
  const defended = new Set(view.defended);
  const faceDown = new Set(view.faceDown.map(({ unit }) => unit));
  const homes = view.units.filter(({ type }) => type === 'headquarters').map(({ at }) => at);
  const cells = view.laidTiles.length > 0 ? cellsOf(board, terrainSeen(view)) : openCells(board);

  return {
    cells: cells.map((cell) =>
      homes.includes(cell.id) ? { ...cell, mark: 'Headquarters' } : cell,
    ),
    pieces: view.units.map(({ id, player, type, at }) => ({
      id,
      player,
      type,
      at,
      // Node 20 builds an object that begins with a spread many times as slowly.
      figures: Object.assign(type ? cardFigures(board, type, at) : {}, {
        moved: Number(moved.has(id)),
        spent: Number(spent.has(id)),
        defended: Number(defended.has(id)),
        faceDown: Number(faceDown.has(id)),
      }),
    })),
    lost: view.eliminated.map(({ id }) => id),
    fields: FIELDS,
    hexsides: watersOf(board),
  };
}
