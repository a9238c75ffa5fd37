import { isSquare } from '../arithmetic/fighters.js';
import { bandsOf, isDeployedToFire, rangeShift } from '../arithmetic/fire.js';
import {
  aheadOf,
  boxOf,
  cornersOf,
  distanceBetween,
  distanceTo,
  nearestOn,
  rightOf,
  type Box,
} from '../geometry/boxes.js';
import { distance, SLACK, TOUCH, type Point } from '../geometry/points.js';
import { allowsFire } from '../house-rules.js';
import type { Refusal, Lookups } from '../model/game.js';
import type { Weapon } from '../model/period.js';
import type { Unit } from '../model/pieces.js';
import { refuse } from '../refusals.js';
import { aspectOf, isFrontAgainst, isOutflankedBy } from '../table/contact.js';
import { faceToward, isClear, sidesToward } from '../table/sight.js';
import { linesTracedOn, type LineOfFire, type Obstruction } from './traced-lines.js';

export type { LineOfFire, Obstruction };

/** Three of the five points across a target make half of its frontage. */
const HALF = 3;

/** Why a unit may not take a shot that it has the line for. */
type Ban = 'cannot-fire' | 'barred-by-house-rule';

/** A unit with the arc that it covers. */
interface Watcher {
  readonly unit: Unit;
  readonly box: Box;
  readonly arc: 'all-round' | 'wide' | 'ahead';
}

/** A unit that could fire now, with what a quick look for targets needs. */
export interface Firer extends Watcher {
  readonly weapon: Weapon;
  /** Its greatest range on this table. */
  readonly reach: number;
}

function isDeployed(lookups: Lookups, unit: Unit): boolean {
  const { formation, status } = unit;
  return isDeployedToFire({ arm: lookups.profile(unit).arm, formation, status });
}

/** A house rule may let any unit but a router fire, so there it is the target that decides. */
function readyWeapon(lookups: Lookups, unit: Unit): Weapon | undefined {
  const isOpenToHouse = lookups.house.mayAttack.length > 0 && unit.status !== 'routed';
  return isOpenToHouse || isDeployed(lookups, unit) ? lookups.weaponOf(unit) : undefined;
}

/** §5.1 Whether a unit's arm and formation, and any house rules, let it fire at a target. */
export const mayFireAt = (lookups: Lookups, unit: Unit, target: Unit, range: number): boolean =>
  allowsFire(lookups, unit, target, range, isDeployed(lookups, unit));

/** §5.1 Why a unit is no firer. */
export function whyUnready(lookups: Lookups, unit: Unit): Refusal {
  const details = { unit: unit.id };
  if (!readyWeapon(lookups, unit)) return refuse('cannot-fire', '§5.1', details);
  if (unit.fireMarkers > 0) return refuse('fire-marker', '§5.1', details);
  return refuse('no-ammunition', '§7.2', details);
}

/** §5.11 */
function arcOf(lookups: Lookups, unit: Unit): Watcher['arc'] {
  const { arm, traits } = lookups.profile(unit);
  if (unit.town !== null || isSquare(unit) || traits.includes('gunboat')) return 'all-round';
  return lookups.rules.practices.narrowArcs && arm !== 'artillery' ? 'ahead' : 'wide';
}

/** A unit as a firer, unless it cannot fire now. */
export function firerOf(lookups: Lookups, unit: Unit, box?: Box): Firer | null {
  if (unit.fireMarkers > 0 || unit.outOfAmmunition) return null;
  const weapon = readyWeapon(lookups, unit);
  if (!weapon) return null;
  const bands = bandsOf(weapon, unit);
  const reach = lookups.scaled(bands[bands.length - 1]?.upTo ?? 0);
  return { unit, box: box ?? boxOf(unit), weapon, reach, arc: arcOf(lookups, unit) };
}

/** §5.11 Whether a point, or any of a circle around it, is in a firer's arc. */
function isInArc({ box, arc }: Watcher, point: Point, radius: number): boolean {
  if (arc === 'all-round') return true;
  const ahead = aheadOf(box, point) - box.halfDepth + radius;
  const aside = Math.abs(rightOf(box, point)) - box.halfWidth - radius;
  return ahead >= 0 && aside <= (arc === 'wide' ? ahead : 0);
}

/** A quick test that rules out most targets: whether a circle is in range and in the arc. */
export function mightBearOn(firer: Firer, centre: Point, radius: number): boolean {
  const isNear = distance(firer.box, centre) <= firer.reach + firer.box.radius + radius + TOUCH;
  return isNear && isInArc(firer, centre, radius + TOUCH);
}

/** Some points in order, with the nearest to a box first. */
const nearestFirst = (points: Point[], box: Box): Point[] =>
  points.sort((a, b) => distanceTo(box, a) - distanceTo(box, b));

/** §5.11, §5.17 A garrison fires from its nearest border, and a square from its nearest side. */
function muzzleOf({ unit, box }: Watcher, target: Box): Point {
  if (unit.town === null) {
    if (!isSquare(unit)) return unit.at;
    const centres = sidesToward(box, target).flatMap((side) => side.slice(0, 1));
    return nearestFirst(centres, target)[0] ?? unit.at;
  }
  const nearest = cornersOf(box)
    .concat(cornersOf(target).map((corner) => nearestOn(box, corner)))
    .filter((point) => distanceTo(target, point) <= distanceBetween(box, target) + SLACK);
  const central = nearestOn(box, target);
  return distanceTo(target, central) <= distanceBetween(box, target) + SLACK
    ? central
    : (nearest[0] ?? central);
}

/** §5.11 The line from a point of one unit to another, before anything is asked of it. */
function lineFrom(lookups: Lookups, viewer: Unit, from: Point, target: Unit): LineOfFire {
  const box = boxOf(target);
  const measured = isFrontAgainst(viewer, target) ? 0 : distanceTo(box, from);
  // Rounding must not carry a range that was measured out exactly over the end of its band.
  const range = Math.round((measured / lookups.rules.scale) * 64) / 64;
  const [spot = box] = faceToward(box, from);
  return { from, spot, range, aspect: aspectOf(box, from) };
}

/** §5.11 What keeps too much of a target out of a unit's arc or sight, along a line. */
function obstructionOf(
  lookups: Lookups,
  watcher: Watcher,
  { from, range }: LineOfFire,
  target: Unit,
  overhead: boolean,
): Obstruction | null {
  const { unit: viewer, arc } = watcher;
  const box = boxOf(target);
  const isEngaged = isFrontAgainst(viewer, target);
  // An attack on a flank is not frontal, though it touches a front corner and the edge of the arc.
  if (isEngaged && (arc === 'all-round' || !isOutflankedBy(viewer, target))) return null;
  const face = faceToward(box, from);
  let needed = lookups.rules.practices.narrowArcs ? 1 : HALF;
  const inArc = (needed === 1 ? [...face, ...cornersOf(box)] : face).filter((point) =>
    isInArc(watcher, point, isEngaged ? -TOUCH : SLACK),
  );
  if (inArc.length < needed) return 'out-of-arc';

  const look = { viewer, from, target, range: lookups.scaled(range), overhead };
  let untried = inArc.length;
  for (const point of inArc) {
    if (isClear(lookups, look, point) && --needed === 0) return null;
    if (--untried < needed) break;
  }
  return 'out-of-sight';
}

/** §5.17 The other points of its border that a garrison may fire from. */
const loopholesOf = ({ unit, box }: Watcher, target: Box): Point[] =>
  unit.town === null ? [] : nearestFirst(sidesToward(box, target).flat(), target);

/** Whether a unit has another in its arc and in plain sight, whatever its weapon. */
function watches(lookups: Lookups, unit: Unit, other: Unit): boolean {
  const watcher = { unit, box: boxOf(unit), arc: arcOf(lookups, unit) };
  const box = boxOf(other);
  return [muzzleOf(watcher, box), ...loopholesOf(watcher, box)].some(
    (from) => !obstructionOf(lookups, watcher, lineFrom(lookups, unit, from, other), other, false),
  );
}

/** §5.12 The range from a firer to a target, in the inches of the rules. */
export const rangeTo = (lookups: Lookups, firer: Firer, target: Unit): number =>
  lineFrom(lookups, firer.unit, muzzleOf(firer, boxOf(target)), target).range;

/** §5.11 The line on which a unit has another in range, arc and sight. */
function clearLine(lookups: Lookups, firer: Firer, target: Unit): LineOfFire | Obstruction {
  const { unit, weapon } = firer;
  const box = boxOf(target);
  const overhead = lookups.profile(unit).arm === 'artillery';
  const obstructs = (line: LineOfFire) =>
    rangeShift(weapon, unit, line.range) === undefined
      ? 'out-of-range'
      : obstructionOf(lookups, firer, line, target, overhead);
  const nearest = lineFrom(lookups, unit, muzzleOf(firer, box), target);
  const obstruction = obstructs(nearest);
  if (obstruction !== 'out-of-sight') return obstruction ?? nearest;
  for (const from of loopholesOf(firer, box)) {
    const line = lineFrom(lookups, unit, from, target);
    if (!obstructs(line)) return line;
  }
  // Sight holds both ways, so no unit can shoot through a gap and be safe from an answer.
  return watches(lookups, target, unit) ? nearest : obstruction;
}

/** The same, which is traced only once for two units that are where the table has them. */
function tracedLine(lookups: Lookups, firer: Firer, target: Unit): LineOfFire | Obstruction {
  const isOnTable =
    lookups.find(target.id) === target && lookups.find(firer.unit.id) === firer.unit;
  if (!isOnTable) return clearLine(lookups, firer, target);
  const lines = linesTracedOn(lookups);
  const known = lines.find(firer.unit.id, target.id);
  return known ?? lines.keep(firer.unit, target, clearLine(lookups, firer, target));
}

/** §5.11 How a unit could fire at another as they stand, or what prevents it. */
export function lineOfFire(
  lookups: Lookups,
  firer: Firer,
  target: Unit,
): LineOfFire | Obstruction | Ban {
  const line = tracedLine(lookups, firer, target);
  if (typeof line === 'string' || mayFireAt(lookups, firer.unit, target, line.range)) return line;
  return isDeployed(lookups, firer.unit) ? 'barred-by-house-rule' : 'cannot-fire';
}
