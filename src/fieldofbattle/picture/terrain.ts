import { distanceToStretch } from '../../core/plane.js';
import { capitalised, inWords } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { bearingTo } from '../geometry/bearings.js';
import { cornersOf } from '../geometry/boxes.js';
import { middleOf, type Point } from '../geometry/points.js';
import type { Gap } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Feature, FeatureOf } from '../model/terrain.js';
import { CROSSING_WIDTH, boardOf, ROAD_WIDTH } from '../table/board.js';
import { fillOf } from '../../render/ground.js';
import {
  at,
  element,
  points,
  type Attributes,
  type Content,
  type Markup,
} from '../../render/svg.js';

/** A table of Field of Battle, and how many pixels an inch of it takes. */
export interface Landscape extends Pick<FieldOfBattleRules, 'table' | 'terrain'> {
  readonly gaps?: readonly Gap[];
  readonly perInch: number;
}

type Area = FeatureOf<'hill' | 'woods' | 'rough' | 'works'>;
type Crossing = FeatureOf<'bridge' | 'ford' | 'gate' | 'defile'>;

const FIELD = '#e4ebc9';
const EARTH = '#7a5a2e';
const ROAD = '#dcc08a';
const NUMERALS = ['I', 'II', 'III', 'IV'];

/** From the bottom of the picture to the top. */
const LAYERS: readonly Feature['kind'][] = [
  ...(['hill', 'rough', 'woods', 'works', 'road', 'river', 'town'] as const),
  ...(['fence', 'wall', 'hedge', 'ford', 'bridge', 'gate', 'defile'] as const),
];

/** Darker with each class, and a hill with each level. */
const SHADES = {
  hill: ['#e6d5a6', fillOf('hills'), '#c9a268', '#b58c55'],
  woods: ['#bfd9a6', fillOf('woods'), '#6a9e62', '#4c7d4f'],
  rough: ['#d9dcc8', '#c5ccb8', '#a9b3a5', '#858a88'],
  works: ['#dbc7ae', '#c8a988', '#ad8a68', '#8f6f52'],
  town: ['#dedcda', fillOf('town'), '#a09c9a'],
  river: ['#b9dcf0', '#8fc4e8', '#62a5d8', '#4384bd'],
};

/** Each is repeated over the ground of its kind, in a tile of 28 pixels. */
const TEXTURES = {
  woods: 'M2 12l5-10l5 10zM16 26l5-10l5 10z',
  rough: 'M2 10h10M7 10v-6M4 10l-2-4M10 10l2-4M16 24l3-5l3 3l2-2l2 4',
  works: 'M0 14L14 0M0 28L28 0M14 28L28 14',
  town: 'M3 12v-6l4-4l4 4v6zM17 26v-6l4-4l4 4v6z',
};

const CREST = {
  stroke: EARTH,
  'stroke-width': 2.5,
  'stroke-dasharray': '10 4 2 4',
  'data-crest': '',
};

/** The strokes of a line, one over another. */
const FENCES: Readonly<Record<'fence' | 'wall' | 'hedge', readonly Attributes[]>> = {
  fence: [
    { stroke: EARTH, 'stroke-width': 1.5 },
    { stroke: EARTH, 'stroke-width': 7, 'stroke-dasharray': '1.5 8' },
  ],
  wall: [
    { stroke: '#444', 'stroke-width': 6 },
    { stroke: '#c9c7c2', 'stroke-width': 3.5, 'stroke-dasharray': '7 1.5' },
  ],
  hedge: [
    { stroke: '#2f6b35', 'stroke-width': 4 },
    {
      stroke: '#2f6b35',
      'stroke-width': 8,
      'stroke-dasharray': '0.1 8',
      'stroke-linecap': 'round',
    },
  ],
};

export const inPixels = ({ x, y }: Point, perInch: number): Point => ({
  x: x * perInch,
  y: y * perInch,
});

const shadeOf = (kind: keyof typeof SHADES, step: number) =>
  SHADES[kind][step - 1] ?? SHADES[kind].at(-1);

const textures = (): Markup[] =>
  Object.entries(TEXTURES).map(([kind, d]) =>
    element(
      'pattern',
      { id: `sandtable-${kind}`, width: 28, height: 28, patternUnits: 'userSpaceOnUse' },
      element('path', { d, fill: 'none', stroke: '#000', opacity: 0.25 }),
    ),
  );

function strokes(path: readonly Point[], perInch: number, styles: readonly Attributes[]): Content {
  const line = { points: points(path.map((point) => inPixels(point, perInch))), fill: 'none' };
  return styles.map((style) =>
    element('polyline', { ...line, 'stroke-linejoin': 'round', ...style }),
  );
}

/** A contour is heavier with each class, and has hachures where it stops a move. */
function area(feature: Area, perInch: number): Content {
  const outline = points(feature.outline.map((point) => inPixels(point, perInch)));
  const shape = (style: Attributes) => element('polygon', { points: outline, ...style });
  if (feature.kind === 'hill') {
    const hachures = {
      'stroke-width': 4 * feature.class,
      'stroke-dasharray': '1 6',
      'stroke-linejoin': 'bevel',
    };
    return [
      shape({ fill: shadeOf('hill', feature.level ?? 1), stroke: EARTH }),
      feature.class > 1 ? shape({ fill: 'none', stroke: EARTH, ...hachures }) : null,
      feature.crest ? strokes(feature.crest, perInch, [CREST]) : null,
    ];
  }
  const edge =
    feature.kind === 'works'
      ? { stroke: EARTH, 'stroke-width': 3 }
      : { stroke: '#4d5f48', 'stroke-dasharray': feature.kind === 'rough' ? '4 3' : undefined };
  return [
    shape({ fill: shadeOf(feature.kind, feature.class) }),
    shape({ fill: `url(#sandtable-${feature.kind})`, ...edge }),
  ];
}

function town(feature: FeatureOf<'town'>, perInch: number): Content {
  const [width, height] = [feature.width * perInch, feature.depth * perInch];
  const transform = `${at(inPixels(feature.at, perInch))} rotate(${feature.facing ?? 0})`;
  const block = { x: -width / 2, y: -height / 2, width, height, transform };
  return [
    element('rect', { ...block, fill: shadeOf('town', feature.class) }),
    element('rect', {
      ...block,
      fill: 'url(#sandtable-town)',
      stroke: '#444',
      'stroke-width': feature.class,
    }),
  ];
}

/** The bearing of the nearest stretch of some kinds of line, and its width. */
function lineNear(point: Point, terrain: readonly Feature[], kinds: readonly Feature['kind'][]) {
  let nearest = { away: Infinity, bearing: 90, width: 2 };
  for (const line of terrain) {
    if (!('path' in line) || !kinds.includes(line.kind)) continue;
    for (const [index, to] of line.path.entries()) {
      const from = line.path[index - 1];
      const away = from ? distanceToStretch(point, from, to) : Infinity;
      if (!from || away >= nearest.away) continue;
      nearest = { away, bearing: bearingTo(from, to), width: ('width' in line && line.width) || 2 };
    }
  }
  return nearest;
}

/** Each crossing is drawn with its way through from left to right, and then turned into place. */
function crossing(feature: Crossing, { terrain, perInch }: Landscape): Content {
  const { kind, width = CROSSING_WIDTH } = feature;
  const isWet = kind === 'bridge' || kind === 'ford';
  const barriers = isWet ? (['river'] as const) : (['fence', 'wall', 'hedge'] as const);
  const line = lineNear(feature.at, terrain, kind === 'defile' ? ['road'] : barriers);
  const half = (width * perInch) / 2;
  const reach = kind === 'gate' ? 5 : (isWet ? (line.width * perInch) / 2 : half) + 4;
  const deck = (style: Attributes) =>
    element('rect', { x: -reach, y: -half, width: 2 * reach, height: 2 * half, ...style });
  const sides = (style: Attributes) =>
    [-1, 1].map((side) => {
      const [near, far] = [side * half, side * (half + 5)];
      const corners = [-reach - 5, -reach, reach, reach + 5].map((x, index) => ({
        x,
        y: index % 3 === 0 ? far : near,
      }));
      return element('polyline', { points: points(corners), fill: 'none', ...style });
    });
  const drawings = {
    bridge: [deck({ fill: ROAD }), sides({ stroke: '#333', 'stroke-width': 3 })],
    ford: deck({ fill: '#eef3e2', opacity: 0.8, stroke: '#24589e', 'stroke-dasharray': '3 3' }),
    gate: [
      deck({ fill: ROAD }),
      [-half, half].map((cy) => element('circle', { cy, r: 4, fill: '#333' })),
    ],
    defile: sides({ stroke: EARTH, 'stroke-width': 3, 'stroke-dasharray': '6 2' }),
  };
  const turn = kind === 'defile' ? line.bearing + 90 : line.bearing;
  const transform = `${at(inPixels(feature.at, perInch))} rotate(${turn})`;
  return element('g', { transform }, drawings[kind]);
}

function drawingOf(feature: Feature, landscape: Landscape): Content {
  const { perInch } = landscape;
  if ('outline' in feature) return area(feature, perInch);
  if (feature.kind === 'town') return town(feature, perInch);
  if ('at' in feature) return crossing(feature, landscape);
  if (feature.kind === 'river') {
    const water = { stroke: shadeOf('river', feature.class), 'stroke-linecap': 'square' };
    return strokes(feature.path, perInch, [{ ...water, 'stroke-width': feature.width * perInch }]);
  }
  if (feature.kind !== 'road') return strokes(feature.path, perInch, FENCES[feature.kind]);
  const width = (feature.width ?? ROAD_WIDTH) * perInch;
  return strokes(feature.path, perInch, [{ stroke: ROAD, 'stroke-width': width, opacity: 0.85 }]);
}

/** Such as `woods II`. The class of cover is named where the feature sets its own. */
function legendOf(feature: Feature): string {
  const movement = 'class' in feature ? ` ${NUMERALS[feature.class - 1]}` : '';
  const cover = 'cover' in feature && feature.cover ? `, cover ${NUMERALS[feature.cover - 1]}` : '';
  return `${feature.kind}${movement}${cover}${'crest' in feature ? ', with crest' : ''}`;
}

/** The legend in full: `Class II woods, with Class I cover`. */
function titleOf(feature: Feature): string {
  const classOf = (grade: number) => `Class ${NUMERALS[grade - 1]}`;
  const kind = feature.kind === 'rough' ? 'rough ground' : feature.kind;
  const cover = 'cover' in feature && feature.cover ? `, with ${classOf(feature.cover)} cover` : '';
  const crest = 'crest' in feature ? ', with a crest' : '';
  return `${'class' in feature ? `${classOf(feature.class)} ` : ''}${kind}${cover}${crest}`;
}

/** A legend keeps clear of a garrison by going above its town or works, and of a higher contour. */
function legendPlace(feature: Feature, perInch: number): Point | null {
  if (feature.kind === 'river') return inPixels(middleOf(feature.path.slice(0, 2)), perInch);
  if (!('class' in feature)) return null;
  const corners =
    feature.kind === 'town'
      ? cornersOf(required(boardOf([feature]).towns[0]).box)
      : feature.outline;
  const middle = inPixels(middleOf(corners), perInch);
  const north = Math.min(...corners.map(({ y }) => y)) * perInch;
  if (feature.kind === 'woods' || feature.kind === 'rough') return middle;
  return { x: middle.x, y: north + (feature.kind === 'hill' ? 13 : -8) };
}

function legend(feature: Feature, { table, perInch }: Landscape): Content {
  const place = legendPlace(feature, perInch);
  if (!place) return null;
  const text = legendOf(feature);
  const inside = (value: number, inches: number, margin: number) =>
    Math.max(margin, Math.min(inches * perInch - margin, value));
  const x = inside(place.x, table.width, 3 * text.length + 4);
  const y = inside(place.y, table.depth, 10);
  return lettering(text, { x, y }, { 'font-family': 'serif', 'font-size': 11 });
}

/** Lettering with a rim, so that it can be read over anything. */
export function lettering(text: string, place: Point, style: Attributes = {}): Markup {
  const rim = { stroke: '#fff', 'stroke-width': 2.5, 'stroke-linejoin': 'round' };
  const plain = { ...place, dy: '0.35em', 'font-size': 10, fill: '#333', 'paint-order': 'stroke' };
  return element('text', { ...plain, ...rim, ...style }, text);
}

/** §4.27 What is broken down is rubbed out, and rubble drawn in its place. */
function gap({ at: place, width }: Gap, { terrain, perInch }: Landscape): Markup {
  const { bearing } = lineNear(place, terrain, ['fence', 'wall']);
  const ends = [-1, 1].map((side) => ({ x: 0, y: (side * width) / 2 }));
  return element(
    'g',
    { 'data-gap': width, transform: `${at(inPixels(place, perInch))} rotate(${bearing})` },
    element('title', {}, 'A gap, where the fence or wall is broken down'),
    strokes(ends, perInch, [
      { stroke: FIELD, 'stroke-width': 9 },
      { stroke: '#777', 'stroke-width': 3, 'stroke-dasharray': '0.1 7', 'stroke-linecap': 'round' },
    ]),
  );
}

/** The table and its terrain, cut off at its edges, with its north-west corner at the origin. */
export function drawTerrain(landscape: Landscape): Markup {
  const { table, terrain, gaps = [], perInch } = landscape;
  const size = { width: table.width * perInch, height: table.depth * perInch };
  const levelOf = (feature: Feature) => (feature.kind === 'hill' ? (feature.level ?? 1) : 0);
  const stacked = LAYERS.flatMap((kind) =>
    terrain.filter((feature) => feature.kind === kind).sort((a, b) => levelOf(a) - levelOf(b)),
  );
  return element(
    'svg',
    { ...size, overflow: 'hidden' },
    element('defs', {}, textures()),
    element('rect', { ...size, fill: FIELD }),
    stacked.map((feature) =>
      element(
        'g',
        { 'data-cell': feature.id },
        element('title', {}, `${capitalised(inWords(feature.id))}: ${titleOf(feature)}`),
        drawingOf(feature, landscape),
      ),
    ),
    gaps.map((one) => gap(one, landscape)),
    stacked.map((feature) => legend(feature, landscape)),
    element('rect', { ...size, fill: 'none', stroke: '#333', 'stroke-width': 2 }),
  );
}
