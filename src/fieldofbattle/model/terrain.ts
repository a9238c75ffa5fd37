import * as c from '../../core/codec/index.js';
import { lengthInside, polygonOf } from '../geometry/polygons.js';
import { bearing, inches, point } from './names.js';

const MOST_POINTS = 200;
const MOST_FEATURES = 500;

/** §4.21 Classes I to IV. */
const terrainClass = c.integer(1, 4);

const area = {
  id: c.text,
  outline: c.array(point, 3, MOST_POINTS),
  /** For movement. */
  class: terrainClass,
  /** §4.2 The class for combat. By default, woods and works give their `class`, and the rest 1. */
  cover: c.optional(terrainClass),
};

const path = c.array(point, 2, MOST_POINTS);

const fence = { id: c.text, path, cover: c.optional(terrainClass) };

/** A place where a line of terrain can be passed: `width` inches wide, by default 3. */
const crossing = { id: c.text, at: point, width: c.optional(inches(0.5)) };

const featureCodec = c.variants('kind', {
  /** One contour. A contour that stands on another has the next `level`; the default is 1. */
  hill: {
    ...area,
    level: c.optional(c.integer(1, 20)),
    /** §4.22 Its ridge line, which hides each slope from the other side. Without one, its top is flat. */
    crest: c.optional(path),
  },
  woods: area,
  /** Marsh, rocks, a lake or a cliff. */
  rough: { ...area, blocksSight: c.optional(c.boolean) },
  /** Redoubts, trenches and earthworks. */
  works: area,
  /** §4.23 One town section: a rectangle with its centre `at`, turned to `facing`. */
  town: {
    id: c.text,
    at: point,
    width: inches(1),
    depth: inches(1),
    facing: c.optional(bearing),
    class: c.integer(1, 3),
  },
  /** §4.24 It flows from the first point of its path to the last. */
  river: { id: c.text, path, width: inches(0.25), class: terrainClass },
  /** Its `width` is 2 by default. */
  road: { id: c.text, path, width: c.optional(inches(0.5)) },
  /** §4.27 Fences and walls, and §4.28 hedges, give Class II cover by default. */
  fence,
  wall: fence,
  hedge: fence,
  bridge: crossing,
  ford: crossing,
  gate: crossing,
  /** §5.3 A narrow place, where a column of march may force a passage. */
  defile: crossing,
});

/** One piece of terrain. */
export type Feature = c.TypeOf<typeof featureCodec>;

export type FeatureOf<Kind extends Feature['kind']> = Extract<Feature, { kind: Kind }>;

/** Whether a hill has a crest that hides none of it. */
function hasStrayCrest(feature: Feature): boolean {
  if (feature.kind !== 'hill' || !feature.crest) return false;
  const { crest, outline } = feature;
  const polygon = polygonOf(outline);
  return crest.every((to, index) => lengthInside(polygon, crest[index - 1] ?? to, to) === 0);
}

/** A campaign may dig earthworks on a battlefield that is full already. */
export const terrainCodec = c.refine(c.growing(featureCodec, MOST_FEATURES), (features) => {
  const ids = new Set<string>();
  const twin = features.find(({ id }) => ids.size === ids.add(id).size);
  if (twin) return `two features have the id "${twin.id}".`;
  const hill = features.find(hasStrayCrest);
  return hill ? `the crest of "${hill.id}" does not run over it.` : null;
});

export const tableCodec = c.object({ width: inches(12), depth: inches(12) });

/** An upright rectangle, by its north-west corner. */
export const zoneCodec = c.object({ x: inches(), y: inches(), width: inches(1), depth: inches(1) });

/** A part of the table in which an army may deploy. */
export type Zone = c.TypeOf<typeof zoneCodec>;
