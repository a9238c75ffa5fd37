import { leaveFrame } from '../../core/engine/frames.js';
import { angleBetween, directionOf, turned } from '../geometry/bearings.js';
import { boxOf, liesOn } from '../geometry/boxes.js';
import { along, SLACK, TOUCH } from '../geometry/points.js';
import { roomOn } from '../geometry/sweeps.js';
import { homeOf } from '../leadership/officer-places.js';
import { breakSquare, halt, loseIntegrity, removeUnit, setStatus, unitIn } from '../losses.js';
import type { FrameRules, Lookups, Referee } from '../model/game.js';
import { BEARINGS } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { townNamed, type River, type Town } from '../table/board.js';
import { fits } from '../table/footprint.js';
import { riversWaded } from '../table/obstacles.js';
import { landing } from './course.js';
import { outside, pathOf, relocate, retreatBearing, sectionsBehind } from './forced.js';
import { allowanceOf } from './pace.js';

const d6 = ({ dice }: Referee, { player }: Unit) =>
  dice.roll({ sides: 6, player, purpose: 'rout' });

/** A unit turned round on the spot, if it faces against a bearing. */
function turnedTail(unit: Unit, bearing: number): Unit {
  if (angleBetween(unit.facing, bearing) <= 90) return unit;
  const facing = turned(unit.facing, 180);
  return Object.assign(relocated(unit, along(unit.at, directionOf(facing), unit.depth)), {
    facing,
  });
}

/** §4.52 Runs a router so many inches of the table, through friends and towns and up to a river or the edge. */
function run(
  referee: Referee,
  lookups: Lookups,
  unit: Unit,
  bearing: number,
  length: number,
  isRunning = false,
): void {
  const { id } = unit;
  const direction = directionOf(bearing);
  const slide = { box: boxOf(unit), direction, length: Infinity };
  const { crowds, enemy, banks, edge } = pathOf(lookups, unit, slide);
  // A garrison whose section stands on a bank is in the river as soon as it is out.
  const wasGarrison = lookups.unit(id).town !== null;
  const wet = wasGarrison ? riversWaded(lookups, slide.box).filter((one) => one.class > 1) : [];
  // §4.24 A router pays for a river once, and then crosses. One that is running at a bank has paid.
  const isPaid = (at: number, river: River) =>
    river.class < 4 && isRunning && (at <= TOUCH || unit.riversReached?.includes(river.id));
  const bank = [...wet.map((river) => ({ at: 0, river })), ...banks].find(
    ({ at, river }) => !isPaid(at, river),
  );
  const wanted = Math.min(length, edge, bank?.at ?? Infinity);
  const crowd = crowds.find(({ from, to }) => wanted > from + SLACK / 2 && wanted < to + SLACK);
  const reached = crowd ? Math.max(wanted, crowd.to + SLACK) : wanted;
  const isAtRiver = bank !== undefined && bank.at <= reached + TOUCH;

  if (enemy <= reached + TOUCH || (isAtRiver && bank.river.class === 4)) {
    return removeUnit(referee, id, 'destroyed');
  }
  const to = landing(lookups, unit, direction, reached);
  if (reached > edge + TOUCH || !fits(lookups, relocated(unit, to))) {
    return removeUnit(referee, id, 'routed-off');
  }
  relocate(referee, unit, to, 'rout');
  if (!isAtRiver) return;
  const router = unitIn(referee.game, id);
  router.riversReached = [...(router.riversReached ?? []), bank.river.id];
  loseIntegrity(referee, id, 1, 'river');
}

/** §4.52 A garrison takes the sections that lead to its own edge, unless the enemy comes from there. */
function wayOut(lookups: Lookups, { player }: Unit, town: Town, away: number): number {
  const home = homeOf(lookups, player);
  const isOpen = angleBetween(home, away) <= 90 && sectionsBehind(lookups, town, home).length > 0;
  return isOpen ? home : away;
}

/** §4.52 A garrison runs through up to two more sections, and the less far beyond them. */
function fleeTown(
  referee: Referee,
  lookups: Lookups,
  unit: Unit,
  town: Town,
  bearing: number,
  inches: number,
) {
  const [first] = sectionsBehind(lookups, town, bearing);
  const [second] = first ? sectionsBehind(lookups, first, bearing) : [];
  const isTrapped = lookups.state.units.some(
    (other) => other.player !== unit.player && [first?.id, second?.id].includes(other.town ?? ''),
  );
  if (isTrapped) return removeUnit(referee, unit.id, 'destroyed');
  const emerged = outside(lookups, unit, second ?? first ?? town, bearing, bearing);
  if (!liesOn(boxOf(emerged), lookups.rules.table)) {
    return removeUnit(referee, unit.id, 'routed-off');
  }
  const beyond = second ? 0 : first ? d6(referee, unit) : inches;
  run(referee, lookups, emerged, bearing, lookups.scaled(beyond));
}

/** §4.52 Routs a unit away from the enemy. */
export function rout(referee: Referee, id: string, away: number, inches: number): void {
  halt(referee.game, id);
  breakSquare(referee, id);
  const router = unitIn(referee.game, id);
  const isRunning = router.status === 'routed';
  if (!isRunning) delete router.riversReached;
  router.charging = false;
  setStatus(referee, id, 'routed');
  const lookups = referee.lookups();
  const unit = lookups.unit(id);
  const bearing = retreatBearing(unit, away);
  const town = townNamed(lookups.board, unit.town);
  if (town) fleeTown(referee, lookups, unit, town, wayOut(lookups, unit, town, away), inches);
  else run(referee, lookups, turnedTail(unit, bearing), bearing, lookups.scaled(inches), isRunning);
}

function isAtEdge({ rules }: Lookups, unit: Unit): boolean {
  const box = boxOf(unit);
  return Object.values(BEARINGS).some(
    (bearing) => roomOn({ box, direction: directionOf(bearing), length: 0 }, rules.table) <= TOUCH,
  );
}

function keepRunning(referee: Referee, id: string): void {
  const lookups = referee.lookups();
  const unit = lookups.find(id);
  if (!unit) return;
  const bearing = homeOf(lookups, unit.player);
  if (isAtEdge(lookups, unit)) return removeUnit(referee, id, 'routed-off');
  const length = allowanceOf(lookups, unit).ahead + lookups.scaled(d6(referee, unit));
  run(referee, lookups, turnedTail(unit, bearing), bearing, length, true);
}

/** §4.52 On a Move card, each router runs on toward its own edge, or leaves by any that it has reached. */
export const routs: FrameRules<'routs'> = {
  toAct: (_lookups, { player, units }) => (units.length > 0 ? [player] : []),
  actions: {
    roll: {
      effect: (_game, _roll, referee, { units }) => keepRunning(referee, units.shift() ?? ''),
    },
  },
  resolve: leaveFrame,
};
