import type { Scene, ScenePiece } from '../../core/scene.js';
import { boardOf, isObstacle } from './board.js';
import { nextId } from './men.js';
import type { BorderRaidersView } from './model/view.js';

const FIELDS: Scene['fields'] = [
  { name: 'unit', kind: 'piece' },
  { name: 'animal', kind: 'piece' },
  { name: 'herders', kind: 'piece' },
  { name: 'to', kind: 'cell' },
  { name: 'target', kind: 'cell' },
];

/** The men on the board, and then those of the reserve under the ids that they will be given. */
function menOf({ rules, units, reserve, moved, fired, shaken }: BorderRaidersView): ScenePiece[] {
  const men: (Omit<(typeof units)[number], 'at'> & Pick<ScenePiece, 'at'>)[] = [...units];
  for (const type of reserve) {
    men.push({ id: nextId(men, 'conrad', type), player: 'conrad', type, at: null });
  }
  return men.map(({ id, player, type, at }) => {
    const { fightingValue, moves } = rules.armies[player][type];
    const figures = {
      fightingValue,
      moves,
      moved: Number(moved.includes(id)),
      fired: Number(fired.includes(id)),
      shaken: Number(shaken.some(({ unit }) => unit === id)),
    };
    return { id, player, type, at, figures };
  });
}

/** A view of Border Raiders in the terms that every game shares. What Karl has destroyed is a `ruin`. */
export function scene(view: BorderRaidersView): Scene {
  const { grid, terrainAt } = boardOf(view.rules);
  const cells = grid.cells.map((cell) => {
    const id = grid.label(cell);
    const terrain = view.destroyed.includes(id) ? 'ruin' : terrainAt(cell);
    const isPlunder = terrain === 'field' || terrain === 'village';
    const at = { x: grid.column(cell), y: grid.row(cell) };
    return {
      id,
      at,
      terrain,
      ...(isPlunder && { mark: 'Plunder' }),
      ...(isObstacle(terrainAt(cell)) && { impassable: true }),
    };
  });
  const animals = view.animals.map(({ id, type, at }) => {
    return { id, player: null, type, at, figures: { moved: Number(view.herded.includes(id)) } };
  });
  const lost = view.eliminated.map(({ id }) => id);
  return { cells, pieces: [...menOf(view), ...animals], lost, fields: FIELDS };
}
