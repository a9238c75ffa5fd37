import { required } from '../../core/errors.js';
import type { Fighter, Place } from '../arithmetic/fighters.js';
import { boxOf } from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import type { Survey } from '../model/game.js';
import type { Unit } from '../model/pieces.js';
import { coverAt, crossingUnder, heightAt, isInArea, riverUnder, townNamed } from './ground.js';

function placeOf(survey: Survey, unit: Unit): Place {
  const { ground } = survey;
  if (unit.town !== null) return 'town';
  if (isInArea(ground, 'works', unit.at)) return 'works';
  const box = boxOf(unit);
  const crossing = crossingUnder(ground, box);
  if (crossing && (unit.formation === 'march' || crossing.kind === 'bridge')) return 'crossing';
  return riverUnder(ground, box) ? 'river' : 'open';
}

/** A unit as the tables see it. Its cover and height are those of `spot`, by default its front. */
export function fighterOf(survey: Survey, unit: Unit, spot: Point = unit.at): Fighter {
  const { ground } = survey;
  const { arm, traits, integrity } = survey.profile(unit);
  const town = unit.town === null ? undefined : townNamed(ground, unit.town);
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
    height: heightAt(ground, town?.box ?? spot),
    place: placeOf(survey, unit),
    inSquare: survey.squareOf(unit) !== undefined,
    advantage: false,
  };
}
