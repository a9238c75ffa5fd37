import { best } from '../../bots/scoring.js';
import { isSquare } from '../arithmetic/fighters.js';
import { aheadOf, boxOf, distanceTo, rightOf } from '../geometry/boxes.js';
import { distance } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import { reclassedFor, type Mobility } from './going.js';
import type { Outlook } from './outlook.js';
import { routeTo, type Route } from './routes.js';

/** Only so many of the nearest enemies are weighed. */
const FOES = 4;

/** Within so many inches of its quarry, a unit has arrived. */
const ARRIVED = { foot: 9, horse: 14, guns: 24 };

/** With an enemy this near, a unit thinks of fighting before it thinks of marching. */
const IN_ACTION = { foot: 6, horse: 6, guns: 16 };

const MARCHING = { open: 36, tight: 16 };

/** What a unit is about, which stays the same while its moves are compared. */
export interface Errand {
  readonly mobility: Mobility;
  readonly foes: readonly Body[];
  readonly quarry: Body;
  readonly route: Route | null;
}

/** How many inches farther off an enemy seems, for being a poor object of attack. */
function reluctance(outlook: Outlook, unit: Unit, mobility: Mobility, enemy: Unit): number {
  const { arm, traits } = outlook.lookups.profile(enemy);
  if (traits.includes('gunboat')) return mobility === 'guns' ? 0 : 40;
  if (enemy.status === 'routed') return 30;
  if (mobility === 'foot') return arm === 'cavalry' ? 4 : 0;
  if (mobility === 'guns') return 0;
  if (!allowsMelee(outlook.lookups, unit, enemy, enemy.town === null)) return 40;
  return isSquare(enemy) ? 12 : 0;
}

export function errandOf(outlook: Outlook, unit: Unit): Errand | null {
  const { lookups, enemies } = outlook;
  const { arm, traits } = lookups.profile(unit);

  const mobility = arm === 'artillery' ? 'guns' : lookups.isFoot(unit) ? 'foot' : 'horse';
  const own = boxOf(unit);
  const quarry = best(enemies, (enemy) => {
    const aside = Math.abs(rightOf(own, enemy.box)) + Math.max(0, -aheadOf(own, enemy.box));
    const extra = lookups.scaled(reluctance(outlook, unit, mobility, enemy.unit));
    return -distanceTo(enemy.box, own) - aside / 4 - extra;
  });
  if (!quarry) return null;
  const foes = enemies
    .map((enemy) => ({ enemy, range: distance(enemy.box, own) }))
    .sort((a, b) => a.range - b.range)
    .slice(0, FOES)
    .map(({ enemy }) => enemy);
  const route = traits.includes('gunboat')
    ? null
    : routeTo(lookups.rules, mobility, quarry.box, reclassedFor(lookups, unit));
  return { mobility, foes: foes.includes(quarry) ? foes : [...foes, quarry], quarry, route };
}

/** The length of a unit's way to its quarry, in the inches of the rules. */
export function inchesToGo({ lookups }: Outlook, { quarry, route }: Errand, unit: Unit): number {
  const box = boxOf(unit);
  const straight = distanceTo(quarry.box, unit.town === null ? unit.at : box);
  return (straight + (route?.detour(box) ?? 0)) / lookups.rules.scale;
}

/** Whether a unit has a way to go yet, and nothing to fight where it is. */
export function isUnderWay(outlook: Outlook, errand: Errand, unit: Unit): boolean {
  const { mobility } = errand;
  return (
    inchesToGo(outlook, errand, unit) > ARRIVED[mobility] &&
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
