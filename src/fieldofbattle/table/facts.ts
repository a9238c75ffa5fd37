import { required } from '../../core/errors.js';
import type { Fighter, Place } from '../arithmetic/fighters.js';
import { frameIn } from '../contests.js';
import {
  boxOf,
  distanceTo,
  nearestOn,
  overlaps,
  reshaped,
  stripOf,
  type Box,
} from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import { holds } from '../geometry/polygons.js';
import type { Lookups } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { coverAt, crossingUnder, heightAt, isInArea, riverUnder, townNamed } from './board.js';
import { aspectOf } from './contact.js';

const FOOTING = 1 / 4;

/** The ground just inside a point of a unit's edge. A unit that only touches a hill is not on it. */
export function footingOf(box: Box, point: Point): Point {
  const halfWidth = Math.max(0, box.halfWidth - FOOTING);
  const halfDepth = Math.max(0, box.halfDepth - FOOTING);
  return nearestOn(reshaped(box, box, halfWidth, halfDepth), point);
}

function placeOf({ board }: Lookups, unit: Unit, box: Box): Place {
  if (unit.town !== null) return 'town';
  if (isInArea(board, 'works', footingOf(box, unit.at))) return 'works';
  const crossing = crossingUnder(board, box);
  if (crossing && (unit.formation === 'march' || crossing.kind === 'bridge')) return 'crossing';
  return riverUnder(board, box) ? 'river' : 'open';
}

/**
 * §5.11, §5.17 The cover at a point of a unit's edge. One that only touches it from outside has none
 * from a town section, nor from an area that the firer is in.
 */
function coverOf({ board, state }: Lookups, box: Box, spot: Point, firer?: Unit): number {
  if (coverAt(board, state.gaps, spot) === 1) return 1;
  const footing = footingOf(box, spot);
  const muzzle = firer && footingOf(boxOf(firer), firer.at);
  const towns = board.towns.filter((town) => distanceTo(town.box, footing) === 0);
  const areas = board.areas.filter(
    ({ polygon }) => !muzzle || !holds(polygon, muzzle) || holds(polygon, footing),
  );
  return coverAt({ ...board, towns, areas }, state.gaps, spot);
}

/** A unit as the tables see it. Its cover and height are those of `spot`, by default its front. */
export function fighterOf(lookups: Lookups, unit: Unit, spot = unit.at, firer?: Unit): Fighter {
  const { board } = lookups;
  const { arm, traits, integrity } = lookups.profile(unit);
  const town = unit.town === null ? undefined : townNamed(board, unit.town);
  const box = boxOf(unit);
  return {
    arm,
    formation: unit.formation,
    traits,
    combatDie: required(unit.combatDie, 'a rated unit'),
    defenseDie: unit.defenseDie,
    integrity: unit.integrity,
    standardIntegrity: integrity,
    status: unit.status,
    maneuverDisorder: unit.maneuverDisorder,
    cover: town?.class ?? coverOf(lookups, box, spot, firer),
    height: heightAt(board, town?.box ?? footingOf(box, spot)),
    place: placeOf(lookups, unit, box),
    inSquare: lookups.squareOf(unit) !== undefined,
    advantage: false,
  };
}

/** §4.27 The class of a wall, fence or hedge that a unit lines, on the side where it is attacked. */
function wallCover({ board, state }: Lookups, unit: Unit, attacker: Unit): number {
  const [box, from] = [boxOf(unit), boxOf(attacker)];
  const walls = { ...board, areas: [], towns: [] };
  if (aspectOf(box, attacker.at) === 'front') return coverAt(walls, state.gaps, unit.at);
  const line = stripOf(box, from);
  const fences = board.fences.filter(({ strips }) => strips.some((one) => overlaps(one, line)));
  return coverAt({ ...walls, fences }, state.gaps, nearestOn(box, attacker.at));
}

/**
 * §5.25 The attacker in a melee, or the unit that it attacks. The two fronts are in one place, so each
 * side has the cover that is behind its front and the height of its middle. An attacker that has come
 * through water on this card counts as in it.
 */
export function meleeFighterOf(lookups: Lookups, unit: Unit, attacker: Unit): Fighter {
  const fighter = fighterOf(lookups, unit);
  if (unit.town !== null) return fighter;
  const { board, state } = lookups;
  const box = boxOf(unit);
  const cover = coverAt({ ...board, fences: [] }, state.gaps, footingOf(box, unit.at));
  const height = heightAt(board, box);
  if (unit.id !== attacker.id) {
    return { ...fighter, cover: Math.max(cover, wallCover(lookups, unit, attacker)), height };
  }
  const hasWaded = frameIn(state.stack, 'cards')?.waded?.includes(unit.id);
  return { ...fighter, cover, height, place: hasWaded ? 'river' : fighter.place };
}
