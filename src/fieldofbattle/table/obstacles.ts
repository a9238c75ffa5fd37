import { isOnTheMarch } from '../arithmetic/fighters.js';
import { boxOf, distanceTo, overlaps, reshaped, type Box, type Stance } from '../geometry/boxes.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { spans, type Fence, type River } from './board.js';

/* The roads, water, fences and streets that a unit stands on, in or across. */

/** §4.22 Whether a column has its head on a road, which the rest of it is taken to follow. */
export const isOnRoad = ({ board }: Lookups, unit: Unit): boolean =>
  isOnTheMarch(unit) && board.roads.some((road) => distanceTo(road, unit.at) === 0);

/** The line from the centre of a unit's front to that of its rear. */
export function spineOf(unit: Stance): Box {
  const box = boxOf(unit);
  return reshaped(box, box, 0, box.halfDepth);
}

/** §4.24 The rivers that a box is in, with no bridge or ford under it. */
export function riversWaded({ board }: Lookups, box: Box): River[] {
  if (board.rivers.length === 0) return [];
  const isCarried = (river: River) =>
    board.crossings.some((one) => spans(one, river) && distanceTo(box, one.at) <= one.width / 2);
  return board.rivers.filter(
    (river) => river.strips.some((strip) => overlaps(box, strip)) && !isCarried(river),
  );
}

/** §4.27, §4.28 The walls, fences and hedges that a unit lies across, away from any opening. */
export function fencesAcross(lookups: Lookups, unit: Unit): Fence[] {
  const { fences, gates } = lookups.board;
  if (fences.length === 0 || isOnRoad(lookups, unit)) return [];
  const spine = spineOf(unit);

  return fences.filter(({ strips, isHedge }) => {
    if (!strips.some((strip) => overlaps(spine, strip))) return false;

    const openings = isHedge ? gates : [...gates, ...lookups.state.gaps];
    return !openings.some(({ at, width }) => distanceTo(spine, at) <= width / 2);
  });
}

/** §4.23 Whether a unit is in a town section without being its garrison. */
export const isInStreet = (lookups: Lookups, unit: Unit): boolean =>
  unit.town === null && lookups.board.towns.some(({ box }) => overlaps(boxOf(unit), box));
