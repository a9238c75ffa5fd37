import { groupedBy } from '../core/groups.js';
import type { Scene, SceneCell, ScenePiece } from '../core/scene.js';
import { OUTSIDE } from './model/names.js';
import type { Unit } from './model/pieces.js';
import type { ObjectiveZonesView, Picks } from './model/play.js';

const FIELDS: Scene['fields'] = [
  { name: 'unit', kind: 'piece' },
  { name: 'to', kind: 'cell' },
  { name: 'target', kind: 'piece' },
  { name: 'target', kind: 'cell' },
  { name: 'zone', kind: 'cell' },
  { name: 'sector', kind: 'cell' },
];

/** The zones have no map, so they stand in a column below the outside, with the sectors' numbers in a row. */
function cellsOf({ rules: { sites } }: ObjectiveZonesView): SceneCell[] {
  const cells: SceneCell[] = [{ id: OUTSIDE, at: { x: 0, y: 0 }, terrain: OUTSIDE }];
  for (const site of sites) {
    const at = { x: 0, y: cells.length };
    cells.push({
      id: site.id,
      at,
      terrain: site.class,
      ...(site.objective && { mark: 'Objective' }),
    });
  }
  const sectors = Math.max(...sites.map(({ capacity }) => capacity));
  for (let x = 1; x <= sectors; x++) {
    const id = String(x);
    const isTaken = sites.some((site) => site.id === id);
    if (!isTaken) cells.push({ id, at: { x, y: 0 }, terrain: 'sector' });
  }
  return cells;
}

const pieceOf = (unit: Unit, turn: number, picks: Picks): ScenePiece => ({
  id: unit.id,
  player: unit.player,
  type: unit.arm,
  at: unit.zone ?? OUTSIDE,
  figures: {
    castings: unit.castings,
    sections: unit.sections,
    sector: unit.sector ?? 0,
    allocated: picks.find((pick) => pick.unit === unit.id)?.sector ?? 0,
    garrison: Number(unit.place === 'garrison'),
    charging: Number(unit.charging !== null),
    ready: Number(unit.readyOn <= turn),
  },
});

/** The units of each sector that both sides are in. */
function fightsAmong(units: readonly Unit[]): string[][] {
  const allocated = units.filter(({ sector }) => sector !== null);
  return [...groupedBy(allocated, ({ zone, sector }) => `${sector} ${zone}`).values()]
    .filter((group) => new Set(group.map(({ player }) => player)).size > 1)
    .map((group) => group.map(({ id }) => id));
}

/** A view of Objective Zones in the terms that every game shares. */
export function scene(view: ObjectiveZonesView): Scene {
  const inPlay = view.units.filter(({ place }) => place !== 'eliminated');
  // A view has only the viewer's own picks.
  const picks = view.pending.flatMap((frame) =>
    frame.kind === 'allocation' ? Object.values(frame.picks).flat() : [],
  );
  const pieces = inPlay.map((unit) => pieceOf(unit, view.turn, picks));
  return {
    cells: cellsOf(view),
    pieces,
    lost: view.units.filter(({ place }) => place === 'eliminated').map(({ id }) => id),
    fights: fightsAmong(inPlay),
    fields: FIELDS,
    moves: ['move', 'withdraw', 'charge'],
    attacks: ['charge', 'fire'],
  };
}
