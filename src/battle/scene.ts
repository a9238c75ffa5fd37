import type { Scene, ScenePiece } from '../core/scene.js';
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

/** A unit has no id until it is deployed, so the reserve is not among the pieces. */
export function scene(view: BattleView): Scene {
  const board = boardOf(view);
  const terrainAt = terrainSeen(view);
  const geometry = { orientation: board.grid.orientation, radius: 1 / Math.sqrt(3) };
  const moved = new Set(view.moved);
  const spent = new Set(view.spent);
  const defended = new Set(view.defended);
  const faceDown = new Set(view.faceDown.map(({ unit }) => unit));
  const homes = view.units.filter(({ type }) => type === 'headquarters').map(({ at }) => at);

  return {
    cells: board.cells.map((cell) => ({
      id: board.label(cell),
      at: centreOf(board.hex(cell), geometry),
      terrain: terrainAt(cell),
      ...(homes.includes(board.label(cell)) && { mark: 'Headquarters' }),
    })),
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
    fields: FIELDS,
  };
}
