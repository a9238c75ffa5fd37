import { adopted } from '../../core/ownership.js';
import type { Scene } from '../../core/scene.js';
import { castleOf } from './board/castle.js';
import type { SiegeView } from './model/view.js';

/** An engine is at the first of its squares. A weapon piece is known by its kind and its square. */
export function scene(given: SiegeView): Scene {
  const view = adopted(given);
  const { grid, square } = castleOf(view.rules);
  const flag = (ids: readonly string[], id: string) => Number(ids.includes(id));
  const men = [...view.units, ...view.reserve.map((man) => ({ ...man, at: null }))].map((man) => ({
    ...man,
    figures: { moved: flag(view.moved, man.id), spent: flag(view.spent, man.id) },
  }));
  const engines = view.engines.map(({ id, kind, squares }) => ({
    id,
    player: 'attacker',
    type: kind,
    at: squares[0] ?? null,
    figures: {
      value: squares.length,
      manned: flag(view.manned, id),
      spent: flag(view.assaulted, id),
    },
  }));
  const weapons = view.weapons.map(({ weapon, at }) => ({
    id: `${weapon}-${at}`,
    player: 'defender',
    type: weapon,
    at,
    figures: { value: view.rules.figures.weaponValue },
  }));

  return {
    cells: grid.cells.map((cell) => ({
      id: grid.label(cell),
      at: { x: grid.column(cell), y: grid.row(cell) },
      terrain: square(cell).terrain,
      ...(square(cell).terrain === 'donjon' && { mark: 'Donjon' }),
    })),
    pieces: [...men, ...engines, ...weapons],
    attacks: ['attack', 'assault'],
    fields: [
      { name: 'unit', kind: 'piece' },
      { name: 'engine', kind: 'piece' },
      { name: 'to', kind: 'cell' },
      { name: 'target', kind: 'cell' },
    ],
  };
}
