import { boxOf, distanceTo, pointOf, type Box, type Stance } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import type { Change } from '../model/frames.js';
import type { Refusal, Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { refuse, shownLength } from '../refusals.js';
import type { Marcher } from './marches.js';
import { paceOf, snakes } from './pace.js';
import { changed, checkSwing } from './pivots.js';

/* §4.32 A column turns as it likes while it moves, and gains no ground by it. */

/** A unit that snakes must move before it turns again. */
export const turnsFreely = (lookups: Lookups, { unit, march }: Marcher): boolean =>
  snakes(lookups, unit) && march.last !== 'turn' && (march.left > 0 || march.last === 'move');

/** How a unit stood when its group rolled. Until it maneuvers, only its place can have changed. */
export function startOf({ unit, march: { stood, origin } }: Marcher): Stance {
  const { at, facing, width, depth } = stood ?? unit;
  return { at: stood ? at : (origin ?? at), facing, width, depth };
}

/** How far the head and the tail of a column are from some ground. */
function endsFrom(start: Box, unit: Unit) {
  const box = boxOf(unit);
  const tail = pointOf(box, -box.halfDepth, 0);
  return { head: distanceTo(start, unit.at), tail: distanceTo(start, tail) };
}

/**
 * The part of a segment that such a turn takes. The column pays for the ground that its head gains
 * from where it stood, and its tail may swing no farther from there than its head could still march.
 */
export function snakingCost(
  lookups: Lookups,
  marcher: Marcher,
  change: Change,
  share: number,
): number | Refusal {
  const { unit, march } = marcher;
  const after = changed(lookups, unit, change);
  const start = boxOf(startOf(marcher));
  const [was, is] = [endsFrom(start, unit), endsFrom(start, after)];
  const pace = Math.min(paceOf(lookups, unit), paceOf(lookups, after)) * share;
  const reach = Math.max(was.head + march.left * pace, was.tail);
  if (is.head > was.head + march.left * pace + TOUCH || is.tail > reach + TOUCH) {
    return refuse('too-far', '§4.32', { piece: unit.id, reach: shownLength(march.left * pace) });
  }
  const gain = is.head - was.head;
  return checkSwing(lookups, unit, after) ?? (gain > 0 && pace > 0 ? gain / pace : 0);
}

/** §4.1 A column that pays a segment for a maneuver gains no more by it than that segment's march. */
export function checkGain(
  lookups: Lookups,
  marcher: Marcher,
  change: Change,
  share: number,
): Refusal | null {
  const { unit } = marcher;
  if (!snakes(lookups, unit)) return null;
  const start = boxOf(startOf(marcher));
  const gain = distanceTo(start, changed(lookups, unit, change).at) - distanceTo(start, unit.at);
  const reach = paceOf(lookups, unit) * share;
  if (gain <= reach + TOUCH) return null;
  return refuse('too-far', '§4.1', { piece: unit.id, reach: shownLength(reach) });
}
