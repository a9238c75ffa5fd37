import { intensityOf, toHitAt } from '../arithmetic/sector-fight.js';
import { moraleNumber } from '../arithmetic/volleys.js';
import type { Unit } from '../model/pieces.js';
import type { ZoneTables } from '../model/tables.js';
import type { Weights } from './weights.js';

/** The faces of a d10 on which a battalion hits, with some levels for its shelter. */
export const facesOf = (tables: ZoneTables, castings: number, levels: number): number =>
  toHitAt(tables, intensityOf(tables, castings) + levels) + 1;

export function meleeDiceOf({ grades, artillery }: ZoneTables, unit: Unit): number {
  if (unit.arm === 'infantry') return grades[unit.grade].meleeDice;
  return unit.sections * (unit.zone === null ? artillery.supportDice : artillery.garrisonDice);
}

/** The casualties that a unit can expect to inflict in a round of melee. Guns count at a middling to-hit number. */
export function punchOf(tables: ZoneTables, unit: Unit, levels = 0, castings = unit.castings) {
  const faces = unit.arm === 'infantry' ? facesOf(tables, castings, levels) : 4;
  return (meleeDiceOf(tables, unit) * faces) / 10;
}

/** The chance that a unit with so many castings passes a morale check. */
export function steadinessOf(tables: ZoneTables, unit: Unit, castings: number): number {
  const { grade, fullCastings } = unit;
  const faces = moraleNumber(tables, { grade, castings, fullCastings }) + 1;
  return castings > 0 ? Math.max(0, Math.min(1, faces / 10)) : 0;
}

/** What a unit is worth with so many castings. It drops at each level of intensity, and each step of morale. */
export function worthOf(tables: ZoneTables, weights: Weights, unit: Unit, castings: number) {
  if (castings <= 0) return 0;
  const steadiness = steadinessOf(tables, unit, castings);
  const staying = 1 / (1 + weights.nerve * (1 - steadiness));
  return (weights.body + punchOf(tables, unit, 0, castings)) * staying + weights.casting * castings;
}
