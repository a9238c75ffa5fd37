import { distance, type Point } from '../../core/plane.js';
import type { Scene, SceneCell, SceneHexside } from '../../core/scene.js';
import { costsFrom, remembered } from '../marches.js';
import { least } from '../scoring.js';

/** Cells that are nearer than this are neighbours, or the same. */
export const NEXT_DOOR = 1.1;

/** How far a spot is from the nearest of some others. */
export type Gap = (spots: readonly Point[], from: Point) => number;

/** As the crow flies. */
export const gapTo: Gap = (spots, from) => least(spots, (spot) => distance(from, spot), Infinity);

/** The share of a distance that is by the crow, so that the straighter of two equal walks is the shorter. */
const STRAIGHTNESS = 0.1;

/** The cells of a scene by their index, joined where a piece can step from one to the other. */
interface Paths {
  readonly cells: readonly number[];
  neighbours(cell: number): readonly number[];
  cellAt(spot: Point): number | undefined;
}

const keyOf = (x: number, y: number): number => Math.round(x) * 0x1_0000 + Math.round(y);

function pathsOf(cells: readonly SceneCell[], barriers: readonly SceneHexside[]): Paths {
  const barred = new Set(barriers.flatMap(({ between: [a, b] }) => [`${a} ${b}`, `${b} ${a}`]));
  const squares = new Map<number, { cell: SceneCell; index: number }[]>();
  for (const [index, cell] of cells.entries()) {
    const key = keyOf(cell.at.x, cell.at.y);
    if (!squares.get(key)?.push({ cell, index })) squares.set(key, [{ cell, index }]);
  }
  const steps = [-2, -1, 0, 1, 2];
  const around = ({ x, y }: Point) =>
    steps.flatMap((dx) => steps.flatMap((dy) => squares.get(keyOf(x + dx, y + dy)) ?? []));
  const neighbours = cells.map((from) =>
    around(from.at)
      .filter(({ cell }) => cell !== from && distance(cell.at, from.at) < NEXT_DOOR)
      .filter(({ cell }) => !cell.impassable && !barred.has(`${from.id} ${cell.id}`))
      .map(({ index }) => index),
  );
  return {
    cells: [...cells.keys()],
    neighbours: (cell) => neighbours[cell] ?? [],
    cellAt: ({ x, y }) =>
      squares.get(keyOf(x, y))?.find(({ cell: { at } }) => at.x === x && at.y === y)?.index,
  };
}

const UNREACHABLE = () => Infinity;

const stepsFrom = /* @__PURE__ */ remembered((paths: Paths, _: null, goal) =>
  costsFrom(paths, [goal], () => 1, UNREACHABLE),
);

function gapOver(paths: Paths): Gap {
  return (spots, from) => {
    const start = paths.cellAt(from);
    const walkTo = (spot: Point) => {
      const [goal, straight] = [paths.cellAt(spot), distance(from, spot)];
      if (start === undefined || goal === undefined) return straight;
      const steps = stepsFrom(paths, null, goal)(start);
      return steps < Infinity ? steps + STRAIGHTNESS * (straight - steps) : straight;
    };
    return least(spots, walkTo, Infinity);
  };
}

const areAlike = <T>(some: readonly T[], others: readonly T[], isSame: (a: T, b: T) => boolean) =>
  some.length === others.length && some.every((one, index) => isSame(one, others[index] as T));

const isSameCell = (a: SceneCell, b: SceneCell): boolean =>
  a.id === b.id && a.at.x === b.at.x && a.at.y === b.at.y && a.impassable === b.impassable;

const isSameBorder = ({ between: a }: SceneHexside, { between: b }: SceneHexside): boolean =>
  a[0] === b[0] && a[1] === b[1];

interface Walks {
  readonly cells: readonly SceneCell[];
  readonly barriers: readonly SceneHexside[];
  readonly gap: Gap;
}

/** Each view has a new scene, but nearly always of the same board, so the last answer is kept. */
const last: { walks?: Walks } = {};

/** Distances on foot, round all that a scene says is impassable. Where there is no way, they are as the crow flies. */
export function walksIn({ cells, hexsides = [], table }: Scene): Gap {
  const barriers = hexsides.filter(({ impassable }) => impassable);
  if (table || (barriers.length === 0 && !cells.some(({ impassable }) => impassable))) return gapTo;
  const { walks } = last;
  if (walks && areAlike(walks.cells, cells, isSameCell)) {
    if (areAlike(walks.barriers, barriers, isSameBorder)) return walks.gap;
  }
  last.walks = { cells, barriers, gap: gapOver(pathsOf(cells, barriers)) };
  return last.walks.gap;
}
