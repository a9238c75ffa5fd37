import { boxOf, pointOf } from '../geometry/boxes.js';
import { midway, type Offset, type Stretch } from '../geometry/fronts.js';
import { directionTo, lengthOf, SLACK, TOUCH } from '../geometry/points.js';
import { passageOf } from '../geometry/sweeps.js';
import type { Lookups } from '../model/game.js';
import type { Gap, Unit } from '../model/pieces.js';
import type { Course } from './course.js';
import { goesThrough } from './hindrances.js';

/* The search for a way through to some place on a stretch, past units and terrain. */

/** A move that was aimed at a place. */
export interface Attempt {
  readonly aim: Offset;
  readonly course: Course;
  readonly succeeds: boolean;
}

/** No gate, bridge or road is narrower than this. */
const NARROWEST = 0.5;

/** Places that are closer than this are stored as the same, or next to it. */
const GRAIN = 1 / 256;

const ANYWHERE = { from: -Infinity, to: Infinity };

const shortfallOf = ({ aim, course }: Attempt): number =>
  lengthOf(aim.forward, aim.right) - course.length;

/** What stopped an attempt before its aim: an obstacle's id, `null` for its pace, or else nothing. */
function stopOf(attempt: Attempt): string | null | undefined {
  return shortfallOf(attempt) > SLACK ? (attempt.course.obstacle?.by ?? null) : undefined;
}

/**
 * A course to some place on a stretch, if any attempt succeeds. Units and pieces of terrain are convex,
 * so what is in the way to two places is in the way to all between. An opening therefore lies between
 * two attempts that fail for different reasons, or else at a gap in the terrain.
 */
export function openingOn(
  lookups: Lookups,
  unit: Unit,
  [from, to]: Stretch,
  attempt: (aim: Offset) => Attempt,
): Course | null {
  const box = boxOf(unit);

  const slideTo = ({ aim: { forward, right } }: Attempt) => ({
    box,
    direction: directionTo(box, pointOf(box, forward, right)),
    length: lengthOf(forward, right),
  });

  function meetSameTerrain(one: Attempt, other: Attempt): boolean {
    const [first, second] = [slideTo(one), slideTo(other)];
    const { borders, crossings } = lookups.board;
    const isAlike = (gap: Gap) =>
      goesThrough(first, ANYWHERE, gap) === goesThrough(second, ANYWHERE, gap);
    return (
      borders.every((border) => !passageOf(first, border) === !passageOf(second, border)) &&
      crossings.every(isAlike) &&
      lookups.state.gaps.every(isAlike)
    );
  }

  function between(one: Attempt, other: Attempt): Course | null {
    const gap = lengthOf(one.aim.forward - other.aim.forward, one.aim.right - other.aim.right);
    if (gap <= GRAIN) return null;
    const stop = stopOf(one);
    if (stop === stopOf(other)) {
      if (stop && lookups.find(stop)) return null;
      // The nearer the misses, the narrower the opening that may lie between them.
      const pitch = Math.max(TOUCH, Math.min(NARROWEST, shortfallOf(one), shortfallOf(other)));
      if (gap <= pitch && meetSameTerrain(one, other)) return null;
    }
    const middle = attempt(midway(one.aim, other.aim));
    return middle.succeeds ? middle.course : (between(one, middle) ?? between(middle, other));
  }

  const middle = attempt(midway(from, to));
  if (middle.succeeds) return middle.course;
  const [first, last] = [attempt(from), attempt(to)];
  // The ends of a stretch are a bare touch, so they come last.
  const inner = between(first, middle) ?? between(middle, last);
  return inner ?? [first, last].find(({ succeeds }) => succeeds)?.course ?? null;
}
