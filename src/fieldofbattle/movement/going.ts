import { boxAround, reachOf } from '../geometry/boxes.js';
import { along, TOUCH } from '../geometry/points.js';
import { covers, type Slide, type Span } from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';

/** What the terrain does to one straight move. Places are inches from its start. */
export interface Hindrances {
  /** Where a segment ends, however much of it is left. */
  readonly stops: number[];
  /** Where a segment that begins there is at half speed. */
  readonly slow: Span[];
  /** §4.0 Where the unit is marching on a road. */
  readonly roads: readonly Span[];
  /** The first terrain that it cannot pass. */
  barrier: { at: number; by: string; rule: string } | null;
  /** §4.24 Where it goes into a Class III river. */
  wadesAt: number;
  /** §4.27 The fences that it breaks down, with the place where it reaches each. */
  readonly breaches: { at: number; gap: Gap }[];
}

/** One straight move, and what has been found in its way. */
export interface Going {
  readonly lookups: Lookups;
  readonly unit: Unit;
  readonly slide: Slide;
  readonly found: Hindrances;
}

/** The stretch of road that the unit is marching on at a place. */
export const roadAt = ({ found }: Going, place: number) =>
  found.roads.find((road) => covers(road, place));

/** Ends a segment at a place, unless a road leads past it. */
export function stopAt(going: Going, place: number): void {
  if (place > TOUCH && !roadAt(going, place)) going.found.stops.push(place);
}

/** Ends the move at a place, if nothing nearer does. */
export function barAt({ found }: Going, place: number, by: string, rule: string): void {
  const at = Math.max(0, place);
  if (at < (found.barrier?.at ?? Infinity)) found.barrier = { at, by, rule };
}

/** The slide of the middle of a box's leading edge. */
export function leadOf({ box, direction, length }: Slide): Slide {
  const lead = along(box, direction, reachOf(box, direction.x, direction.y));
  return { box: boxAround(lead), direction, length };
}
