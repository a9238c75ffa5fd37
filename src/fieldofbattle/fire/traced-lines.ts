import type { Point } from '../geometry/points.js';
import type { Lookups } from '../model/game.js';
import type { Aspect } from '../model/names.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Body } from '../table/bodies.js';

/* Every decision lists its side's shots, and most follow an action that moved nothing. */

/** How a firer bears on a target. */
export interface LineOfFire {
  readonly from: Point;
  /** The centre of the target's side that faces the firer. */
  readonly spot: Point;
  /** In the inches of the rules. */
  readonly range: number;
  readonly aspect: Aspect;
}

export type Obstruction = 'out-of-range' | 'out-of-arc' | 'out-of-sight';

/** The lines from one unit, by the id of the target. */
type Lines = Map<string, LineOfFire | Obstruction>;

const last: { rules?: FieldOfBattleRules; bodies: readonly Body[]; lines: Map<string, Lines> } = {
  bodies: [],
  lines: new Map(),
};

/** Whether a unit is the one that was measured before, and stands as it did. */
const standsAs = (now: Body, before: Body | undefined): boolean =>
  now.at === before?.at &&
  now.facing === before.facing &&
  now.formation === before.formation &&
  now.unit.id === before.unit.id &&
  now.unit.type === before.unit.type &&
  now.unit.weapon === before.unit.weapon;

/** The lines that have been traced from a unit to others on the table, since anything last moved. */
export function linesTracedFrom({ rules, bodies }: Lookups, id: string): Lines {
  const isAsItWas =
    rules === last.rules &&
    (bodies === last.bodies ||
      (bodies.length === last.bodies.length &&
        bodies.every((body, index) => standsAs(body, last.bodies[index]))));
  if (!isAsItWas) last.lines.clear();
  last.rules = rules;
  last.bodies = bodies;
  let lines = last.lines.get(id);
  if (!lines) last.lines.set(id, (lines = new Map() as Lines));
  return lines;
}
