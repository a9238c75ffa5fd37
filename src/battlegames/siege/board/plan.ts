import { signsOf, type Drawing } from '../../../core/drawing.js';
import { required } from '../../../core/errors.js';
import { createGrid, HEADINGS, type SquareGrid } from '../../../core/grid.js';
import { readSign, type Square, type Terrain } from './signs.js';

/** A drawing, read square by square. */
export interface Plan {
  readonly grid: SquareGrid;
  square(cell: number): Square;
}

const ENGINE_KINDS = ['tower', 'ladder', 'ram'] as const;

/** §6 A siege engine. Its point value is the number of its cells. */
export interface Engine {
  readonly id: string;
  readonly kind: (typeof ENGINE_KINDS)[number];
  readonly cells: readonly number[];
  /** The wall next to a tower or a ladder, or the gate next to a ram. */
  readonly targets: readonly number[];
  readonly catapults: readonly number[];
}

/** §6 A way under the wall, once a ram has broken it. */
export interface Gate {
  /** The first of its cells, by which a state knows it. */
  readonly key: number;
  readonly cells: readonly number[];
  /** The squares of a ram that touch it. */
  readonly mouths: readonly number[];
  /** The first squares of the bailey behind it. */
  readonly courtyard: readonly number[];
}

export function planOf(drawing: Drawing): Plan {
  const rows = signsOf(drawing);
  const squares = rows.flat().map(readSign);
  return {
    grid: createGrid(required(rows[0]).length, rows.length),
    square: (cell) => required(squares[cell], 'a square'),
  };
}

/** The cells of one kind, in reading order. */
export function cellsOf({ grid, square }: Plan, terrain: Terrain): number[] {
  return grid.cells.filter((cell) => square(cell).terrain === terrain);
}

function bordering({ grid, square }: Plan, cells: readonly number[], terrain: Terrain): number[] {
  const around = new Set(cells.flatMap((cell) => grid.neighbours(cell)));
  return [...around].filter((cell) => square(cell).terrain === terrain).sort((a, b) => a - b);
}

/** Squares of one kind that share sides make one engine, or one gate. */
function blocksOf(plan: Plan, terrain: Terrain): number[][] {
  const left = new Set(cellsOf(plan, terrain));
  const blocks: number[][] = [];
  for (const first of left) {
    const block = [first];
    left.delete(first);
    for (const cell of block) {
      block.push(...plan.grid.neighbours(cell).filter((next) => left.delete(next)));
    }
    blocks.push(block.sort((a, b) => a - b));
  }
  return blocks;
}

/** The engines of each kind are numbered in reading order: `tower-1`, `tower-2`. */
export function enginesOf(plan: Plan): Engine[] {
  return ENGINE_KINDS.flatMap((kind) =>
    blocksOf(plan, kind).map((cells, index) => ({
      id: `${kind}-${index + 1}`,
      kind,
      cells,
      targets: bordering(plan, cells, kind === 'ram' ? 'gate' : 'wall'),
      catapults: bordering(plan, cells, 'catapult'),
    })),
  );
}

/** The squares of bailey that lie straight on from a ram, under however much wall there is. */
function beyond({ grid, square }: Plan, mouth: number, gate: readonly number[]): number[] {
  return HEADINGS.flatMap((heading) => {
    if (!gate.includes(grid.step(mouth, heading) ?? -1)) return [];
    const exit = grid.ray(mouth, heading).find((cell) => !square(cell).isWall);
    return exit !== undefined && square(exit).isInside && square(exit).level === 0 ? exit : [];
  });
}

export function gatesOf(plan: Plan): Gate[] {
  return blocksOf(plan, 'gate').map((cells) => {
    const mouths = bordering(plan, cells, 'ram');
    const courtyard = [...new Set(mouths.flatMap((mouth) => beyond(plan, mouth, cells)))];
    return { key: required(cells[0]), cells, mouths, courtyard };
  });
}
