import { required } from '../../core/errors.js';
import type { Point } from '../geometry/points.js';
import { makeWay } from '../leadership/officer-places.js';
import { officerIn } from '../losses.js';
import type { Referee } from '../model/game.js';
import { BEARINGS, type Player } from '../model/names.js';
import type { Officer } from '../model/pieces.js';

/** The bearing of the table edge that a point is on, or `undefined` if it is on none. */
export function edgeAt({ x, y }: Point, { width, depth }: { width: number; depth: number }) {
  if (x < 0 || y < 0 || x > width || y > depth) return undefined;
  if (y === 0 || y === depth) return y === 0 ? BEARINGS.north : BEARINGS.south;
  if (x === 0 || x === width) return x === 0 ? BEARINGS.west : BEARINGS.east;
  return undefined;
}

/** A group reaches the table's edge, and its officer comes on. */
export function arrive(referee: Referee, command: string): void {
  const { game, emit } = referee;
  const officer = officerIn(game, command);
  const arrival = required(officer.arrival);
  const at = required(arrival.at);
  arrival.arrived = true;
  officer.at = { x: at.x, y: at.y };
  emit?.({ type: 'arrived', command, at });
  makeWay(referee);
}

export const isAway = ({ arrival }: Officer): boolean => arrival !== null && !arrival.arrived;

/** §1.5 Counts a Move card for the flank marches that are timed by them. */
export function countMoveCard(referee: Referee, player: Player): void {
  for (const officer of referee.read().officers) {
    if (officer.player !== player || !isAway(officer) || officer.arrival?.by !== 'move-cards') {
      continue;
    }
    const arrival = required(officerIn(referee.game, officer.id).arrival);
    if (++arrival.progress >= (arrival.needs ?? 0)) arrive(referee, officer.id);
  }
}

/** §11.61 Spends segments on the march to the table, and gives those that are left over. */
export function marchOn(referee: Referee, command: string, segments: number): number {
  const arrival = required(officerIn(referee.game, command).arrival);
  const spare = arrival.progress + segments - (arrival.needs ?? 0);
  arrival.progress = Math.min(arrival.progress + segments, arrival.needs ?? 0);
  if (spare >= 0) arrive(referee, command);
  return Math.max(0, spare);
}
