import { angleBetween, bearingTo } from '../geometry/bearings.js';
import { boxOf } from '../geometry/boxes.js';
import { distance, middleOf, TOUCH } from '../geometry/points.js';
import type { Action } from '../model/game.js';
import { opponentOf } from '../model/names.js';
import type { Troops, Unit } from '../model/pieces.js';
import { copyOf } from '../model/relocated.js';
import { nextSide } from '../movement/squares.js';
import { waitingIn } from '../setup/placement.js';
import { centreOf, liesInZones } from '../setup/zones.js';
import { checkRoom } from '../table/footprint.js';
import type { Outlook } from './outlook.js';
import { isWarrior } from './troops.js';

/* §10.0 Drawing up a multiple-unit square before the battle. */

type Place = Action<'deploy'>;

const SIDES = 4;

/** No line can face two ways that are so many degrees apart. */
const OPPOSITE = 135;

/** Whether most of the enemy must come to blows to do harm. */
function facesWarriors(outlook: Outlook): boolean {
  const { view, player, lookups } = outlook;
  const foes = [...view.units, ...view.offTable].filter((one) => one.player === opponentOf(player));
  const chargers = foes.filter(
    (foe) => isWarrior(outlook, foe) || lookups.profile(foe).arm === 'cavalry',
  );
  return 2 * chargers.length > foes.length;
}

/** Whether the enemy may deploy on opposite sides. Against one front a line does better, since all of it can fire. */
function isSurrounded({ view, player }: Outlook): boolean {
  const { sides } = view.rules;
  const home = middleOf(sides[player].zones.map(centreOf));
  const bearings = sides[opponentOf(player)].zones.map((zone) => bearingTo(home, centreOf(zone)));
  return bearings.some((one) => bearings.some((other) => angleBetween(one, other) > OPPOSITE));
}

/** Whether some troops, and three more of their type and group, are to start a square. */
export function beginsSquare(outlook: Outlook, troops: Troops): boolean {
  const { lookups, player } = outlook;
  if (!lookups.rules.sides[player].imperial || lookups.profile(troops).arm !== 'infantry') {
    return false;
  }
  const alike = waitingIn(lookups, troops.command).filter(
    ({ id, type }) => id !== troops.id && type === troops.type,
  );
  return (
    troops.weapon !== null &&
    alike.length >= SIDES - 1 &&
    isSurrounded(outlook) &&
    facesWarriors(outlook)
  );
}

/** Whether there is room for the other three sides of a square, behind a unit that is its front. */
export function fitsSquare({ lookups }: Outlook, front: Unit): boolean {
  const { zones } = lookups.rules.sides[front.player];
  let unit = front;
  for (let side = 1; side < SIDES; side++) {
    unit = Object.assign(copyOf(unit), nextSide(unit, unit));
    if (!liesInZones(zones, boxOf(unit)) || checkRoom(lookups, '§2.0', unit)) return false;
  }
  return true;
}

/** The next side of a square that is going up, among the places that do not face the enemy. */
export function nextOfSquare(
  outlook: Outlook,
  sides: readonly Place[],
  heading: number,
): Place | undefined {
  const { lookups, view, player } = outlook;
  const last = lookups.unitsOf(player).at(-1);
  if (!last) return undefined;
  const isFront = last.facing === heading;
  if (isFront && !(beginsSquare(outlook, last) && fitsSquare(outlook, last))) return undefined;
  const { at, facing } = nextSide(last, last);
  const isAlike = (id: string) =>
    view.offTable.some(
      (one) => one.id === id && one.type === last.type && one.command === last.command,
    );
  return sides.find(
    (side) => isAlike(side.unit) && side.facing === facing && distance(side.at, at) < TOUCH,
  );
}
