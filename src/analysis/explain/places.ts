import type { Point } from '../../core/plane.js';
import type { OpenTable, Scene, ScenePiece } from '../../core/scene.js';

/** Pieces stand in cells or on an open table. A campaign may have both, each with maps of its own. */
export type Surface = 'cells' | 'table';

export const surfaceOf = ({ table }: Pick<Scene, 'table'>): Surface => (table ? 'table' : 'cells');

/** An open table is cut into this many columns of squares. */
const COLUMNS = 24;

/** The side of one square of an open table. */
export const binSize = ({ width }: OpenTable): number => width / COLUMNS;

/** Where a piece is on the plane, if it is on the board. */
export function spotOf({ cells }: Scene, at: ScenePiece['at']): Point | undefined {
  return typeof at === 'string' ? cells.find(({ id }) => id === at)?.at : (at ?? undefined);
}

/** A key for a place: `cells:ID`, or `table:COLUMN,ROW`. */
export function placeOf(scene: Scene, at: ScenePiece['at']): string | null {
  const { table } = scene;
  if (!table) return typeof at === 'string' ? `cells:${at}` : null;
  const spot = spotOf(scene, at);
  if (!spot) return null;
  const size = binSize(table);
  const bin = (along: number, length: number) =>
    Math.max(0, Math.min(Math.floor(along / size), Math.ceil(length / size) - 1));
  return `table:${bin(spot.x, table.width)},${bin(spot.y, table.depth)}`;
}

/** Text that is the same for scenes of the same ground. */
export function terrainOf({ cells, hexsides = [] }: Pick<Scene, 'cells' | 'hexsides'>): string {
  const ground = cells.map(({ id, at, terrain }) => `${id} ${at.x} ${at.y} ${terrain}`);
  return [...ground, ...hexsides.map(({ between, feature }) => [between, feature])].join();
}

/** Whether two places are the same cell or the same spot. */
export function isSamePlace(one: ScenePiece['at'], other: ScenePiece['at']): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  return one?.x === other?.x && one?.y === other?.y;
}
