import { frozenCopy } from '../core/json.js';

/** A hex in axial coordinates: `q` grows to the east, `r` to the south. */
export interface Hex {
  readonly q: number;
  readonly r: number;
}

/** Makes a hex. */
export function hex(q: number, r: number): Hex {
  return { q: q + 0, r: r + 0 }; // JSON has no -0
}

/** The steps to the six neighbours, clockwise from the one in the direction of growing `q`. */
export const DIRECTIONS: readonly Hex[] = frozenCopy([
  hex(1, 0),
  hex(0, 1),
  hex(-1, 1),
  hex(-1, 0),
  hex(0, -1),
  hex(1, -1),
]);

const ORIGIN = hex(0, 0);

/** The hex that lies `times` steps of `step` from `from`. */
export function translate(from: Hex, step: Hex, times = 1): Hex {
  return hex(from.q + step.q * times, from.r + step.r * times);
}

/** The six hexes that touch a hex, in the order of `DIRECTIONS`. */
export function neighbours(centre: Hex): Hex[] {
  return DIRECTIONS.map((step) => translate(centre, step));
}

/** The number of steps between two hexes. */
export function distance(a: Hex, b: Hex): number {
  const q = a.q - b.q;
  const r = a.r - b.r;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Turns a hex clockwise about `centre` by sixths of a full turn. Negative turns go back. */
export function rotate(point: Hex, sixths: number, centre: Hex = ORIGIN): Hex {
  let offset = translate(point, centre, -1);
  for (let turns = ((sixths % 6) + 6) % 6; turns > 0; turns--) {
    offset = hex(-offset.r, offset.q + offset.r);
  }
  return translate(centre, offset);
}

/** The hexes at exactly `radius` steps, clockwise. */
export function ring(centre: Hex, radius: number): Hex[] {
  if (radius === 0) return [centre];
  return DIRECTIONS.flatMap((direction) => {
    const corner = translate(centre, direction, radius);
    const along = rotate(direction, 2);
    return Array.from({ length: radius }, (_, steps) => translate(corner, along, steps));
  });
}

/** The hexes within `radius` steps, nearest first. */
export function disc(centre: Hex, radius: number): Hex[] {
  return Array.from({ length: radius + 1 }, (_, steps) => ring(centre, steps)).flat();
}

/** The hex that holds a point given in fractional coordinates. */
export function roundHex(q: number, r: number): Hex {
  const s = -q - r;
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(s)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS - s)];
  if (offQ > offR && offQ > offS) return hex(-nearR - nearS, nearR);
  return offR > offS ? hex(nearQ, -nearQ - nearS) : hex(nearQ, nearR);
}

/**
 * The hexes on the straight line from one centre to another, both included. A line that runs along
 * a hexside takes the same one of its two hexes in either direction.
 */
export function line(from: Hex, to: Hex): Hex[] {
  const length = distance(from, to);
  const NUDGE = 1e-6;
  return Array.from({ length: length + 1 }, (_, steps) => {
    const share = length === 0 ? 0 : steps / length;
    return roundHex(
      from.q + (to.q - from.q) * share + NUDGE,
      from.r + (to.r - from.r) * share + 2 * NUDGE,
    );
  });
}
