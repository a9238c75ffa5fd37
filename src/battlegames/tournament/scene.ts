import type { Scene, ScenePiece } from '../../core/scene.js';
import { boardOf, type Board } from './board.js';
import { TENTS } from './model/names.js';
import type { TournamentView } from './model/view.js';

const FIELDS: Scene['fields'] = [
  { name: 'unit', kind: 'piece' },
  { name: 'opponent', kind: 'piece' },
  { name: 'to', kind: 'cell' },
  { name: 'target', kind: 'cell' },
];

function terrainAt({ contains, camp }: Board, cell: number): string {
  if (contains(cell)) return 'lists';
  if (TENTS.some((number) => camp(number).tent === cell)) return 'tent';
  return TENTS.some((number) => camp(number).pennant === cell) ? 'pennant' : 'outside';
}

function piecesOf({ units, moved, spent, joust }: TournamentView): ScenePiece[] {
  return units.map(({ id, player, type, at, prowess }) => {
    const figures = {
      prowess,
      moved: Number(moved.includes(id)),
      spent: Number(spent.includes(id)),
      jousting: Number(joust?.some(({ unit }) => unit === id) ?? false),
    };
    return { id, player, type, at, figures };
  });
}

/** A view of Tournament in the terms that every game shares. */
export function scene(view: TournamentView): Scene {
  const board = boardOf(view);
  const { grid } = board;
  const cells = grid.cells.map((cell) => ({
    id: grid.label(cell),
    at: { x: grid.column(cell), y: grid.row(cell) },
    terrain: terrainAt(board, cell),
  }));
  return {
    cells,
    pieces: piecesOf(view),
    lost: view.eliminated.map(({ id }) => id),
    fights: view.joust ? [view.joust.map(({ unit }) => unit)] : [],
    fields: FIELDS,
    moves: ['move', 'charge'],
    attacks: ['attack', 'charge'],
  };
}
