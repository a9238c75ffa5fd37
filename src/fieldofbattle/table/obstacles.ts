import { isOnTheMarch } from '../arithmetic/fighters.js';
import { boxOf, distanceTo, overlaps, type Box, type Stance } from '../geometry/boxes.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { spans, type Fence, type River, type Town } from './board.js';

/* The roads, water, fences and streets that a unit stands on, in or across. */

type Standing = Stance & Pick<Unit, 'formation'>;

/** §4.22 Whether a column has its head on a road, which the rest of it is taken to follow. */
export const isOnRoad = ({ board }: Lookups, unit: Standing): boolean =>
  isOnTheMarch(unit) && board.roads.some((road) => distanceTo(road, unit.at) === 0);

/** The line from the centre of a unit's front to that of its rear. */
export const spineOf = (unit: Stance): Box => ({ ...boxOf(unit), halfWidth: 0 });

/** §4.24 The rivers that a box is in, with no bridge or ford under it. */
export function riversWaded({ board }: Lookups, box: Box): River[] {
  const isCarried = (river: River) =>
    board.crossings.some((one) => spans(one, river) && distanceTo(box, one.at) <= one.width / 2);
  return board.rivers.filter(
    (river) => river.strips.some((strip) => overlaps(box, strip)) && !isCarried(river),
  );
}

/** §4.27, §4.28 The walls, fences and hedges that a unit lies across, away from any opening. */
export function fencesAcross(lookups: Lookups, unit: Standing): Fence[] {
  const { fences, crossings } = lookups.board;
  if (fences.length === 0 || isOnRoad(lookups, unit)) return [];
  const spine = spineOf(unit);
  const gates = crossings.filter(({ kind }) => kind === 'gate');
  return fences.filter(({ strips, isHedge }) => {
    if (!strips.some((strip) => overlaps(spine, strip))) return false;
    const openings = isHedge ? gates : [...gates, ...lookups.state.gaps];
    return !openings.some(({ at, width }) => distanceTo(spine, at) <= width / 2);
  });
}

/** §4.23 The town sections that a box is at least partly in. */
export const sectionsUnder = ({ board }: Lookups, box: Box): Town[] =>
  board.towns.filter((town) => overlaps(box, town.box));

/** §4.23 Whether a unit is in a town section without being its garrison. */
export const isInStreet = (lookups: Lookups, unit: Unit): boolean =>
  unit.town === null && sectionsUnder(lookups, boxOf(unit)).length > 0;
