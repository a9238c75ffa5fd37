import { distance, type Point } from '../../core/plane.js';
import type { SceneCell } from '../../core/scene.js';
import { onBoard, type Position } from './position.js';
import type { Story } from './story.js';

/** The furthest that a piece has come since the last fight or loss. */
interface Reach {
  readonly origin: Point;
  /** From its origin. */
  furthest: number;
  /** To an enemy, and to a marked cell. */
  nearest: readonly number[];
}

const NOISE = 1e-6;

const gapTo = (goals: readonly Point[], spot: Point): number =>
  goals.reduce((least, goal) => Math.min(least, distance(goal, spot)), Infinity);

/** Whether ground has been taken or laid waste, or a piece has come or gone. */
function hasChanged(before: Position, after: Position): boolean {
  const [was, is] = [before.scene.cells, after.scene.cells];
  const isAltered = ({ terrain, holder }: SceneCell, index: number) =>
    terrain !== was[index]?.terrain || holder !== was[index].holder;
  const idsIn = (position: Position) => onBoard(position).map(({ id }) => id);
  return is.some(isAltered) || idsIn(before).sort().join() !== idsIn(after).sort().join();
}

/** Finds the longest run of turns in which nothing moves forward, fights or dies. */
export class Lulls {
  longest: Story['lull'] = { from: 0, turns: 0 };
  private current: Story['lull'] = { from: 0, turns: 0 };
  private readonly reaches = new Map<string, Reach>();
  private isStirred = false;

  /** `last` is the position in which the turn in hand began. */
  constructor(private last: Position) {
    this.hasAdvanced(last);
  }

  /** Notes a fight or a loss. Pieces may then cover old ground with a new purpose. */
  stir(): void {
    this.isStirred = true;
    this.reaches.clear();
  }

  /** Whether a piece is nearer than ever to an enemy or a marked cell, or further from where it began. */
  private hasAdvanced(position: Position): boolean {
    const { cells } = position.scene;
    const centres = new Map(cells.map(({ id, at }) => [id, at]));
    const marks = cells.filter(({ mark }) => mark).map(({ at }) => at);
    const placed = onBoard(position).flatMap(({ id, player, at }) => {
      const spot = typeof at === 'string' ? centres.get(at) : at;
      return spot ? { id, player, spot } : [];
    });
    let isAny = false;
    for (const { id, player, spot } of placed) {
      const enemies = placed.filter((other) => other.player !== player).map((other) => other.spot);
      const gaps = [gapTo(enemies, spot), gapTo(marks, spot)];
      const reach = this.reaches.get(id) ?? { origin: spot, furthest: 0, nearest: gaps };
      const way = distance(reach.origin, spot);
      isAny ||= way > reach.furthest + NOISE;
      isAny ||= gaps.some((gap, goal) => gap < (reach.nearest[goal] ?? gap) - NOISE);
      reach.furthest = Math.max(reach.furthest, way);
      reach.nearest = gaps.map((gap, goal) => Math.min(gap, reach.nearest[goal] ?? gap));
      this.reaches.set(id, reach);
    }
    return isAny;
  }

  /** Judges a turn by the position that follows it. */
  endTurn(turn: number, position: Position): void {
    const isLively =
      this.hasAdvanced(position) || this.isStirred || hasChanged(this.last, position);
    const { from, turns } = this.current;
    this.current = { from: turns === 0 ? turn : from, turns: isLively ? 0 : turns + 1 };
    if (this.current.turns > this.longest.turns) this.longest = this.current;
    [this.last, this.isStirred] = [position, false];
  }
}
