import * as c from '../../core/codec/index.js';
import { distance, type Point } from '../../core/plane.js';
import { createRandom, type Random } from '../../core/random.js';
import { answer, type Answer } from '../host/questions.js';
import { crossingsOf } from './measuring.js';
import { FORD_FROM_BRIDGE, isNearWater } from './guidelines.js';
import {
  geography,
  side,
  type Geography,
  type Layout,
  type LayoutFeature,
  type Patch,
} from './layout.js';

/** Patches lie one to a plot, in a grid of this many. */
const PLOTS = { columns: 6, rows: 4 };

type Count = readonly [least: number, most: number];

interface Recipe {
  readonly patches: Partial<Record<Patch['kind'], Count>>;
  /** The percentage of a plot's sides that a patch takes up. */
  readonly size: Count;
  readonly water: readonly ('stream' | 'river' | null)[];
}

/** With these counts and sizes, the open share is always within its guideline. */
const RECIPES: Record<Geography, Recipe> = {
  'rolling-hills': {
    patches: { hill: [1, 8], 'light-woods': [0, 3], 'plowed-field': [0, 3], building: [0, 1] },
    size: [55, 90],
    water: ['stream', null],
  },
  rough: {
    patches: { hill: [3, 3], 'light-woods': [4, 4], 'heavy-woods': [3, 4], rocks: [4, 4] },
    size: [91, 96],
    water: ['stream', null],
  },
  wooded: {
    patches: { 'light-woods': [3, 4], 'heavy-woods': [2, 3], rocks: [0, 1] },
    size: [60, 90],
    water: ['stream', null, null],
  },
  'river-valley': {
    patches: { hill: [1, 4], 'light-woods': [1, 3], 'heavy-woods': [0, 1], rocks: [0, 2] },
    size: [55, 85],
    water: ['river'],
  },
  hilltop: {
    patches: { 'light-woods': [1, 3], 'heavy-woods': [1, 2], rocks: [1, 3] },
    size: [50, 85],
    water: [null],
  },
};

const between = (random: Random, [least, most]: Count): number =>
  least + random.below(most - least + 1);

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

type Board = Pick<Layout, 'width' | 'depth'>;

/** A line from edge to edge, which keeps near to one of the lines between plots. */
function wander(random: Random, { width, depth }: Board, isUpright: boolean): Point[] {
  const [length, across, plots] = isUpright
    ? [depth, width, PLOTS.columns]
    : [width, depth, PLOTS.rows];
  const line = (across * between(random, [1, plots - 1])) / plots;
  return Array.from({ length: 6 }, (_, step) => {
    const on = step === 5 ? length : Math.round((length * step) / 5);
    const off = Math.round(line + (across * between(random, [-15, 15])) / 1000);
    return isUpright ? { x: off, y: on } : { x: on, y: off };
  });
}

/** §A.14, §A.23, §A.24, §A.35 Water from west to east, with its crossings. */
function waterOf(
  random: Random,
  board: Board,
  kind: 'stream' | 'river',
  road: readonly Point[],
): LayoutFeature[] {
  const path = wander(random, board, false);
  const crossings = crossingsOf(road, path).map(whole);
  if (kind === 'stream') {
    const way = random.pick(['bridge', 'ford'] as const);
    return [
      { kind, path, width: between(random, [10, 40]) },
      ...crossings.map((at) => ({ kind: way, at })),
    ];
  }
  const shallows = path
    .slice(1, -1)
    .filter((at) => crossings.every((bridge) => distance(at, bridge) > 2 * FORD_FROM_BRIDGE));
  return [
    { kind, path, width: between(random, [60, 100]) },
    ...crossings.map((at): LayoutFeature => ({ kind: 'bridge', at, stone: true })),
    { kind: 'ford', at: random.pick(shallows) },
  ];
}

function patchesOf(
  random: Random,
  board: Board,
  name: Geography,
  lines: readonly LayoutFeature[],
): LayoutFeature[] {
  const { patches, size } = RECIPES[name];
  const plot = { width: board.width / PLOTS.columns, depth: board.depth / PLOTS.rows };
  const plots = random.shuffled(
    Array.from({ length: PLOTS.columns * PLOTS.rows }, (_, index) => index),
  );
  const kinds = Object.entries(patches).flatMap(([kind, count]) =>
    Array.from({ length: between(random, count) }, () => kind as Patch['kind']),
  );
  return kinds.map((kind, index): LayoutFeature => {
    const place = plots[index] ?? 0;
    const share = () => (kind === 'building' ? 15 : between(random, size)) / 100;
    const [width, depth] = [Math.round(plot.width * share()), Math.round(plot.depth * share())];
    const x = Math.round((place % PLOTS.columns) * plot.width + (plot.width - width) / 2);
    const y = Math.round(Math.floor(place / PLOTS.columns) * plot.depth + (plot.depth - depth) / 2);
    const patch = { x, y, width, depth };
    if (kind === 'hill' && name === 'rough' && index === 0) {
      return { kind, ...patch, levels: 2, steep: true };
    }
    return {
      kind: kind === 'rocks' && isNearWater({ features: lines }, patch) ? 'marsh' : kind,
      ...patch,
    };
  });
}

/** Text or a number, as for a game. */
const seed = c.custom<string | number>('a number or text', (input, context) =>
  typeof input === 'number'
    ? c.number(-Number.MAX_VALUE, Number.MAX_VALUE).validate(input, context)
    : c.text.validate(input, context),
);

const requestCodec = c.object({
  geography,
  seed,
  /** In yards, by default 2,400 by 1,600. */
  width: c.optional(side),
  depth: c.optional(side),
});

/** §A.1 A board that keeps every guideline. The same request gives the same board. */
export function generateLayout(request: c.TypeOf<typeof requestCodec>): Answer<Layout> {
  return answer(
    requestCodec,
    request,
    ({ geography: name, seed: given, width = 2400, depth = 1600 }) => {
      const random = createRandom(`layout:${name}:${given}`);
      const board = { width, depth };
      const road = wander(random, board, true);
      const water = random.pick(RECIPES[name].water);
      const lines: LayoutFeature[] = [
        ...(water ? waterOf(random, board, water, road) : []),
        { kind: 'road', path: road },
      ];
      const summit: LayoutFeature[] =
        name === 'hilltop' ? [{ kind: 'hill', x: 0, y: 0, ...board }] : [];
      return {
        geography: name,
        ...board,
        features: [...summit, ...patchesOf(random, board, name, lines), ...lines],
      };
    },
  );
}
