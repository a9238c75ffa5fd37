import type { Scene, SceneCell, ScenePiece } from '../core/scene.js';
import { gridOf, type Grid } from './grid.js';
import type { Survey } from './survey.js';

/** The row of what has none. */
export const NOWHERE = -1;

/** Spare slots beyond those that the survey needed. */
const MARGIN = 4;

/** A row for each of some ids, and then spare rows, which other ids take in the scene's order. */
export class Slots {
  readonly rows = new Map<string, number>();
  /** The id of each row. It is `null` for a spare one, and for a gap in a grid. */
  readonly ids: readonly (string | null)[];

  constructor(
    private readonly known: readonly (string | null)[],
    spare: number,
  ) {
    this.ids = [...known, ...new Array<null>(spare).fill(null)];
    known.forEach((id, row) => id !== null && this.rows.set(id, row));
  }

  /** The name of each row that something can be in. */
  get names(): (string | null)[] {
    const first = this.known.length;
    return this.ids.map((id, row) => (row < first ? id : `(spare ${row - first + 1})`));
  }

  /** The known rows, with spare ones for as many of `present` as there is room for. */
  with(present: readonly { readonly id: string }[]): ReadonlyMap<string, number> {
    if (this.known.length === this.ids.length) return this.rows;
    const strangers = present
      .filter(({ id }) => !this.rows.has(id))
      .slice(0, this.ids.length - this.known.length)
      .map(({ id }, index) => [id, this.known.length + index] as const);
    return strangers.length === 0 ? this.rows : new Map([...this.rows, ...strangers]);
  }
}

/** Where a set-up's cells and pieces are, in an observation and among the picks. */
export interface Layout {
  readonly players: readonly string[];
  readonly grid: Grid | null;
  readonly cells: Slots;
  readonly pieces: Slots;
  /** Whether the survey met the same cells in every scene. */
  readonly isFixed: boolean;
  /** Every piece that the survey met. */
  readonly met: ReadonlySet<string>;
  /** Whether the game has no scene, or one with nothing in it. */
  readonly isBare: boolean;
}

/** A piece with its rows, which may be `NOWHERE`. */
export interface Placed {
  readonly piece: ScenePiece;
  readonly slot: number;
  readonly cell: number;
}

/** The rows of one scene's cells and pieces, by id. */
export interface Places {
  readonly cells: ReadonlyMap<string, number>;
  readonly pieces: ReadonlyMap<string, Placed>;
}

const idsOf = (items: readonly { readonly id: string }[]): string[] => items.map(({ id }) => id);

const isOff = (board: Slots | null, { at }: ScenePiece): boolean =>
  typeof at !== 'string' || !board?.rows.has(at);

function isStacked({ pieces }: Scene): boolean {
  return new Set(pieces.map(({ at }) => at)).size < pieces.length;
}

/** Areas that hold whole armies are no grid, however they are drawn. */
function boardOf(scenes: readonly Scene[], cells: readonly SceneCell[]): Grid | null {
  const isBoard = (scene: Scene) =>
    !scene.table && scene.pieces.filter(({ at }) => at !== null).length <= cells.length;
  return scenes.every(isBoard) ? gridOf(cells) : null;
}

/** A piece has a slot of its own if it is there from the start, or is off the grid in every game. */
function pieceSlots({ openings, samples }: Survey, board: Slots | null): Slots {
  const offBoard = samples.map(({ scene }) => scene.pieces.filter((piece) => isOff(board, piece)));
  const isAnyOff = offBoard.some((pieces) => pieces.length > 0);
  if (!isAnyOff && !samples.some(({ scene }) => isStacked(scene))) return new Slots([], 0);

  const gamesOf = new Map<string, Set<number>>();
  for (const [index, { game }] of samples.entries()) {
    for (const { id } of offBoard[index] ?? []) {
      gamesOf.set(id, (gamesOf.get(id) ?? new Set<number>()).add(game));
    }
  }
  const games = new Set(samples.map(({ game }) => game)).size;
  const known = new Set([
    ...openings.flatMap(({ pieces }) => idsOf(pieces)),
    ...[...gamesOf].filter(([, seen]) => seen.size === games).map(([id]) => id),
  ]);
  const strangers = offBoard.map((pieces) => pieces.filter(({ id }) => !known.has(id)).length);
  const spare = MARGIN * (Math.ceil(Math.max(...strangers) / 2) + 1);
  return new Slots([...known].sort(), isAnyOff ? spare : 0);
}

/** Lays out all that a survey met. */
export function layoutOf(survey: Survey): Layout {
  const scenes = survey.samples.map(({ scene }) => scene);
  const found = new Map<string, SceneCell>();
  const met = new Set<string>();
  for (const scene of scenes) {
    for (const cell of scene.cells) found.set(cell.id, cell);
    for (const { id } of scene.pieces) met.add(id);
  }
  const grid = boardOf(scenes, [...found.values()]);
  const isFixed = scenes.every((scene) => scene.cells.length === found.size);
  const spare = grid || isFixed ? 0 : 4 * MARGIN;
  const cells = new Slots(grid?.ids ?? [...found.keys()].sort(), spare);
  const pieces = pieceSlots(survey, grid && cells);
  const isBare = found.size + met.size === 0;
  return { players: survey.players, grid, cells, pieces, isFixed, met, isBare };
}

/** Finds the rows of a scene's cells and pieces. */
export function placesIn(layout: Layout, scene: Scene): Places {
  const cells = layout.cells.with(scene.cells);
  const board = layout.grid && layout.cells;
  const slots = layout.pieces.with(scene.pieces.filter((piece) => isOff(board, piece)));
  const pieces = new Map<string, Placed>();
  for (const piece of scene.pieces) {
    const cell = typeof piece.at === 'string' ? cells.get(piece.at) : undefined;
    pieces.set(piece.id, { piece, slot: slots.get(piece.id) ?? NOWHERE, cell: cell ?? NOWHERE });
  }
  return { cells, pieces };
}
