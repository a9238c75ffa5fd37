import { directionOf, turned } from '../geometry/bearings.js';
import { boxAround, distanceTo, touches, type Box } from '../geometry/boxes.js';
import { along, type Point } from '../geometry/points.js';
import { officerIn } from '../losses.js';
import type { Lookups, Referee } from '../model/game.js';
import { BEARINGS, type Player } from '../model/names.js';
import type { Officer, Unit } from '../model/pieces.js';

/* Where an officer may stand: on the table, and never under an enemy unit. */

/** §1.3 The side of an officer's stand, and of a commander's. */
const STAND = { officer: 1.5, commander: 2.5 };

/** Turns away from a bearing, the smallest first. */
const SWERVES = Array.from(
  { length: 24 },
  (_, step) => 15 * Math.ceil(step / 2) * (step % 2 || -1),
);

export const standOf = (lookups: Lookups, { isCommander }: Officer, at: Point): Box =>
  boxAround(at, lookups.scaled(isCommander ? STAND.commander : STAND.officer));

/** The bearing of a side's own edge. */
export const homeOf = ({ rules }: Lookups, player: Player): number =>
  BEARINGS[rules.sides[player].edge];

/** A point so far on a bearing, or at the edge of the table if that is nearer. */
export function rideTo(lookups: Lookups, from: Point, bearing: number, inches: number): Point {
  const { x, y } = along(from, directionOf(bearing), lookups.scaled(inches));
  const { width, depth } = lookups.rules.table;
  return { x: Math.max(0, Math.min(x, width)), y: Math.max(0, Math.min(y, depth)) };
}

/** The enemy unit that covers a point. */
export const enemyOver = (lookups: Lookups, player: Player, at: Point): Unit | undefined =>
  lookups.around(at, 0).find(({ unit, box }) => unit.player !== player && distanceTo(box, at) === 0)
    ?.unit;

/** The enemy unit that an officer's stand would touch at a point. */
export function enemyAgainst(lookups: Lookups, officer: Officer, at: Point): Unit | undefined {
  const stand = standOf(lookups, officer, at);
  return lookups
    .around(stand, stand.radius)
    .find(({ unit, box }) => unit.player !== officer.player && touches(box, stand))?.unit;
}

/**
 * A place so many inches from a point, clear of the enemy and as nearly toward an officer's own edge
 * as can be. It is farther off only if there is none at that distance.
 */
export function refugeOf(lookups: Lookups, officer: Officer, from: Point, least: number) {
  const { table, scale } = lookups.rules;
  const home = homeOf(lookups, officer.player);
  for (let inches = least; inches <= least + (table.width + table.depth) / scale; inches++) {
    for (const swerve of SWERVES) {
      const to = rideTo(lookups, from, turned(home, swerve), inches);
      if (!enemyAgainst(lookups, officer, to)) return { to, inches };
    }
  }
  return null;
}

export function moveOfficer({ game, emit }: Referee, id: string, to: Point): void {
  officerIn(game, id).at = to;
  emit?.({ type: 'officer-moved', officer: id, to });
}

/** §4.5 An officer steps aside, untested, from an enemy that is driven onto him or stands where he is posted. */
export function makeWay(referee: Referee): void {
  const lookups = referee.lookups();
  for (const officer of lookups.state.officers) {
    const { id, player, at, lost } = officer;
    const refuge =
      at && !lost && enemyOver(lookups, player, at) && refugeOf(lookups, officer, at, 1);
    if (refuge) moveOfficer(referee, id, refuge.to);
  }
}
