import { cachedByIdentity } from '../../core/cache.js';
import { groupedBy } from '../../core/groups.js';
import { lengthOf, TOUCH, type Point } from '../geometry/points.js';
import type { Body } from './bodies.js';

/** Up to so many units, it is quicker to look at all than to sort them by place. */
export const FEW_UNITS = 100;

/** So many questions are answered by looking at all, since many a position is asked no more. */
export const FEW_QUESTIONS = 12;

/** The side, in inches, of the squares that units are sorted into. */
const SQUARE = 12;
const MOST_COLUMNS = 1 << 15;

const NONE: readonly number[] = [];

const lineOf = (inches: number): number => Math.floor(inches / SQUARE);

/** Whether a point is within some inches of the stretch between two others. */
function isNearLine(point: Point, from: Point, to: Point, within: number): boolean {
  const [x, y] = [point.x - from.x, point.y - from.y];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const share = (x * across + y * down) / (across * across + down * down || 1);
  const nearest = Math.max(0, Math.min(share, 1));
  return lengthOf(x - across * nearest, y - down * nearest) <= within;
}

class Crowd {
  private questions = 0;
  private squares?: Map<number, number[]>;
  private greatestRadius = 0;

  constructor(private readonly bodies: readonly Body[]) {}

  private sort(): Map<number, number[]> {
    const keys = this.bodies.map(({ box }) => lineOf(box.y) * MOST_COLUMNS + lineOf(box.x));
    for (const { box } of this.bodies) {
      this.greatestRadius = Math.max(this.greatestRadius, box.radius);
    }
    return groupedBy(keys.keys(), (index) => keys[index] ?? 0);
  }

  near(from: Point, to: Point, within: number): readonly Body[] {
    if (this.questions++ < FEW_QUESTIONS) return this.bodies;
    const squares = (this.squares ??= this.sort());
    const margin = within + this.greatestRadius + 2 * TOUCH;
    const [west, east] = [
      lineOf(Math.min(from.x, to.x) - margin),
      lineOf(Math.max(from.x, to.x) + margin),
    ];
    const [north, south] = [
      lineOf(Math.min(from.y, to.y) - margin),
      lineOf(Math.max(from.y, to.y) + margin),
    ];
    const isSmall = (east - west + 1) * (south - north + 1) < this.bodies.length / 16;
    if (!isSmall) return this.bodies;
    const found: number[] = [];
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        for (const index of squares.get(row * MOST_COLUMNS + column) ?? NONE) {
          const { box } = this.bodies[index] as Body;
          if (isNearLine(box, from, to, within + box.radius + 2 * TOUCH)) found.push(index);
        }
      }
    }
    return found.sort((a, b) => a - b).map((index) => this.bodies[index] as Body);
  }
}

const crowdOf = cachedByIdentity((bodies: readonly Body[]) => new Crowd(bodies));

/** Some of the bodies, in their order, among which are all that come `within` so far of a line. */
export function bodiesNear(
  bodies: readonly Body[],
  from: Point,
  to: Point,
  within: number,
): readonly Body[] {
  return bodies.length <= FEW_UNITS ? bodies : crowdOf(bodies).near(from, to, within);
}
