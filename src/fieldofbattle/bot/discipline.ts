import { least } from '../../bots/scoring.js';
import { angleBetween, bearingTo } from '../geometry/bearings.js';
import { aheadOf, boxOf, distanceTo, rightOf } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import type { Unit } from '../model/pieces.js';
import { inchesToGo, mayMarch, type Errand } from './errands.js';
import type { Outlook } from './outlook.js';
import { spotOf } from './posts.js';
import { isShaken, isWarrior } from './troops.js';

/* What it costs a unit to be out of place, whatever the enemy may do, in Army Morale Points. */

export const PER_INCH = 0.035;

/** Near the enemy, what a facing is worth shows in the shots and charges that it allows. */
const PER_DEGREE = { marching: 0.008, inAction: 0.003 };
const IN_ACTION = 16;

/** How many times more an inch short of its orders costs, once patience has run out. */
const URGING = 2;

/** The degrees by which a facing may be out: an oblique or the arc of fire makes up for them. */
const LEEWAY = { marching: 12, inLine: 23, fighting: 30 };

/** This near to its quarry, a unit faces it whatever lies between. */
const ENGAGED = 8;

/** How near to its quarry a unit wants to be. Guns come nearer when they have nothing to fire at. */
export const STAND_OFF = { foot: 2, horse: 5, guns: 18, blindGuns: 9 };

/** How far a unit may be ahead of all its friends before it counts as alone. */
const SUPPORT = { foot: 4, horse: 12, guns: 4 };

/** How far from its nearest friend an attack may take it. */
const SALLY = { foot: 7, horse: 15, guns: 0 };

/** A unit may be so far to the side of its post. */
const ELBOW_ROOM = 1;

/** §6.11 A shaken unit rallies better this far from the enemy. */
const RALLYING = 12.5;

/** What it costs to stand so near in front of a friendly battery. */
const MASKING = { cost: 0.3, within: 12 };

/** What it costs to be in March, where that is safe and where it is not. */
const IN_MARCH = { safe: 0.01, unsafe: 0.6 };

/** The inches by which a unit has run out ahead of all support. */
function isolation({ lookups, friends }: Outlook, errand: Errand, unit: Unit): number {
  const { box } = errand.quarry;
  const own = distance(unit.at, box);
  let lead = Infinity;
  for (const { unit: friend } of friends) {
    if (friend.id === unit.id || friend.status === 'routed') continue;
    lead = Math.min(lead, distance(friend.at, box) - own);
  }
  return lead === Infinity ? 0 : Math.max(0, lead / lookups.rules.scale - SUPPORT[errand.mobility]);
}

/** What it costs a unit to end an attack so far from all its friends that none can help it. */
export function rashness(outlook: Outlook, { mobility }: Errand, unit: Unit): number {
  const { lookups, friends, weights, impatience } = outlook;
  const helpers = friends.filter((one) => one.unit.id !== unit.id && one.unit.status !== 'routed');
  if (helpers.length === 0 || isWarrior(outlook, unit)) return 0;
  const inches =
    least(helpers, ({ box }) => distanceTo(box, unit.at), Infinity) / lookups.rules.scale;
  return weights.support * (1 - impatience) * Math.max(0, inches - SALLY[mobility]);
}

function masking({ lookups, friends }: Outlook, unit: Unit): number {
  const own = boxOf(unit);
  for (const { unit: guns, box } of friends) {
    if (guns.formation !== 'unlimbered' || guns.id === unit.id) continue;
    const ahead = aheadOf(box, own) - box.halfDepth;
    const isInLane = ahead > 0 && Math.abs(rightOf(box, own)) < own.halfWidth + box.halfWidth / 2;
    if (isInLane && ahead < lookups.scaled(MASKING.within)) return MASKING.cost;
  }
  return 0;
}

/** The degrees by which a unit faces the wrong way. A garrison may leave by any side. */
function misalignment({ lookups }: Outlook, errand: Errand, unit: Unit): number {
  const { quarry, route, post, brief } = errand;
  if (!route) return 0;
  if (post) {
    const angle = angleBetween(unit.facing, brief.heading);
    return Math.max(angle / 3, angle - LEEWAY.marching);
  }
  const box = boxOf(unit);
  const isEngaged =
    unit.formation === 'unlimbered' ||
    (brief.order === 'hold' && errand.mobility !== 'guns') ||
    distanceTo(quarry.box, unit.at) < lookups.scaled(ENGAGED);
  const waypoint = isEngaged ? null : route.waypoint(box);
  const angle = angleBetween(unit.facing, bearingTo(box, waypoint ?? quarry.box));
  const leeway = waypoint ? LEEWAY.marching : isEngaged ? LEEWAY.fighting : LEEWAY.inLine;
  if (unit.town === null) return Math.max(0, angle - leeway);
  return isEngaged ? 0 : Math.max(0, Math.min(angle % 90, 90 - (angle % 90)) - leeway);
}

/** What it costs a unit to be short of where its orders send it. */
function shortfall(outlook: Outlook, errand: Errand, unit: Unit): number {
  const { weights, impatience, lookups } = outlook;
  const { post, brief, mobility } = errand;
  const urgency = 1 + URGING * impatience;
  if (post) {
    const { ahead, right } = spotOf(brief, unit.at);
    const aside = Math.max(0, Math.abs(right - post.right) - lookups.scaled(ELBOW_ROOM));
    const inches = (Math.abs(ahead - post.ahead) + aside) / lookups.rules.scale;
    return urgency * weights.dressing * inches;
  }
  const inches = inchesToGo(outlook, errand, unit);
  const alone = weights.support * isolation(outlook, errand, unit) * (1 - impatience);
  if (mobility === 'guns') {
    return alone + PER_INCH * Math.max(0, inches - STAND_OFF.guns);
  }
  if (isShaken(unit) && !isWarrior(outlook, unit) && impatience < 0.5) {
    return PER_INCH * Math.max(0, RALLYING - outlook.clearance(unit.at));
  }
  const standOff = brief.order === 'assault' ? STAND_OFF[mobility] : brief.standOff;
  return alone + urgency * weights.pressing * Math.max(0, inches - standOff);
}

export function indisciplineOf(outlook: Outlook, errand: Errand, unit: Unit): number {
  const isInMarch = unit.formation === 'march';
  return (
    shortfall(outlook, errand, unit) +
    PER_DEGREE[outlook.clearance(unit.at) < IN_ACTION ? 'inAction' : 'marching'] *
      misalignment(outlook, errand, unit) +
    masking(outlook, unit) +
    (isInMarch ? IN_MARCH[mayMarch(outlook, errand, unit) ? 'safe' : 'unsafe'] : 0)
  );
}
