import { directionOf, turned } from '../geometry/bearings.js';
import { boxBehind, cornersOf, overlaps, reachOf, type Box } from '../geometry/boxes.js';
import { along, SLACK, type Point } from '../geometry/points.js';
import { BEARINGS, type Edge } from '../model/names.js';
import type { Zone } from '../model/terrain.js';

type Table = { readonly width: number; readonly depth: number };

/** The strip of a table along one edge. */
export function baseline({ width, depth }: Table, edge: Edge, inches: number): Zone {
  if (edge === 'north' || edge === 'south') {
    return { x: 0, y: edge === 'north' ? 0 : depth - inches, width, depth: inches };
  }
  return { x: edge === 'west' ? 0 : width - inches, y: 0, width: inches, depth };
}

export const centreOf = ({ x, y, width, depth }: Zone): Point =>
  along({ x, y }, { x: width, y: depth }, 0.5);

/** The middle of a table's edge. */
export const middleOfEdge = (table: Table, edge: Edge): Point => centreOf(baseline(table, edge, 0));

const isInZone = ({ x, y, width, depth }: Zone, point: Point): boolean =>
  point.x >= x - SLACK &&
  point.x <= x + width + SLACK &&
  point.y >= y - SLACK &&
  point.y <= y + depth + SLACK;

export const isInZones = (zones: readonly Zone[], point: Point): boolean =>
  zones.some((zone) => isInZone(zone, point));

/** The stretches into which the sides of some zones cut the reach of a box along one axis. */
function stretchesOf(zones: readonly Zone[], box: Box, axis: 'x' | 'y'): [number, number][] {
  const reach = reachOf(box, Number(axis === 'x'), Number(axis === 'y'));
  const sides = zones.flatMap((zone) => [
    zone[axis],
    zone[axis] + (axis === 'x' ? zone.width : zone.depth),
  ]);
  const cuts = [...new Set(sides)].filter((side) => Math.abs(side - box[axis]) < reach);
  const ends = [...cuts.sort((a, b) => a - b), box[axis] + reach];
  return ends.map((end, index) => [ends[index - 1] ?? box[axis] - reach, end]);
}

/** Whether every part of a box is in some zone. */
export function liesInZones(zones: readonly Zone[], box: Box): boolean {
  const corners = cornersOf(box);
  if (zones.some((zone) => corners.every((corner) => isInZone(zone, corner)))) return true;
  if (!corners.every((corner) => isInZones(zones, corner))) return false;
  const rows = stretchesOf(zones, box, 'y');
  return stretchesOf(zones, box, 'x').every(([west, east]) =>
    rows.every(([north, south]) => {
      const at = { x: (west + east) / 2, y: north };
      const cell = boxBehind(at, 0, east - west, south - north);
      return isInZones(zones, cell) || !overlaps(box, cell);
    }),
  );
}

/** The middle of each side of some zones that lies along an edge of the table. */
export function outerSidesOf(table: Table, zones: readonly Zone[]): Point[] {
  return zones
    .flatMap((zone) => {
      const { x, y } = centreOf(zone);
      return [
        { x, y: zone.y },
        { x, y: zone.y + zone.depth },
        { x: zone.x, y },
        { x: zone.x + zone.width, y },
      ];
    })
    .filter(({ x, y }) => x === 0 || y === 0 || x === table.width || y === table.depth);
}

/** §11.63 Whether two boxes have parts in the same square of a grid, or in squares that touch. */
export function areInNeighbouringSquares(a: Box, b: Box, side: number): boolean {
  return (['x', 'y'] as const).every((axis) => {
    const squaresOf = (box: Box) => {
      const reach = reachOf(box, Number(axis === 'x'), Number(axis === 'y')) - SLACK;
      return {
        first: Math.floor((box[axis] - reach) / side),
        last: Math.floor((box[axis] + reach) / side),
      };
    };
    const [one, other] = [squaresOf(a), squaresOf(b)];
    return one.first <= other.last + 1 && other.first <= one.last + 1;
  });
}

/** Places in a zone for the fronts of units that face away from an edge, `spacing` inches apart. */
export function slotsIn(zone: Zone, edge: Edge, spacing: number): Point[] {
  const facing = turned(BEARINGS[edge], 180);
  const [across, deep] = facing % 180 === 0 ? [zone.width, zone.depth] : [zone.depth, zone.width];
  const [files, ranks] = [across, deep].map((inches) =>
    Math.max(1, Math.floor(inches / spacing)),
  ) as [number, number];
  const slots: Point[] = [];
  for (let rank = 0; rank < ranks; rank++) {
    const front = along(centreOf(zone), directionOf(facing), deep / 2 - rank * spacing);
    for (let file = 0; file < files; file++) {
      slots.push(
        along(front, directionOf(turned(facing, 90)), (file + 0.5 - files / 2) * (across / files)),
      );
    }
  }
  return slots;
}
