import { rangeShift, type FireFacts } from '../arithmetic/fire.js';
import { lineOfFire, mayFireAt, mightBearOn, type Firer } from '../fire/line-of-fire.js';
import { distanceTo, type Box } from '../geometry/boxes.js';
import { TOUCH } from '../geometry/points.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { aspectOf } from '../table/contact.js';
import { isClear } from '../table/sight.js';

/* Lines of fire, taken to the middle of a target. The referee's own are too slow to ask for every step. */

type Line = Pick<FireFacts, 'range' | 'aspect'>;

/** The range and aspect of a shot that is known to be legal. */
export function knownLine(lookups: Lookups, firer: Firer, target: Unit, box: Box): Line | null {
  const { at } = firer.unit;
  if (firer.arc !== 'all-round') {
    const range = Math.max(0, distanceTo(box, at) - TOUCH / 8) / lookups.rules.scale;
    return { range, aspect: aspectOf(box, at) };
  }
  const line = lineOfFire(lookups, firer, target);
  return typeof line === 'string' ? null : line;
}

/** §5.11 The shot that a unit probably has at another. */
export function likelyLine(lookups: Lookups, firer: Firer, target: Unit, box: Box): Line | null {
  const { unit: viewer, weapon, arc } = firer;
  if (!mightBearOn(firer, box, box.radius)) return null;
  const line = knownLine(lookups, firer, target, box);
  if (!line || arc === 'all-round') return line;
  if (rangeShift(weapon, viewer, line.range) === undefined) return null;
  if (arc === 'wide' && !mightBearOn(firer, box, 0)) return null;
  if (!mayFireAt(lookups, viewer, target, line.range)) return null;
  const overhead = viewer.formation === 'unlimbered';
  const look = { viewer, from: viewer.at, target, range: lookups.scaled(line.range), overhead };
  return isClear(lookups, look, box) ? line : null;
}
