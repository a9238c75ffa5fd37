import fc from 'fast-check';
import { defineHex } from 'honeycomb-grid';
import { hex } from '../../src/hex/index.js';

export const ORIENTATIONS = ['flat', 'pointy'];

export const GRIDS = ORIENTATIONS.flatMap((orientation) =>
  ['odd', 'even'].map((shifted) => ({ orientation, shifted })),
);

export const RADIUS = 10;

/** honeycomb-grid's class of hex for a grid. */
export function honeycombHex({ orientation, shifted = 'odd' }) {
  return defineHex({
    dimensions: RADIUS,
    orientation: orientation.toUpperCase(),
    offset: shifted === 'odd' ? -1 : 1,
  });
}

const coordinate = fc.integer({ min: -20, max: 20 });

export const hexes = fc.tuple(coordinate, coordinate).map(([q, r]) => hex(q, r));

/** Checks a property with a fixed seed. */
export const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });

export const keyOf = ({ q, r }) => `${q},${r}`;

export const keysOf = (list) => [...list].map(keyOf).sort();

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The hexes whose axial coordinates are both within `reach` of a hex's. */
export function lozenge({ q, r }, reach) {
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return steps.flatMap((dq) => steps.map((dr) => hex(q + dq, r + dr)));
}
