import { required } from '../../../core/errors.js';
import {
  distance,
  distanceToPath,
  meetingsOf,
  stretchesOf,
  type Point,
} from '../../../core/plane.js';
import { createRandom, type Random } from '../../../core/random.js';
import { directionOf } from '../../geometry/bearings.js';
import { snapped } from '../../geometry/points.js';
import type { Feature } from '../../model/terrain.js';
import { DENSITIES, type Density } from '../model/names.js';
import { BATTLEFIELDS } from '../model/tables.js';
import { FOOT, TABLE } from './squares.js';

/*
 * §11.12 The battlefields. Saves and players know them by number, so a change that alters any of them
 * is a break. Their classes are the commonest, and are rolled anew for each battle.
 */

const OF_EACH_DENSITY = BATTLEFIELDS / DENSITIES.length;

/** The least and the most of each feature, and the chance of a river in three. */
const PLENTY = {
  open: { hills: [2, 3], woods: [1, 2], sections: [1, 2], river: 1 },
  moderate: { hills: [3, 4], woods: [3, 4], sections: [2, 4], river: 1.5 },
  dense: { hills: [4, 5], woods: [5, 7], sections: [4, 6], river: 2 },
} as const;

const SECTION = { width: 6, depth: 5 };
const MOST_TRIES = 200;

export const densityOfBattlefield = (number: number): Density =>
  required(DENSITIES[Math.floor((number - 1) / OF_EACH_DENSITY)]);

export const battlefieldsOf = (density: Density): number[] =>
  Array.from(
    { length: OF_EACH_DENSITY },
    (_, index) => DENSITIES.indexOf(density) * OF_EACH_DENSITY + index + 1,
  );

const between = (random: Random, [least, most]: readonly [number, number]): number =>
  least + random.below(most - least + 1);

const quarters = ({ x, y }: Point): Point => ({
  x: snapped(Math.round(x * 4) / 4),
  y: snapped(Math.round(y * 4) / 4),
});

/** A line from edge to edge that wanders inside a band: of `x` if it runs north and south, else of `y`. */
function wander(random: Random, isUpright: boolean, band: readonly [number, number]): Point[] {
  const length = isUpright ? TABLE.depth : TABLE.width;
  const steps = isUpright ? 4 : 6;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const [on, off] = [(length * step) / steps, between(random, band)];
    return isUpright ? { x: off, y: on } : { x: on, y: off };
  });
}

/** A river with a bridge for each road, and fords where no bridge is near. */
function riverOf(path: Point[], roads: readonly Point[][]): Feature[] {
  const bridges = roads.flatMap((road) => meetingsOf(road, path)).map(quarters);
  const fords = stretchesOf(path)
    .map(([from, to]) => quarters({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }))
    .reduce<Point[]>(
      (kept, at) =>
        [...bridges, ...kept].every((other) => distance(at, other) > 20) ? [...kept, at] : kept,
      [],
    );
  return [
    { kind: 'river', id: 'river', path, width: 2, class: 1 },
    ...bridges.map((at, index): Feature => ({ kind: 'bridge', id: `bridge-${index + 1}`, at })),
    ...fords.map((at, index): Feature => ({ kind: 'ford', id: `ford-${index + 1}`, at })),
  ];
}

interface Site {
  readonly at: Point;
  readonly radius: number;
}

/** The ground that is taken, and the search for more. */
class Plan {
  private readonly taken: Site[] = [];

  constructor(
    private readonly random: Random,
    private readonly river: readonly Point[] | null,
  ) {}

  /** A free place that is `margin` inches from the long edges, or `undefined` if there is none. */
  claim(radius: number, margin: number, propose?: () => Point): Point | undefined {
    const { random, river } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const at = propose?.() ?? {
        x: between(random, [4, TABLE.width - 4]),
        y: random.below(TABLE.depth + 1),
      };
      const isInside =
        at.y >= margin &&
        at.y <= TABLE.depth - margin &&
        (!propose || (at.x >= radius && at.x <= TABLE.width - radius));
      const isDry = !river || distanceToPath(at, river) > radius + 2;
      if (
        !isInside ||
        !isDry ||
        this.taken.some((site) => distance(site.at, at) < site.radius + radius)
      ) {
        continue;
      }
      this.taken.push({ at, radius });
      return at;
    }
    return undefined;
  }

  /** A lumpy outline, wider than it is deep. */
  outline(at: Point, radius: number): Point[] {
    const squash = between(this.random, [6, 9]) / 10;
    return Array.from({ length: 9 }, (_, corner) => {
      const { x, y } = directionOf(corner * 40);
      const reach = (radius * between(this.random, [8, 10])) / 10;
      return quarters({ x: at.x + x * reach, y: at.y + y * reach * squash });
    });
  }
}

/** Villages of up to three sections in a row, beside the roads. */
function townsOf(
  random: Random,
  plan: Plan,
  roads: readonly Point[][],
  sections: number,
): Feature[] {
  const towns: Feature[] = [];
  for (let left = sections; left > 0;) {
    const size = Math.min(left, between(random, [1, 3]));
    const centre = plan.claim((size * SECTION.width) / 2 + 1, FOOT + SECTION.depth, () => {
      const { x, y } = random.pick(random.pick(roads));
      return { x: x + between(random, [-4, 4]), y: y + random.pick([-5, 5]) };
    });
    for (let place = 0; centre && place < size; place++) {
      const at = { x: centre.x + (place - (size - 1) / 2) * SECTION.width, y: centre.y };
      towns.push({ kind: 'town', id: `town-${towns.length + 1}`, at, ...SECTION, class: 2 });
    }
    left -= size;
  }
  return towns;
}

function hillsOf(random: Random, plan: Plan, count: number): Feature[] {
  return Array.from({ length: count }, (_, index): Feature[] => {
    const radius = between(random, [7, 12]);
    const at = plan.claim(radius - 1, FOOT);
    if (!at) return [];
    const id = `hill-${index + 1}`;
    const hill: Feature = { kind: 'hill', id, outline: plan.outline(at, radius), class: 1 };
    if (radius < 11) return [hill];
    return [
      hill,
      { kind: 'hill', id: `${id}-top`, outline: plan.outline(at, radius / 2), class: 1, level: 2 },
    ];
  }).flat();
}

function woodsOf(random: Random, plan: Plan, count: number): Feature[] {
  return Array.from({ length: count }, (_, index): Feature[] => {
    const radius = between(random, [4, 7]);
    const at = plan.claim(radius, FOOT + 2);
    return at
      ? [{ kind: 'woods', id: `woods-${index + 1}`, outline: plan.outline(at, radius), class: 2 }]
      : [];
  }).flat();
}

/** The terrain of a battlefield from 1 to 54. */
export function generateBattlefield(number: number): Feature[] {
  const random = createRandom(`battlefield:${number}`);
  const plenty = PLENTY[densityOfBattlefield(number)];
  // The two roads cross, and a river keeps to the other side of the table from the road that runs its way.
  const [roadX, riverX] = random.shuffled([[26, 38] as const, [70, 82] as const]);
  const [roadY, riverY] = random.shuffled([[17, 23] as const, [35, 41] as const]);
  const roads = [wander(random, true, required(roadX)), wander(random, false, required(roadY))];
  const isUpright = random.below(3) > 0;
  const river =
    random.fraction() * 3 < plenty.river
      ? wander(random, isUpright, required(isUpright ? riverX : riverY))
      : null;

  const plan = new Plan(random, river);
  const towns = townsOf(random, plan, roads, between(random, plenty.sections));
  return [
    ...hillsOf(random, plan, between(random, plenty.hills)),
    ...woodsOf(random, plan, between(random, plenty.woods)),
    ...roads.map((path, index): Feature => ({ kind: 'road', id: `road-${index + 1}`, path })),
    ...(river ? riverOf(river, roads) : []),
    ...towns,
  ];
}
