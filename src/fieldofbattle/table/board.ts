import { cachedByIdentity } from '../../core/cache.js';
import { copyJson } from '../../core/json.js';
import { directionOf } from '../geometry/bearings.js';
import {
  boxBehind,
  distanceTo,
  overlaps,
  touches,
  type Box,
  type Stance,
} from '../geometry/boxes.js';
import { along, distance, plain, TOUCH, type Point } from '../geometry/points.js';
import { holds, polygonOf, stripsOf, type Polygon } from '../geometry/polygons.js';
import type { Gap } from '../model/pieces.js';
import type { Feature, FeatureOf } from '../model/terrain.js';

export interface Area {
  readonly id: string;
  readonly kind: 'hill' | 'woods' | 'rough' | 'works';
  readonly polygon: Polygon;
  readonly class: number;
  readonly cover: number;
  /** 0 for all but hills. */
  readonly level: number;
  /** The stretches of a hill's ridge line. */
  readonly crest: readonly Box[];
  readonly blocksSight: boolean;
}

export interface Town {
  readonly id: string;
  readonly class: number;
  readonly box: Box;
  /** How a unit that holds it stands. */
  readonly stance: Stance;
}

export interface River {
  readonly id: string;
  readonly class: number;
  /** Each faces downstream. */
  readonly strips: readonly Box[];
}

export interface Fence {
  readonly id: string;
  readonly isHedge: boolean;
  readonly cover: number;
  readonly strips: readonly Box[];
}

export interface Crossing {
  readonly kind: 'bridge' | 'ford' | 'gate' | 'defile';
  readonly at: Point;
  readonly width: number;
}

/** The terrain, in the shapes that the rules measure against. */
export interface Board {
  readonly areas: readonly Area[];
  readonly towns: readonly Town[];
  readonly rivers: readonly River[];
  readonly roads: readonly Box[];
  readonly fences: readonly Fence[];
  readonly crossings: readonly Crossing[];
  readonly gates: readonly Crossing[];
  /** The straight pieces of terrain at which a segment may end. */
  readonly borders: readonly Box[];
}

export const ROAD_WIDTH = 2;
export const CROSSING_WIDTH = 3;

/** How near to a fence, or to the edge of woods, a unit must be to count as lining it. */
export const LINING = 0.5;

function areaOf(feature: FeatureOf<Area['kind']>): Area {
  const { id, kind } = feature;
  const shelter = { woods: feature.class, works: feature.class, hill: 1, rough: 1 }[kind];
  return {
    id,
    kind,
    polygon: polygonOf(feature.outline),
    class: feature.class,
    cover: feature.cover ?? shelter,
    level: feature.kind === 'hill' ? (feature.level ?? 1) : 0,
    crest: stripsOf((feature.kind === 'hill' && feature.crest) || []),
    blocksSight: feature.kind === 'rough' && feature.blocksSight === true,
  };
}

function townOf({ id, at, width, depth, facing = 0, ...town }: FeatureOf<'town'>): Town {
  const stance = { at: along(plain(at), directionOf(facing), depth / 2), facing, width, depth };
  return { id, class: town.class, box: boxBehind(stance.at, facing, width, depth), stance };
}

function ofKinds<Kind extends Feature['kind']>(terrain: readonly Feature[], ...kinds: Kind[]) {
  return terrain.filter((feature): feature is FeatureOf<Kind> =>
    kinds.includes(feature.kind as Kind),
  );
}

export const boardOf = cachedByIdentity((frozen: readonly Feature[]): Board => {
  const terrain = copyJson(frozen);
  const board = {
    areas: ofKinds(terrain, 'hill', 'woods', 'rough', 'works').map(areaOf),
    towns: ofKinds(terrain, 'town').map(townOf),
    rivers: ofKinds(terrain, 'river').map((river) => ({
      id: river.id,
      class: river.class,
      strips: stripsOf(river.path, river.width),
    })),
    roads: ofKinds(terrain, 'road').flatMap(({ path, width }) =>
      stripsOf(path, width ?? ROAD_WIDTH),
    ),
    fences: ofKinds(terrain, 'fence', 'wall', 'hedge').map(({ id, kind, path, cover = 2 }) => ({
      id,
      isHedge: kind === 'hedge',
      cover,
      strips: stripsOf(path),
    })),
    crossings: ofKinds(terrain, 'bridge', 'ford', 'gate', 'defile').map(({ kind, at, width }) => ({
      kind,
      at: plain(at),
      width: width ?? CROSSING_WIDTH,
    })),
  };
  const borders = [
    ...board.areas.flatMap((area) => (area.class > 1 ? area.polygon.edges : [])),
    ...[...board.rivers, ...board.fences].flatMap(({ strips }) => strips),
  ];
  return { ...board, borders, gates: board.crossings.filter(({ kind }) => kind === 'gate') };
});

/** The level of the highest contour under a point. */
export function heightAt({ areas }: Board, point: Point): number {
  let height = 0;
  for (const { level, polygon } of areas) {
    if (level > height && holds(polygon, point)) height = level;
  }
  return height;
}

/** §5.11 The class of the best cover that a point is in, or on the edge of. */
export function coverAt(board: Board, gaps: readonly Gap[], point: Point): number {
  let best = 1;
  for (const { cover, polygon } of board.areas) {
    if (cover > best && holds(polygon, point)) best = cover;
  }
  for (const town of board.towns) {
    if (town.class > best && distanceTo(town.box, point) <= TOUCH) best = town.class;
  }
  for (const { cover, strips, isHedge } of board.fences) {
    if (cover <= best || !strips.some((strip) => distanceTo(strip, point) <= LINING)) continue;
    if (isHedge || !gaps.some(({ at, width }) => distance(at, point) <= width / 2)) best = cover;
  }
  return best;
}

export function isInArea({ areas }: Board, kind: Area['kind'], point: Point): boolean {
  return areas.some((area) => area.kind === kind && holds(area.polygon, point));
}

/** The bridge, ford or defile that a box is on or at. */
export function crossingUnder({ crossings }: Board, box: Box): Crossing | undefined {
  return crossings.find(
    ({ kind, at, width }) => kind !== 'gate' && distanceTo(box, at) <= width / 2,
  );
}

/** §4.24 Whether a crossing is of a kind to carry troops over a river. Class IV has no fords. */
export const spans = ({ kind }: Crossing, river: River): boolean =>
  kind === 'bridge' || (kind === 'ford' && river.class < 4);

/** The river that a box is at least partly in. */
export function riverUnder({ rivers }: Board, box: Box): River | undefined {
  return rivers.find(({ strips }) => strips.some((strip) => overlaps(box, strip)));
}

export const townNamed = ({ towns }: Board, id: string | null): Town | undefined =>
  towns.find((town) => town.id === id);

export const neighboursOf = ({ towns }: Board, town: Town): Town[] =>
  towns.filter((other) => other !== town && touches(town.box, other.box));
