import { best } from '../../bots/scoring.js';
import { aheadOf, boxOf, distanceTo, rightOf } from '../geometry/boxes.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import { foesOf, type Foe } from './foes.js';
import { reclassedFor, type Mobility } from './going.js';
import { briefOf, reluctance, startOf, type Brief } from './orders.js';
import type { Outlook } from './outlook.js';
import { postOf, type Post } from './posts.js';
import { routeTo, type Route } from './routes.js';
import { isBattery } from './troops.js';

/** Within so many inches of its quarry, a unit has arrived. */
const ARRIVED = { foot: 9, horse: 14, guns: 24 };

/** With an enemy this near, a unit thinks of fighting before it thinks of marching. */
const IN_ACTION = { foot: 6, horse: 6, guns: 16 };

/** With an enemy this near, a unit of the line picks its own fight. */
const ENGAGED = 13;

/** A line breaks up to get round ground that would add so many inches to its way, or fewer if it is impassable. */
const DETOUR = { tight: 2, open: 10 };

const MARCHING = { open: 36, tight: 16 };

/** What a unit is about, which stays the same while its moves are compared. */
export interface Errand {
  readonly mobility: Mobility;
  readonly brief: Brief;
  readonly foes: readonly Foe[];
  readonly quarry: Body;
  readonly route: Route | null;
  /** Its place in the line, unless it goes its own way to its quarry. */
  readonly post: Post | null;
}

function quarryOf(outlook: Outlook, unit: Unit): Body | undefined {
  const own = boxOf(unit);
  return best(outlook.enemies, (enemy) => {
    const aside = Math.abs(rightOf(own, enemy.box)) + Math.max(0, -aheadOf(own, enemy.box));
    const extra = outlook.lookups.scaled(reluctance(outlook, unit, enemy.unit));
    return -distanceTo(enemy.box, own) - aside / 4 - extra;
  });
}

export function errandOf(outlook: Outlook, unit: Unit): Errand | null {
  const { lookups } = outlook;
  const brief = briefOf(outlook, unit);
  if (!brief) return null;
  const mobility = isBattery(outlook, unit) ? 'guns' : lookups.isFoot(unit) ? 'foot' : 'horse';
  const start = startOf(outlook, unit);
  const isEngaged = outlook.clearance(start) < ENGAGED;
  const isAlone = isEngaged || mobility === 'guns';
  const quarry = (isAlone ? quarryOf(outlook, unit) : undefined) ?? brief.objective;
  const route = lookups.has(unit, 'gunboat')
    ? null
    : routeTo(lookups.rules, mobility, quarry.box, reclassedFor(lookups, unit));

  const detour = brief.order === 'hold' ? 0 : (route?.detour(start) ?? 0) / lookups.rules.scale;
  const isBarred = detour > DETOUR.open || (detour > DETOUR.tight && route?.isTight(start));
  const place = mobility === 'guns' || isBarred ? null : postOf(outlook, brief, unit);
  const post = isEngaged && !place?.isReserve ? null : place;
  return { mobility, brief, foes: foesOf(outlook, unit), quarry, route, post };
}

/** The length of a unit's way to its quarry, in the inches of the rules. */
export function inchesToGo({ lookups }: Outlook, { quarry, route }: Errand, unit: Unit): number {
  const box = boxOf(unit);
  const straight = distanceTo(quarry.box, unit.town === null ? unit.at : box);
  return (straight + (route?.detour(box) ?? 0)) / lookups.rules.scale;
}

/** Whether a unit has a way to go yet, and nothing to fight where it is. */
export function isUnderWay(outlook: Outlook, errand: Errand, unit: Unit): boolean {
  const { mobility, brief, post } = errand;
  if (post && (post.isReserve || outlook.impatience < 0.5)) return false;
  const standOff = mobility === 'guns' ? 0 : brief.standOff;
  return (
    inchesToGo(outlook, errand, unit) > Math.max(ARRIVED[mobility], standOff) &&
    outlook.clearance(unit.at) > IN_ACTION[mobility]
  );
}

/** §5.3 Whether a unit could be in March without being caught so. It risks more in a narrow place. */
export function mayMarch(outlook: Outlook, { route }: Errand, unit: Unit): boolean {
  const clearance = outlook.clearance(unit.at);
  return (
    clearance > MARCHING.open || (clearance > MARCHING.tight && route?.isTight(unit.at) === true)
  );
}
