import type { Lookups } from '../lookups.js';
import type { Unit } from '../model/state.js';
import { routesOf } from './routes.js';

/*
 * §5.1 A unit may end its move on a friend, which must then move at once, perhaps on to another.
 * That gives swaps and rotations of any length. The first move is allowed only if such a chain can
 * end in an empty hex, so a phase can always end.
 */

function isUnmovedFriend({ state }: Lookups, mover: Unit, other: Unit): boolean {
  return other.player === mover.player && other.movedOn !== state.turn;
}

/** Whether `friend` can leave its hex, given that `mover` leaves its own. */
function canMakeRoom(lookups: Lookups, mover: Unit, friend: Unit): boolean {
  const { occupants } = lookups;
  const displaced = [friend];
  for (const unit of displaced) {
    for (const { cell } of routesOf(lookups, unit)) {
      const next = occupants[cell];
      if (next === undefined || next === mover) return true;
      if (isUnmovedFriend(lookups, mover, next) && !displaced.includes(next)) displaced.push(next);
    }
  }
  return false;
}

/** Whether a unit may end its move in a cell that it can reach. */
export function mayStopIn(lookups: Lookups, mover: Unit, cell: number): boolean {
  const occupant = lookups.occupants[cell];
  if (occupant === undefined || occupant === mover) return true;
  return isUnmovedFriend(lookups, mover, occupant) && canMakeRoom(lookups, mover, occupant);
}
