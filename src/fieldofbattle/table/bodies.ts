import { boxOf, type Box } from '../geometry/boxes.js';
import type { Point } from '../geometry/points.js';
import type { Formation } from '../model/names.js';
import type { Unit } from '../model/pieces.js';

/** A unit with the rectangle that it takes up. */
export interface Body {
  readonly unit: Unit;
  readonly box: Box;
  /** How it stood when it was measured, since a playout changes units in place. */
  readonly at: Point;
  readonly facing: number;
  readonly formation: Formation;
}

/** A unit's size changes only with its formation or its place. */
const isAsMeasured = (body: Body | undefined, unit: Unit): body is Body =>
  body?.unit === unit &&
  body.at === unit.at &&
  body.facing === unit.facing &&
  body.formation === unit.formation;

/** The bodies of some units. It gives `earlier` itself if none has moved, and else reuses what it can. */
export function bodiesOf(units: readonly Unit[], earlier: readonly Body[]): readonly Body[] {
  let same = 0;
  while (same < units.length && isAsMeasured(earlier[same], units[same] as Unit)) same++;
  if (same === units.length && same === earlier.length) return earlier;
  return units.map((unit, index) => {
    const body = earlier[index];
    const { at, facing, formation } = unit;
    return isAsMeasured(body, unit) ? body : { unit, box: boxOf(unit), at, facing, formation };
  });
}
