import { cachedByIdentity } from '../../core/cache.js';
import { distance, type Point } from '../geometry/points.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import { boardOf } from '../table/board.js';
import { BARRED, goingAt, reclassedBoard, type Mobility, type Reclassed } from './going.js';

const CELL = 2;
const MOST_CELLS = 4000;

/** Goals that are in one block of so many cells a side share their routes. */
const BLOCK = 3;

/** How many cells down its route a unit looks for the way to face. */
const LOOK_AHEAD = 5;

/** Impassable ground within so many cells makes a place tight. */
const ELBOW_ROOM = 5;

const DIAGONAL = Math.sqrt(2);
const STEPS = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].flatMap((y) => (x || y ? [{ x, y, length: x && y ? DIAGONAL : 1 }] : [])),
);

/** The way to one place, from anywhere on the table. */
export interface Route {
  /** The inches that terrain adds to the straight line from a point. */
  detour(from: Point): number;
  /** The point to make for, or `null` where the straight line will do. */
  waypoint(from: Point): Point | null;
  /** Whether impassable ground is near a point. */
  isTight(at: Point): boolean;
}

/** The table as a grid, with what each cell costs one kind of troops. */
class Chart {
  private readonly cell: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly costs: Float32Array;
  private readonly routes = new Map<number, Route>();

  constructor(
    { table, terrain, scale }: FieldOfBattleRules,
    mobility: Mobility,
    reclassed: Reclassed,
  ) {
    const board = reclassedBoard(boardOf(terrain), mobility, reclassed);
    this.cell = Math.max(CELL * scale, Math.sqrt((table.width * table.depth) / MOST_CELLS));
    this.columns = Math.ceil(table.width / this.cell);
    this.rows = Math.ceil(table.depth / this.cell);
    this.costs = Float32Array.from({ length: this.columns * this.rows }, (_, index) =>
      goingAt(board, mobility, this.centreOf(index), this.cell, scale),
    );
  }

  routeTo(goal: Point): Route {
    const rounded = (inches: number) => Math.floor(inches / this.cell / BLOCK) * BLOCK + 1;
    const middle = this.indexOf(rounded(goal.x), rounded(goal.y));
    const exact = this.indexAt(goal);
    const end = this.costs[middle] === this.costs[exact] ? middle : exact;
    let route = this.routes.get(end);
    if (!route) this.routes.set(end, (route = this.routeOf(end)));
    return route;
  }

  private indexOf(column: number, row: number): number {
    const within = (value: number, count: number) => Math.max(0, Math.min(value, count - 1));
    return within(row, this.rows) * this.columns + within(column, this.columns);
  }

  private indexAt({ x, y }: Point): number {
    return this.indexOf(Math.floor(x / this.cell), Math.floor(y / this.cell));
  }

  private centreOf(index: number): Point {
    const column = index % this.columns;
    return {
      x: (column + 0.5) * this.cell,
      y: ((index - column) / this.columns + 0.5) * this.cell,
    };
  }

  private isTight({ x, y }: Point): boolean {
    const [column, row] = [Math.floor(x / this.cell), Math.floor(y / this.cell)];
    for (let across = -ELBOW_ROOM; across <= ELBOW_ROOM; across++) {
      for (let down = -ELBOW_ROOM; down <= ELBOW_ROOM; down++) {
        if (this.costs[this.indexOf(column + across, row + down)] === BARRED) return true;
      }
    }
    return false;
  }

  /** The cost in cells from each cell to one, and the next cell on the way. */
  private flood(end: number) {
    const { columns, rows, costs } = this;
    const lengths = new Float64Array(costs.length).fill(Infinity);
    const next = new Uint16Array(costs.length).fill(end);
    const isSettled = new Uint8Array(costs.length);
    // No step costs less than 1, so the cells of one whole length can be settled in any order.
    const waves: number[][] = [[end]];
    lengths[end] = 0;
    for (let wave = 0; wave < waves.length; wave++) {
      for (const index of waves[wave] ?? []) {
        if (isSettled[index]) continue;
        isSettled[index] = 1;
        const column = index % columns;
        const row = (index - column) / columns;
        for (const { x, y, length } of STEPS) {
          if (column + x < 0 || column + x >= columns || row + y < 0 || row + y >= rows) continue;
          const other = index + y * columns + x;
          const total = (lengths[index] ?? 0) + length * (costs[index] ?? 1);
          if (total >= (lengths[other] ?? 0) - 1e-6) continue;
          lengths[other] = total;
          next[other] = index;
          (waves[Math.floor(total)] ??= []).push(other);
        }
      }
    }
    return { lengths, next };
  }

  private routeOf(end: number): Route {
    const { lengths, next } = this.flood(end);
    const goal = this.centreOf(end);
    const detours = lengths.map((length, index) => {
      const { x, y } = this.centreOf(index);
      const [across, down] = [Math.abs(x - goal.x), Math.abs(y - goal.y)];
      return length * this.cell - Math.max(across, down) - (DIAGONAL - 1) * Math.min(across, down);
    });
    const detourAt = (index: number) => detours[index] ?? 0;
    return {
      detour: (from) => this.blend(detours, from),
      isTight: (at) => this.isTight(at),
      waypoint: (from) => {
        const start = this.indexAt(from);
        let index = start;
        for (let step = 0; step < LOOK_AHEAD; step++) index = next[index] ?? end;
        const isStraight = detourAt(start) < 2 * this.cell;
        const point = this.centreOf(index);
        return isStraight || distance(from, point) < this.cell ? null : point;
      },
    };
  }

  /** The value at a point, from those of the four cells around it. */
  private blend(values: Float64Array, { x, y }: Point): number {
    const [across, down] = [x / this.cell - 0.5, y / this.cell - 0.5];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const along = (line: number) =>
      (values[this.indexOf(column, line)] ?? 0) * (column + 1 - across) +
      (values[this.indexOf(column + 1, line)] ?? 0) * (across - column);
    return along(row) * (row + 1 - down) + along(row + 1) * (down - row);
  }
}

const chartsOf = cachedByIdentity<FieldOfBattleRules, Partial<Record<string, Chart>>>(() => ({}));

/** The way round or over the terrain to a goal. Other units are no part of it. */
export function routeTo(
  rules: FieldOfBattleRules,
  mobility: Mobility,
  goal: Point,
  reclassed?: Reclassed,
): Route {
  const key = reclassed ? mobility + JSON.stringify(reclassed) : mobility;
  return (chartsOf(rules)[key] ??= new Chart(rules, mobility, reclassed ?? {})).routeTo(goal);
}
