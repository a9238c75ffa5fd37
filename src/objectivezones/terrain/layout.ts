import * as c from '../../core/codec/index.js';

export const geography = c.oneOf('geography', [
  'rolling-hills',
  'rough',
  'wooded',
  'river-valley',
  'hilltop',
]);
/** The four geographies of §A.1, and the hilltop of §A.33. */
export type Geography = c.TypeOf<typeof geography>;

export const side = c.number(600, 100_000);

const yards = c.number(0, 100_000);
const point = c.object({ x: yards, y: yards });
const path = c.array(point, 2, 200);

/** An upright rectangle, by its north-west corner. */
const patch = { x: yards, y: yards, width: yards, depth: yards };

const featureCodec = c.variants('kind', {
  /** By default it has one level, and gentle slopes. */
  hill: { ...patch, levels: c.optional(c.integer(1, 20)), steep: c.optional(c.boolean) },
  'light-woods': patch,
  'heavy-woods': patch,
  rocks: patch,
  marsh: patch,
  'plowed-field': patch,
  building: patch,
  road: { path, secondary: c.optional(c.boolean), sunken: c.optional(c.boolean) },
  stream: { path, width: yards, steepBanks: c.optional(c.boolean) },
  river: { path, width: yards },
  fence: { path },
  wall: { path },
  bridge: { at: point, stone: c.optional(c.boolean) },
  ford: { at: point },
});

/** One feature of a board. */
export type LayoutFeature = c.TypeOf<typeof featureCodec>;

export const layoutCodec = c.object({
  geography,
  width: side,
  depth: side,
  features: c.array(featureCodec, 0, 300),
});

/** A board in yards, with `x` from its west edge and `y` from its north. */
export type Layout = c.TypeOf<typeof layoutCodec>;

export type Patch = Extract<LayoutFeature, { x: number }>;

export function ofKind<Kind extends LayoutFeature['kind']>(
  { features }: Pick<Layout, 'features'>,
  ...kinds: Kind[]
) {
  return features.filter((feature): feature is Extract<LayoutFeature, { kind: Kind }> =>
    kinds.includes(feature.kind as Kind),
  );
}

/** The ground that is not open. Gentle hills and plowed fields are. */
export const closeGround = (layout: Pick<Layout, 'features'>): Patch[] => [
  ...ofKind(layout, 'light-woods', 'heavy-woods', 'rocks', 'marsh', 'building'),
  ...ofKind(layout, 'hill').filter(({ steep }) => steep),
];

/** The share of a board that is open. Patches may overlap each other and the edge. */
export function openShare(layout: Layout): number {
  const patches = closeGround(layout);
  const cuts = [
    ...new Set(
      patches.flatMap(({ x, width }) => [x, x + width].map((at) => Math.min(at, layout.width))),
    ),
  ].sort((a, b) => a - b);
  let covered = 0;
  for (const [index, west] of cuts.entries()) {
    const east = cuts[index + 1] ?? west;
    let reached = 0;
    for (const { y, depth } of patches
      .filter(({ x, width }) => x <= west && x + width >= east)
      .sort((a, b) => a.y - b.y)) {
      const end = Math.min(y + depth, layout.depth);
      covered += Math.max(0, end - Math.max(y, reached)) * (east - west);
      reached = Math.max(reached, end);
    }
  }
  const area = layout.width * layout.depth;
  return (area - covered) / area;
}
