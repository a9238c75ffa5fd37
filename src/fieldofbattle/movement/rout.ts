import { itsPlayer } from '../../core/engine/procedures.js';
import { rollOrder } from '../contests.js';
import { angleBetween, directionOf, turned } from '../geometry/bearings.js';
import { boxOf, liesOn } from '../geometry/boxes.js';
import { along, SLACK, TOUCH } from '../geometry/points.js';
import { roomOn } from '../geometry/sweeps.js';
import { breakSquare, halt, loseIntegrity, removeUnit, setStatus, unitIn } from '../losses.js';
import type { Procedure, Survey, Umpire } from '../model/game.js';
import { BEARINGS } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import { relocated } from '../model/relocated.js';
import { fits } from '../table/footprint.js';
import { townNamed, type River, type Town } from '../table/board.js';
import { riversWaded } from '../table/obstacles.js';
import { landing } from './course.js';
import { outside, pathOf, relocate, retreatBearing, sectionsBehind } from './forced.js';
import { allowanceOf } from './pace.js';

const d6 = ({ dice }: Umpire, { player }: Unit) => dice.roll({ sides: 6, player, purpose: 'rout' });

/** A unit turned round on the spot, if it faces against a bearing. */
function turnedTail(unit: Unit, bearing: number): Unit {
  if (angleBetween(unit.facing, bearing) <= 90) return unit;
  const facing = turned(unit.facing, 180);
  return { ...unit, facing, at: along(unit.at, directionOf(facing), unit.depth) };
}

/** §4.52 Runs a router so many inches of the table, through friends and towns and up to a river or the edge. */
function run(
  umpire: Umpire,
  survey: Survey,
  unit: Unit,
  bearing: number,
  length: number,
  isRunning = false,
): void {
  const { id } = unit;
  const direction = directionOf(bearing);
  const slide = { box: boxOf(unit), direction, length: Infinity };
  const { crowds, enemy, banks, edge } = pathOf(survey, unit, slide);
  // A garrison whose section stands on a bank is in the river as soon as it is out.
  const wasGarrison = survey.unit(id).town !== null;
  const wet = wasGarrison ? riversWaded(survey, slide.box).filter((one) => one.class > 1) : [];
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
    return removeUnit(umpire, id, 'destroyed');
  }
  const to = landing(survey, unit, direction, reached);
  if (reached > edge + TOUCH || !fits(survey, relocated(unit, to))) {
    return removeUnit(umpire, id, 'routed-off');
  }
  relocate(umpire, unit, to, 'rout');
  if (!isAtRiver) return;
  const router = unitIn(umpire.game, id);
  router.riversReached = [...(router.riversReached ?? []), bank.river.id];
  loseIntegrity(umpire, id, 1, 'river');
}

/** §4.52 A garrison takes the sections that lead to its own edge, unless the enemy comes from there. */
function wayOut(survey: Survey, { player }: Unit, town: Town, away: number): number {
  const home = BEARINGS[survey.rules.sides[player].edge];
  const isOpen = angleBetween(home, away) <= 90 && sectionsBehind(survey, town, home).length > 0;
  return isOpen ? home : away;
}

/** §4.52 A garrison runs through up to two more sections, and the less far beyond them. */
function fleeTown(
  umpire: Umpire,
  survey: Survey,
  unit: Unit,
  town: Town,
  bearing: number,
  inches: number,
) {
  const [first] = sectionsBehind(survey, town, bearing);
  const [second] = first ? sectionsBehind(survey, first, bearing) : [];
  const isTrapped = survey.state.units.some(
    (other) => other.player !== unit.player && [first?.id, second?.id].includes(other.town ?? ''),
  );
  if (isTrapped) return removeUnit(umpire, unit.id, 'destroyed');
  const emerged = outside(survey, unit, second ?? first ?? town, bearing, bearing);
  if (!liesOn(boxOf(emerged), survey.rules.table)) return removeUnit(umpire, unit.id, 'routed-off');
  const beyond = second ? 0 : first ? d6(umpire, unit) : inches;
  run(umpire, survey, emerged, bearing, survey.scaled(beyond));
}

/** §4.52 Routs a unit away from the enemy. */
export function rout(umpire: Umpire, id: string, away: number, inches: number): void {
  halt(umpire.game, id);
  breakSquare(umpire, id);
  const router = unitIn(umpire.game, id);
  const isRunning = router.status === 'routed';
  if (!isRunning) delete router.riversReached;
  router.charging = false;
  setStatus(umpire, id, 'routed');
  const survey = umpire.survey();
  const unit = survey.unit(id);
  const bearing = retreatBearing(unit, away);
  const town = townNamed(survey.ground, unit.town);
  if (town) fleeTown(umpire, survey, unit, town, wayOut(survey, unit, town, away), inches);
  else run(umpire, survey, turnedTail(unit, bearing), bearing, survey.scaled(inches), isRunning);
}

function isAtEdge({ rules }: Survey, unit: Unit): boolean {
  const box = boxOf(unit);
  return Object.values(BEARINGS).some(
    (bearing) => roomOn({ box, direction: directionOf(bearing), length: 0 }, rules.table) <= TOUCH,
  );
}

function keepRunning(umpire: Umpire, id: string): void {
  const survey = umpire.survey();
  const unit = survey.find(id);
  if (!unit) return;
  const bearing = BEARINGS[survey.rules.sides[unit.player].edge];
  if (isAtEdge(survey, unit)) return removeUnit(umpire, id, 'routed-off');
  const length = allowanceOf(survey, unit).ahead + survey.scaled(d6(umpire, unit));
  run(umpire, survey, turnedTail(unit, bearing), bearing, length, true);
}

/** §4.52 On a Move card, each router runs on toward its own edge, or leaves by any that it has reached. */
export const routs: Procedure<'routs'> = {
  toAct: (survey, frame) => (frame.units.length > 0 ? itsPlayer(survey, frame) : []),
  orders: {
    roll: rollOrder<'routs'>((umpire, frame) => keepRunning(umpire, frame.units.shift() ?? '')),
  },
};
