import { required } from '../../core/errors.js';
import type { Fighter, Place } from '../arithmetic/fighters.js';
import type { Role } from '../arithmetic/melee.js';
import { boxOf, nearestOn, type Box } from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { coverAt, crossingUnder, heightAt, isInArea, riverUnder, townNamed } from './ground.js';

const FOOTING = 1 / 4;

/** The ground just inside a point of a unit's edge. A unit that only touches a hill is not on it. */
export function footingOf(box: Box, point: Point): Point {
  const halfWidth = Math.max(0, box.halfWidth - FOOTING);
  const halfDepth = Math.max(0, box.halfDepth - FOOTING);
  return nearestOn({ ...box, halfWidth, halfDepth }, point);
}

function placeOf({ ground }: Survey, unit: Unit, box: Box): Place {
  if (unit.town !== null) return 'town';
  if (isInArea(ground, 'works', footingOf(box, unit.at))) return 'works';
  const crossing = crossingUnder(ground, box);
  if (crossing && (unit.formation === 'march' || crossing.kind === 'bridge')) return 'crossing';
  return riverUnder(ground, box) ? 'river' : 'open';
}

/** A unit as the tables see it. Its cover and height are those of `spot`, by default its front. */
export function fighterOf(survey: Survey, unit: Unit, spot: Point = unit.at): Fighter {
  const { ground } = survey;
  const { arm, traits, integrity } = survey.profile(unit);
  const town = unit.town === null ? undefined : townNamed(ground, unit.town);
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
    cover: town?.class ?? coverAt(ground, survey.state.gaps, spot),
    height: heightAt(ground, town?.box ?? footingOf(box, spot)),
    place: placeOf(survey, unit, box),
    inSquare: survey.squareOf(unit) !== undefined,
    advantage: false,
  };
}

/**
 * §5.25 A unit in a melee. The two fronts are in one place, so each side has the cover that is behind
 * its front and the height of its middle, and a wall between them serves the side that is attacked.
 */
export function meleeFighterOf(survey: Survey, unit: Unit, role: Role): Fighter {
  const fighter = fighterOf(survey, unit);
  if (unit.town !== null) return fighter;
  const { ground, state } = survey;
  const box = boxOf(unit);
  const within = coverAt({ ...ground, fences: [] }, state.gaps, footingOf(box, unit.at));
  const walls = { ...ground, areas: [], towns: [] };
  const cover = Math.max(within, role === 'defender' ? coverAt(walls, state.gaps, unit.at) : 1);
  return { ...fighter, cover, height: heightAt(ground, box) };
}
