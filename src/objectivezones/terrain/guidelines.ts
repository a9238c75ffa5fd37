import { distance, distanceToPath, type Point } from '../../core/plane.js';
import { answer, type Answer } from '../host/questions.js';
import {
  closeGround,
  layoutCodec,
  ofKind,
  openShare,
  type Geography,
  type Layout,
  type LayoutFeature,
} from './layout.js';
import { crossingsOf, gapBetween, runsOutside, type Rectangle } from './measuring.js';

/** A guideline that a layout does not keep. */
export interface Breach {
  /** Such as `'§A.24'`. */
  readonly rule: string;
  readonly message: string;
  /** Whether the chapter only recommends it. */
  readonly advisory: boolean;
}

type Check = (
  layout: Layout,
) => Iterable<readonly [rule: string, message: string, advisory?: true]>;

const WIDEST_STREAM = 40;
export const FORD_FROM_BRIDGE = 50;

/** Within so many yards, a crossing is at a place, a road joins another, and a patch is close to water. */
const AT = 20;
const NEAR_WATER = 100;

/** What is taken for "numerous" patches of woods, and "about" half of a board. */
const NUMEROUS = 4;
const ABOUT_HALF = [0.4, 0.6] as const;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const spot = ({ x, y }: Point): string => `(${Math.round(x)}, ${Math.round(y)})`;

function edgesAt({ width, depth }: Layout, { x, y }: Point): string[] {
  return Object.entries({
    west: x <= 0,
    east: x >= width,
    north: y <= 0,
    south: y >= depth,
  }).flatMap(([edge, is]) => (is ? edge : []));
}

const exitsOf = (layout: Layout, path: readonly Point[]): string[] =>
  [...path.slice(0, 1), ...path.slice(-1)].flatMap((end) => edgesAt(layout, end).slice(0, 1));

/** §A.1 Each geography lists the features that it may have. Roads, crossings and farms may be anywhere. */
function* strays(layout: Layout, rule: string, kinds: readonly LayoutFeature['kind'][]) {
  const allowed = [...kinds, 'road', 'bridge', 'ford', 'building'];
  for (const kind of new Set(layout.features.map((feature) => feature.kind))) {
    if (!allowed.includes(kind)) {
      yield [rule, `The guideline does not list "${kind}" for this geography.`, true] as const;
    }
  }
}

const GEOGRAPHIES: Record<Geography, Check> = {
  *'rolling-hills'(layout) {
    const hills = ofKind(layout, 'hill');
    const roads = ofKind(layout, 'road');
    if (hills.length < 1 || hills.length > 8) {
      yield ['§A.11', `There are ${hills.length} hills, and there must be 1 to 8.`];
    }
    if (hills.some(({ steep }) => steep)) yield ['§A.11', 'Each hill must have gentle slopes.'];
    if (hills.some(({ levels = 1 }) => levels > 1)) {
      yield ['§A.11', 'Hills of several levels are listed only for rough terrain.', true];
    }
    const primary = roads.filter(({ secondary }) => !secondary);
    const joins = ({ path }: (typeof roads)[number]) =>
      path.some((end) => primary.some((main) => distanceToPath(end, main.path) <= AT));
    const branches = roads.filter((road) => road.secondary && joins(road));
    if (primary.flatMap(({ path }) => exitsOf(layout, path)).length < 2 && branches.length < 2) {
      yield [
        '§A.11',
        'There must be a primary road with several exits, or with several secondary roads that branch from it.',
      ];
    }
    yield* strays(layout, '§A.11', [
      'hill',
      'stream',
      'light-woods',
      'plowed-field',
      'fence',
      'wall',
    ]);
  },
  *rough(layout) {
    const open = openShare(layout);
    const close = closeGround(layout);
    if (open < ABOUT_HALF[0] || open > ABOUT_HALF[1]) {
      yield ['§A.12', `${percent(open)} of the board is open, and about half must be.`];
    }
    if (!ofKind(layout, 'road').some(({ path }) => runsOutside(path, close))) {
      yield ['§A.12', 'A road must run through open ground.'];
    }
    yield* strays(layout, '§A.12', [
      'hill',
      'stream',
      'light-woods',
      'heavy-woods',
      'marsh',
      'rocks',
    ]);
  },
  *wooded(layout) {
    const open = openShare(layout);
    const { length } = ofKind(layout, 'light-woods', 'heavy-woods');
    if (length < NUMEROUS) {
      yield [
        '§A.13',
        `There are ${length} patches of woods, and there must be at least ${NUMEROUS}.`,
      ];
    }
    if (open < 0.7) {
      yield ['§A.13', `${percent(open)} of the board is open, and at least 70% must be.`];
    }
    yield* strays(layout, '§A.13', ['light-woods', 'heavy-woods', 'stream', 'rocks', 'marsh']);
  },
  *'river-valley'(layout) {
    const rivers = ofKind(layout, 'river');
    const { length: hills } = ofKind(layout, 'hill');
    const crossings = rivers.flatMap((river) =>
      ofKind(layout, 'road').flatMap((road) => crossingsOf(road.path, river.path)),
    );
    const isStone = (at: Point) =>
      ofKind(layout, 'bridge').some((bridge) => bridge.stone && distance(bridge.at, at) <= AT);
    if (rivers.length === 0) yield ['§A.14', 'There must be a river.'];
    else if (!crossings.some(isStone)) {
      yield ['§A.14', 'A road must cross the river at a stone bridge.'];
    }
    if (hills < 1 || hills > 4) {
      yield ['§A.14', `There are ${hills} hills, and 1 to 4 are recommended.`, true];
    }
    yield* strays(layout, '§A.14', [
      'river',
      'hill',
      'light-woods',
      'heavy-woods',
      'rocks',
      'marsh',
    ]);
  },
  *hilltop(layout) {
    const groups = [['hill'], ['heavy-woods'], ['light-woods'], ['rocks', 'marsh']] as const;
    const exits = ofKind(layout, 'road').flatMap(({ path }) => exitsOf(layout, path));
    for (const kinds of groups) {
      if (ofKind(layout, ...kinds).length === 0) {
        yield ['§A.33', `There must be "${kinds.join('" or "')}".`];
      }
    }
    const [first = '', second = ''] = exits;
    const areOpposite = ['north south', 'east west'].includes([first, second].sort().join(' '));
    if (exits.length !== 2 || !areOpposite) {
      yield ['§A.33', 'There must be two road exits, one on each side.'];
    }
  },
};

/** §A.21 Whether a patch is close to a stream or a river. */
export function isNearWater(layout: Pick<Layout, 'features'>, patch: Rectangle): boolean {
  return ofKind(layout, 'stream', 'river').some(
    ({ path, width }) => gapBetween(patch, path) <= width / 2 + NEAR_WATER,
  );
}

const waters: Check = function* (layout) {
  const bridges = ofKind(layout, 'bridge');
  const fords = ofKind(layout, 'ford');
  for (const patch of ofKind(layout, 'rocks')) {
    if (isNearWater(layout, patch)) {
      yield [
        '§A.21',
        `The rough patch at ${spot(patch)} is close to water, and should be marsh.`,
        true,
      ];
    }
  }
  for (const water of ofKind(layout, 'stream', 'river')) {
    const isCrossed = [...bridges, ...fords].some(
      ({ at }) => distanceToPath(at, water.path) <= water.width / 2 + AT,
    );
    if (water.kind === 'river' && !isCrossed) {
      yield ['§A.23', 'A river must have a ford or a bridge.'];
    }
    if (water.kind === 'stream' && water.width > WIDEST_STREAM) {
      yield ['§A.22', `A stream is ${water.width} yards wide, and ${WIDEST_STREAM} is the most.`];
    }
    for (const at of ofKind(layout, 'road').flatMap(({ path }) => crossingsOf(path, water.path))) {
      const ways = water.kind === 'river' ? bridges : [...bridges, ...fords];
      if (ways.some((way) => distance(way.at, at) <= AT)) continue;
      yield [
        '§A.35',
        `A road crosses the ${water.kind} at ${spot(at)} without a bridge${water.kind === 'river' ? '' : ' or a ford'}.`,
      ];
    }
  }
  for (const { at } of fords) {
    if (bridges.some((bridge) => distance(bridge.at, at) <= FORD_FROM_BRIDGE)) {
      yield ['§A.24', `The ford at ${spot(at)} is within ${FORD_FROM_BRIDGE} yards of a bridge.`];
    }
  }
};

const roads: Check = function* (layout) {
  const paths = ofKind(layout, 'road').map(({ path }) => path);
  const middle = layout.depth / 2;
  // A road may be drawn in two parts that meet on the mid-line.
  const reaching = paths
    .filter((path) => path.some(({ y }) => y <= middle) && path.some(({ y }) => y >= middle))
    .flat();
  const isCrossed = reaching.some(({ y }) => y < middle) && reaching.some(({ y }) => y > middle);
  if (new Set(paths.flatMap((path) => exitsOf(layout, path))).size < 2) {
    yield ['§A.35', 'Roads must leave the board by two of its edges.'];
  }
  if (!isCrossed) yield ['§A.35', "A road must cross the board's mid-line."];
};

export function breachesOf(layout: Layout): Breach[] {
  return [GEOGRAPHIES[layout.geography], waters, roads].flatMap((check) =>
    [...check(layout)].map(([rule, message, advisory]) => ({
      rule,
      message,
      advisory: advisory ?? false,
    })),
  );
}

/** §A.1 to §A.3 The guidelines that a board breaks. A good one breaks none. */
export function validateLayout(layout: Layout): Answer<Breach[]> {
  return answer(layoutCodec, layout, breachesOf);
}
