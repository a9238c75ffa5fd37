import { topFrame } from '../../core/engine/moment.js';
import { fieldOf, type Field } from '../field.js';
import type { BattleState, Unit } from '../model/state.js';
import { occupantsOf, type Occupants } from '../units.js';
import { holdsEnemy, routesOf, unopposedRoutes, type Route } from './routes.js';

/*
 * §5.1 A unit may end its move on a friend, which must then move at once, perhaps on to another.
 * That gives swaps and rotations of any length. The first move is allowed only if such a chain can
 * end in an empty hex, so a phase can always end.
 */

/** What a move has to reckon with. */
export interface Traffic {
  readonly turn: number;
  readonly field: Field;
  /** Without a displaced unit, whose hex belongs to the friend that entered it. */
  readonly occupants: Occupants;
}

export function trafficOf(state: BattleState): Traffic {
  const field = fieldOf(state);
  const frame = topFrame(state);
  const displaced = frame.kind === 'make-room' ? frame.displaced : undefined;
  return { turn: state.turn, field, occupants: occupantsOf(state, field, displaced) };
}

function isUnmovedFriend({ turn }: Traffic, mover: Unit, other: Unit): boolean {
  return other.player === mover.player && other.movedOn !== turn;
}

/** Whether `friend` can leave its hex, given that `mover` leaves its own. */
function canMakeRoom(traffic: Traffic, mover: Unit, friend: Unit): boolean {
  const { field, occupants } = traffic;
  const displaced = [friend];
  for (const unit of displaced) {
    for (const { cell } of routesOf(field, occupants, unit)) {
      const next = occupants[cell];
      if (next === undefined || next === mover) return true;
      if (isUnmovedFriend(traffic, mover, next) && !displaced.includes(next)) displaced.push(next);
    }
  }
  return false;
}

/** Whether a unit may end its move in a cell that it can reach. */
export function mayStopIn(traffic: Traffic, mover: Unit, cell: number): boolean {
  const occupant = traffic.occupants[cell];
  if (occupant === undefined || occupant === mover) return true;
  return isUnmovedFriend(traffic, mover, occupant) && canMakeRoom(traffic, mover, occupant);
}

/** The best way to a cell, if the unit has one. */
export function routeTo(
  { field, occupants }: Traffic,
  unit: Unit,
  cell: number,
): Route | undefined {
  const isWanted = (route: Route) => route.cell === cell;
  const unopposed = unopposedRoutes(field, unit).find(isWanted);
  for (let step = unopposed?.end; step?.previous; step = step.previous) {
    if (holdsEnemy(occupants, step.cell, unit)) {
      return routesOf(field, occupants, unit).find(isWanted);
    }
  }
  return unopposed;
}
