import { least, total } from '../../bots/scoring.js';
import { isOnTheMarch } from '../arithmetic/fighters.js';
import { angleBetween, bearingTo } from '../geometry/bearings.js';
import { distance } from '../geometry/points.js';
import { opponentOf, type Player } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { Body } from '../table/bodies.js';
import { enemiesTouching } from '../table/contact.js';
import { suddenAttackers, zealOf } from './charges.js';
import type { Outlook } from './outlook.js';
import { chargeWorth, threatOf } from './threats.js';
import { isBattery, nearestTo } from './troops.js';

/* How a whole position stands, in Army Morale Points. */

/** A unit is taken to choose among so many of the nearest enemies. */
const MARKS = { troops: 3, guns: 5 };

/** What a point of Unit Integrity is worth for the blows that it may yet strike. */
const INTEGRITY = 0.3;

/** The cost of each degree by which the nearest enemy is out of a unit's arc. */
const ASKEW = { cost: 0.008, arc: 40 };

/** The cost of each inch that a unit has strayed from the rest of its group. */
const STRAYING = { cost: 0.04, within: 8 };

/** The cost of each inch between a unit and the enemy, once patience has run out. */
const HOLDING_BACK = 0.1;

/** The cost of being in March or limbered, so near the enemy. */
const UNREADY = { cost: 0.3, within: 24 };

function material({ view }: Outlook, player: Player, bodies: readonly Body[]): number {
  const { lost, gained } = view.armies[player].morale;
  const standing = total(bodies, ({ unit }) => (unit.status === 'routed' ? 0 : unit.integrity));
  return gained - lost + INTEGRITY * standing;
}

/** What some units threaten, each at its best mark. A mark can suffer only so much. */
function pressure(outlook: Outlook, bodies: readonly Body[], marks: readonly Body[]): number {
  const suffered = new Map<Unit, number>();
  for (const { unit, box } of bodies) {
    const count = isBattery(outlook, unit) ? MARKS.guns : MARKS.troops;
    let [most, victim] = [0, unit];
    for (const mark of nearestTo(box, marks, count)) {
      const threat = threatOf(outlook, unit, mark.unit, mark.box);
      if (threat > most) [most, victim] = [threat, mark.unit];
    }
    if (most > 0) suffered.set(victim, most + (suffered.get(victim) ?? 0));
  }
  return total(suffered, ([{ integrity }, threat]) => threat / (1 + threat / (3 * integrity)));
}

/** §5.22 What the immediate melees that are on offer are worth. */
function melees(outlook: Outlook): number {
  return total(suddenAttackers(outlook), (unit) => {
    const worthOf = (enemy: Unit) => chargeWorth(outlook, unit, enemy) + zealOf(outlook, unit);
    return Math.max(0, ...enemiesTouching(outlook.lookups, unit).map(worthOf));
  });
}

/** What it costs a unit to be out of order: facing away, astray, unready, or hanging back. */
function disarray(outlook: Outlook, { unit, box }: Body): number {
  const { lookups, enemies, impatience } = outlook;
  const [nearest] = nearestTo(box, enemies, 1);
  if (!nearest || unit.status === 'routed') return 0;
  const { scale } = lookups.rules;
  const range = distance(unit.at, nearest.box) / scale;
  const angle = unit.town === null ? angleBetween(unit.facing, bearingTo(box, nearest.box)) : 0;
  const fellows = lookups.group(unit.command).filter(({ id }) => id !== unit.id);
  const gap = least(fellows, ({ at }) => distance(at, unit.at), Infinity) / scale;
  return (
    ASKEW.cost * Math.max(0, angle - ASKEW.arc) +
    STRAYING.cost * (fellows.length > 0 ? Math.max(0, gap - STRAYING.within) : 0) +
    HOLDING_BACK * impatience * impatience * range +
    (isOnTheMarch(unit) && range < UNREADY.within ? UNREADY.cost : 0)
  );
}

/** A side's lead: in what has been lost, in what each side threatens, and in the order of its own line. */
export function leadOf(outlook: Outlook): number {
  const { player, friends, enemies, impatience } = outlook;
  return (
    material(outlook, player, friends) -
    material(outlook, opponentOf(player), enemies) +
    melees(outlook) +
    pressure(outlook, friends, enemies) -
    pressure(outlook, enemies, friends) * (1 - impatience * impatience) -
    total(friends, (body) => disarray(outlook, body))
  );
}
