import { best, total } from '../../bots/scoring.js';
import { cachedByIdentity } from '../../core/cache.js';
import { isSquare } from '../arithmetic/fighters.js';
import { frameIn } from '../contests.js';
import { mightBearOn } from '../fire/line-of-fire.js';
import { angleBetween, bearingTo, directionOf, turned } from '../geometry/bearings.js';
import { along, directionTo, distance, middleOf, type Point } from '../geometry/points.js';
import { allowsMelee } from '../house-rules.js';
import { BEARINGS } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import type { Outlook } from './outlook.js';
import type { Order } from './style.js';
import { isBattery, isWarrior, nearestTo, strengthOf } from './troops.js';

/* A command group's orders: which enemy it faces, and whether it attacks. */

/** The nearest so many enemies are weighed as objectives. */
const OBJECTIVES = 6;

/** A group marches so many inches farther to meet one unit fewer. */
const INCHES_A_UNIT = 10;

/** A line does not turn its back for a stray. An enemy behind it, unless near, seems so much farther off. */
const ABOUT_TURN = { inches: 40, within: 16 };

/** A unit helps a neighbour fully at the first distance, and not at all at the second. */
const HELP = { full: 8, none: 20 };

/** Guns count where they can sweep the ground from this near. */
const GUN_RANGE = 20;

/** Where an advance halts: out of the guns' best range, and of a short charge or a volley. */
const HALT = { underGuns: 26, horse: 16, beyondReach: 5 };

/** How many times the usual odds a group wants against warriors. */
const WARINESS = 4;

/** How near an assault comes before each unit chooses for itself. */
const CLOSE = 3;

export interface Brief {
  readonly order: Order;
  readonly objective: Body;
  /** The bearing that its line faces. */
  readonly heading: number;
  /** The units that form its line and reserve. */
  readonly troops: readonly Unit[];
  /** Their middle, before they moved. */
  readonly centre: Point;
  /** How near to the objective it is to go, in the inches of the rules. */
  readonly standOff: number;
}

const originsIn = cachedByIdentity(({ view }: Outlook) => {
  const marches = frameIn(view.pending, 'group-move')?.marches ?? [];
  return new Map(marches.map(({ unit, origin }) => [unit, origin]));
});

/** Where a unit stood when its group began to move, so that orders hold for the whole move. */
export const startOf = (outlook: Outlook, unit: Unit): Point =>
  originsIn(outlook).get(unit.id) ?? unit.at;

function sweeps(outlook: Outlook, guns: Unit, place: Point): boolean {
  const firer = outlook.firer(guns);
  const isNear = distance(guns.at, place) <= outlook.lookups.scaled(GUN_RANGE);
  return isNear && firer !== null && mightBearOn(firer, place, 0);
}

/** What some units add to a fight over an enemy, in front of which lies some `ground`. */
function forceAt(outlook: Outlook, bodies: readonly Body[], enemy: Point, ground: Point): number {
  return total(bodies, ({ unit, box }) => {
    if (isBattery(outlook, unit)) return sweeps(outlook, unit, ground) ? strengthOf(unit) : 0;
    const inches = distance(box, enemy) / outlook.lookups.rules.scale;
    if (inches >= HELP.none) return 0;
    return strengthOf(unit) * Math.min(1, (HELP.none - inches) / (HELP.none - HELP.full));
  });
}

/** How many inches farther off an enemy seems to a unit, for being a poor object of attack. */
export function reluctance(outlook: Outlook, unit: Unit, enemy: Unit): number {
  const { lookups } = outlook;
  const { arm, traits } = lookups.profile(enemy);
  if (traits.includes('gunboat')) return isBattery(outlook, unit) ? 0 : 40;
  if (enemy.status === 'routed') return 30;
  if (lookups.isFoot(unit)) return arm === 'cavalry' ? 4 : 0;
  if (isBattery(outlook, unit)) return 0;
  if (!allowsMelee(lookups, unit, enemy, enemy.town === null)) return 40;
  return isSquare(enemy) ? 12 : 0;
}

const groundBefore = ({ lookups }: Outlook, { box }: Body, centre: Point): Point =>
  along(box, directionTo(box, centre), lookups.scaled(HELP.full));

/** The weakest point of the enemy's line that is within easy reach. */
function objectiveOf(outlook: Outlook, leader: Unit, centre: Point, front: number) {
  const { enemies, lookups } = outlook;
  const { x, y } = directionOf(front);
  const steady = enemies.filter(({ unit }) => unit.status !== 'routed');
  return best(nearestTo(centre, steady.length > 0 ? steady : enemies, OBJECTIVES), (enemy) => {
    const aside = Math.abs((enemy.box.x - centre.x) * y - (enemy.box.y - centre.y) * x);
    const way = (distance(enemy.box, centre) + aside / 2) / lookups.rules.scale;
    const defence = forceAt(outlook, enemies, enemy.box, groundBefore(outlook, enemy, centre));
    const isBehind = (enemy.box.x - centre.x) * x + (enemy.box.y - centre.y) * y < 0;
    const detour = isBehind && way > ABOUT_TURN.within ? ABOUT_TURN.inches : 0;
    return -defence - (way + detour + reluctance(outlook, leader, enemy.unit)) / INCHES_A_UNIT;
  });
}

/** Whether a group, with the friends that could help it, outweighs all that holds its objective. */
function hasTheOdds(outlook: Outlook, troops: readonly Unit[], objective: Body, ground: Point) {
  const { friends, enemies, weights, impatience } = outlook;
  const own = new Set(troops);
  const others = friends.filter(({ unit }) => !own.has(unit));
  const attack = total(troops, strengthOf) + forceAt(outlook, others, ground, objective.box);
  const defence = forceAt(outlook, enemies, objective.box, ground);
  // Warriors must come on to do harm, so it pays to wait for them.
  const wariness = isWarrior(outlook, objective.unit) ? WARINESS : 1;
  const odds = weights.odds * wariness * (1 - 2 * impatience);
  return attack >= defence * odds;
}

function haltOf(outlook: Outlook, leader: Unit, objective: Body, ground: Point): number {
  const { enemies, lookups } = outlook;
  if (enemies.some(({ unit }) => isBattery(outlook, unit) && sweeps(outlook, unit, ground))) {
    return HALT.underGuns;
  }
  if (lookups.isMounted(leader) || lookups.isMounted(objective.unit)) return HALT.horse;
  const reach = (outlook.firer(objective.unit)?.reach ?? 0) / lookups.rules.scale;
  return Math.min(HALT.underGuns, reach + HALT.beyondReach);
}

/** A line faces away from its own edge while it can, and else the nearest eighth of the compass. */
function headingTo(objective: Body, centre: Point, front: number): number {
  const bearing = bearingTo(centre, objective.box);
  return angleBetween(bearing, front) <= 45 ? front : turned(45 * Math.round(bearing / 45), 0);
}

function drawnUp(outlook: Outlook, unit: Unit): Brief | null {
  const { lookups, player, style } = outlook;
  const isAlike = (one: Unit) =>
    one.status !== 'routed' &&
    !isBattery(outlook, one) &&
    lookups.isMounted(one) === lookups.isMounted(unit);
  const alike = lookups.group(unit.command).filter(isAlike);
  const troops = alike.length > 0 ? alike : [unit];
  const [leader = unit] = troops;
  const centre = middleOf(troops.map((one) => startOf(outlook, one)));
  const front = turned(BEARINGS[lookups.rules.sides[player].edge], 180);
  const objective = objectiveOf(outlook, leader, centre, front);
  if (!objective) return null;

  const ground = groundBefore(outlook, objective, centre);
  const halt = haltOf(outlook, leader, objective, ground);
  const areWarriors = 2 * troops.filter((one) => isWarrior(outlook, one)).length > troops.length;
  const isFar = outlook.clearance(centre) > halt + CLOSE;
  const waiting = isFar ? 'advance' : 'hold';
  const attacks = areWarriors || hasTheOdds(outlook, troops, objective, ground);
  const order = style.order ?? (attacks ? 'assault' : waiting);
  const heading = headingTo(objective, centre, front);
  const standOff = { assault: CLOSE, advance: halt, hold: Infinity }[order];
  return { order, objective, heading, troops, centre, standOff };
}

const briefsIn = cachedByIdentity<Outlook, Map<Unit, Brief>>(() => new Map());

/** The orders for a unit, and for those of its group that fight as it does: on foot, or mounted. */
export function briefOf(outlook: Outlook, unit: Unit): Brief | null {
  const briefs = briefsIn(outlook);
  const known = briefs.get(unit);
  if (known) return known;
  const brief = drawnUp(outlook, unit);
  if (brief) for (const one of brief.troops) briefs.set(one, brief);
  return brief;
}
