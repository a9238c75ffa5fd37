import { scoring } from '../../../bots/index.js';
import { cachedByIdentity } from '../../../core/index.js';
import type { Board } from '../board.js';

/** A step along the road, as a share of one across country. An escort on foot cannot keep the road's pace. */
const ROAD_STEP = 0.75;

/** The most cells, over all goals, whose distances are remembered for one board. */
const MOST_CELLS = 1_000_000;

type Distances = (cell: number) => number;

/** The cells in range of a move, nearest first. It can go on from the first `passed` of them. */
interface Range {
  readonly cells: readonly number[];
  readonly passed: number;
}

/** The ways across a board, whoever stands on it. */
export class Ways {
  /** The length of the march to Arsouf from the farthest cell. */
  readonly longestMarch: number;
  private readonly touching: readonly (readonly number[])[];
  private readonly exits: readonly (readonly number[])[];
  private readonly marches: readonly number[];
  private readonly ranges: (Range | undefined)[][] = [];
  private readonly walks = new Map<number, Distances>();

  constructor(readonly board: Board) {
    const { cells, isTown, isMarsh, isRoad, waters } = board;
    this.touching = cells.map((cell) => board.neighbours(cell));
    this.exits = cells.map((from) =>
      this.around(from).filter((to) => !isMarsh[to] && waters.between(from, to) !== 'river'),
    );
    const town = cells.filter((cell) => isTown[cell]);
    const step = (from: number, to: number) => (isRoad[from] && isRoad[to] ? ROAD_STEP : 1);
    const march = this.distancesFrom(town, step);
    this.marches = cells.map((cell) => march(cell));
    this.longestMarch = this.marches.reduce((most, each) => Math.max(most, each), 1);
  }

  /** The cells from which a piece in this one can be attacked. */
  around(cell: number): readonly number[] {
    return this.touching[cell] ?? [];
  }

  /** The cells that a piece can step to from this one. */
  exitsOf(cell: number): readonly number[] {
    return this.exits[cell] ?? [];
  }

  /** Where some steps lead on an empty board, short of the town. */
  rangeFrom(start: number, steps: number): Range {
    const known = (this.ranges[steps] ??= new Array<Range | undefined>(this.board.cells.length));
    return (known[start] ??= this.findRange(start, steps));
  }

  private findRange(start: number, budget: number): Range {
    const isOpen = (from: number, to: number) =>
      this.exitsOf(from).includes(to) && !this.board.isTown[to];
    const ends = this.board.reachable(start, {
      budget,
      cost: (from, to) => (isOpen(from, to) ? 1 : Infinity),
    });
    return {
      cells: ends.map(({ cell }) => cell),
      passed: ends.filter(({ cost }) => cost < budget).length,
    };
  }

  /** How far it is to Arsouf. */
  march(cell: number): number {
    return this.marches[cell] ?? 0;
  }

  /** The next cells on the best way to Arsouf, short of the town itself. */
  wayOn(from: number, steps: number): number[] {
    const next = scoring.best(this.exitsOf(from), (to) => -this.march(to), -this.march(from));
    if (next === undefined || steps < 1 || this.board.isTown[next]) return [];
    return [next, ...this.wayOn(next, steps - 1)];
  }

  /** The steps from each cell to a goal, round the marsh and by the ford. */
  walkTo(goal: number): Distances {
    let walk = this.walks.get(goal);
    if (!walk) {
      if (this.walks.size * this.board.cells.length > MOST_CELLS) this.walks.clear();
      this.walks.set(goal, (walk = this.distancesFrom([goal], () => 1)));
    }
    return walk;
  }

  /** A cell that is cut off is measured as the crow flies. */
  private distancesFrom(goals: number[], step: (from: number, to: number) => number): Distances {
    const { board } = this;
    const steps = { cells: board.cells, neighbours: (cell: number) => this.exitsOf(cell) };
    return scoring.costsFrom(steps, goals, step, (cell) => board.distance(cell, goals[0] ?? cell));
  }
}

export const waysOf = cachedByIdentity((board: Board) => new Ways(board));
