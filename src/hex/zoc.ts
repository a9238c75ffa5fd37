import type { Walk } from '../core/paths.js';
import { perCell, type HexBoard } from './board.js';

/** For each cell, whether it lies in a zone of control. */
export type Zone = readonly boolean[];

/** The cells that some units stand in, and those next to them that their control `reaches`. */
export function zoneOfControl(
  board: HexBoard,
  sources: readonly number[],
  reaches: (from: number, to: number) => boolean = () => true,
): Zone {
  const zone = perCell<boolean>(board, false);
  for (const source of sources) {
    zone[source] = true;
    for (const cell of board.neighbours(source)) {
      if (reaches(source, cell)) zone[cell] = true;
    }
  }
  return zone;
}

/** Which rule of a zone of control a step breaks. */
export type ZoneBreach = 'must-stop' | 'zone-to-zone';

/** A unit stops on entering the zone. One that starts in it may leave, but not straight into it. */
export function breachOf(
  zone: Zone,
  from: number,
  to: number,
  isFirstStep: boolean,
): ZoneBreach | null {
  if (!zone[from]) return null;
  if (!isFirstStep) return 'must-stop';
  return zone[to] ? 'zone-to-zone' : null;
}

/** The same walk from `start`, under the rules of a zone of control. */
export function withinZone(walk: Walk, zone: Zone, start: number): Walk {
  return {
    budget: walk.budget,
    cost: (from, to, spent) =>
      breachOf(zone, from, to, from === start) ? Infinity : walk.cost(from, to, spent),
  };
}
