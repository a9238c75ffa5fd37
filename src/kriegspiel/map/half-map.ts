import { cachedByIdentity } from '../../core/cache.js';
import { entriesOf } from '../../core/json.js';
import type { Flaw } from '../../core/option-errors.js';
import type { Terrain } from '../model/names.js';
import type { HalfMap } from '../model/tables.js';

/** A hex of a half-map. `y` counts half hexes southward, so neighbours differ by 1 or 2. */
export interface Place {
  readonly label: string;
  readonly x: number;
  readonly y: number;
  /** §8.1.1 Whether the edge of the half-map cuts it in two. */
  readonly isHalf: boolean;
}

/** Hex numbers rise along the diagonals, so each column starts half a number above the last. */
export const placesOf = cachedByIdentity(
  ({ columns, rows }: HalfMap): ReadonlyMap<string, Place> => {
    const places = new Map<string, Place>();
    for (const [x, column] of columns.entries()) {
      for (let y = x % 2 === 0 ? 0 : -1; y < 2 * rows; y += 2) {
        const label = `${column}${(y + x) / 2}`;
        const isHalf = x === 0 || x === columns.length - 1 || y === -1 || y === 2 * rows - 1;
        places.set(label, { label, x, y, isHalf });
      }
    }
    return places;
  },
);

/** The terrain of each hex that is not clear. */
export const terrainOf = cachedByIdentity(
  ({ cities, terrain }: HalfMap): ReadonlyMap<string, Terrain> =>
    new Map<string, Terrain>([
      ...cities.flat().map((hex) => [hex, 'city'] as const),
      ...entriesOf(terrain).flatMap(([kind, hexes]) => hexes.map((hex) => [hex, kind] as const)),
    ]),
);

function touches(half: HalfMap, a: string, b: string): boolean {
  const [from, to] = [placesOf(half).get(a), placesOf(half).get(b)];
  if (!from || !to) return false;
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  return across < 2 && across + down === 2;
}

/** Every mention of a hex, with its place in the half-map's table. */
function mentionsIn(half: HalfMap): { path: string; hex: string }[] {
  const { cities, terrain, roads, rivers, freezeArea, installations } = half;
  const walk = (part: unknown, path: string): { path: string; hex: string }[] =>
    typeof part === 'string'
      ? [{ path, hex: part }]
      : Object.entries(part as object).flatMap(([key, inner]) => walk(inner, `${path}/${key}`));
  return walk({ cities, terrain, roads, rivers, freezeArea, installations }, '');
}

function* hexFlaws(half: HalfMap): Generator<Flaw> {
  const filled = new Set<string>();
  for (const { path, hex } of mentionsIn(half)) {
    const place = placesOf(half).get(hex);
    const terrain = terrainOf(half).get(hex) ?? 'clear';
    const [, part = '', kind = ''] = path.split('/');
    if (!place) yield [path, `the half-map has no hex ${hex}.`];
    if (part === 'cities' || part === 'terrain') {
      if (filled.has(hex)) yield [path, `${hex} is given its terrain twice.`];
      filled.add(hex);
    }
    if (place?.isHalf && (part === 'cities' || part === 'installations')) {
      yield [path, `${hex} is a half-hex.`];
    }
    if (terrain === 'sea' && (part === 'roads' || part === 'installations')) {
      yield [path, `${hex} is sea.`];
    }
    if (kind.startsWith('supply') && terrain !== 'city') yield [path, `${hex} is not a city.`];
    if (part === 'rivers' && !['river', 'city', 'sea'].includes(terrain)) {
      yield [path, `a river runs through ${hex}, which is ${terrain}.`];
    }
  }
}

/** What is wrong with a half-map, each fault with its hex. */
export function* halfMapFlaws(half: HalfMap): Generator<Flaw> {
  if (half.columns.length % 2 === 0) yield ['/columns', 'their number must be odd.'];
  yield* hexFlaws(half);
  for (const part of ['roads', 'rivers'] as const) {
    for (const [index, chain] of half[part].entries()) {
      for (const [step, hex] of chain.slice(1).entries()) {
        const before = chain[step] ?? hex;
        if (!touches(half, before, hex)) {
          yield [`/${part}/${index}/${step + 1}`, `${hex} is not next to ${before}.`];
        }
      }
    }
  }
  for (const [index, city] of half.cities.entries()) {
    const joined = new Set(city.slice(0, 1));
    for (const hex of joined) {
      for (const other of city) if (touches(half, hex, other)) joined.add(other);
    }
    const stray = city.find((hex) => !joined.has(hex));
    if (stray) yield [`/cities/${index}`, `${stray} does not touch the rest of its city.`];
  }
}
