import { cachedByIdentity } from '../../core/cache.js';
import { frozenCopy } from '../../core/json.js';
import { adopted } from '../../core/ownership.js';
import type { Scene, SceneHexside } from '../../core/scene.js';
import { castleOf, type Castle } from './board/castle.js';
import type { SiegeView } from './model/view.js';

/** The faces of the walls: borders that no ladder, engine or gate leads across. */
const facesOf = /* @__PURE__ */ cachedByIdentity(({ grid, square, waysFrom }: Castle) => {
  const leads = (from: number, cell: number) => waysFrom(from).some(({ to }) => to === cell);
  const isFace = (a: number, b: number) =>
    (grid.row(a) === grid.row(b) || grid.column(a) === grid.column(b)) &&
    [a, b].every((cell) => square(cell).terrain !== 'moat') &&
    !leads(a, b) &&
    !leads(b, a);
  const faces = grid.cells.flatMap((a) =>
    grid
      .neighbours(a)
      .filter((b) => a < b && isFace(a, b))
      .map((b): SceneHexside => ({
        between: [grid.label(a), grid.label(b)],
        feature: 'wall',
        impassable: true,
      })),
  );
  return frozenCopy(faces);
});

const cellsOf = /* @__PURE__ */ cachedByIdentity(({ grid, square }: Castle) =>
  frozenCopy(
    grid.cells.map((cell) => ({
      id: grid.label(cell),
      at: { x: grid.column(cell), y: grid.row(cell) },
      terrain: square(cell).terrain,
      ...(square(cell).terrain === 'donjon' && { mark: 'Donjon' }),
      ...(square(cell).terrain === 'moat' && { impassable: true }),
    })),
  ),
);

/** An engine is at the first of its squares. A weapon piece is known by its kind and its square. */
export function scene(given: SiegeView): Scene {
  const view = adopted(given);
  const castle = castleOf(view.rules);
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
    cells: cellsOf(castle),
    hexsides: facesOf(castle),
    pieces: [...men, ...engines, ...weapons],
    lost: view.eliminated.map(({ id }) => id),
    attacks: ['attack', 'assault'],
    fields: [
      { name: 'unit', kind: 'piece' },
      { name: 'engine', kind: 'piece' },
      { name: 'to', kind: 'cell' },
      { name: 'target', kind: 'cell' },
    ],
  };
}
