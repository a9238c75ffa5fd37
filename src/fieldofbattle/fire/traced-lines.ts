import { distanceToStretch } from '../../core/plane.js';
import { boxOf, type Box } from '../geometry/boxes.js';
import { TOUCH, type Point } from '../geometry/points.js';
import type { Lookups } from '../model/game.js';
import type { Aspect } from '../model/names.js';
import type { Unit } from '../model/pieces.js';
import type { FieldOfBattleRules } from '../model/rules.js';
import type { Body } from '../table/bodies.js';

/* Every decision lists its side's shots, and most follow an action that moved one unit or none. */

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

/** After so many changes to the table, all lines are traced again. */
const MOST_CHANGES = 128;

/** A line, with the two units as they stood for it. */
interface Traced {
  readonly line: LineOfFire | Obstruction;
  readonly firer: Box;
  readonly target: Box;
  /** How many of the table's changes it is known to have outlasted. */
  outlasted: number;
}

/** Whether a unit is the one that was measured before, and stands as it did. */
const standsAs = (now: Body, before: Body): boolean =>
  now.at === before.at &&
  now.facing === before.facing &&
  now.formation === before.formation &&
  now.unit.id === before.unit.id &&
  now.unit.type === before.unit.type &&
  now.unit.weapon === before.unit.weapon;

/** Whether a box could touch two units, or anything between them. */
function mightCut(box: Box, { firer, target }: Traced): boolean {
  const breadth = Math.max(firer.radius, target.radius) + 4 * TOUCH;
  return distanceToStretch(box, firer, target) <= box.radius + breadth;
}

/** The lines between units on the table. Each holds until a unit comes or goes near it. */
class TracedLines {
  private rules?: FieldOfBattleRules;
  private bodies: readonly Body[] = [];
  /** The places that units have left and taken, in order. */
  private changes: Box[] = [];
  /** By the ids of the firer and of the target. */
  private readonly lines = new Map<string, Map<string, Traced>>();

  /** Notes what has changed since the last table that was asked about. */
  follow({ rules, bodies }: Lookups): void {
    if (rules === this.rules && bodies === this.bodies) return;
    if (rules !== this.rules || !this.noteMoves(bodies)) {
      this.changes = [];
      this.lines.clear();
    }
    this.rules = rules;
    this.bodies = bodies;
  }

  /** Gives `false` if it is better to start afresh. */
  private noteMoves(bodies: readonly Body[]): boolean {
    if (bodies.length !== this.bodies.length) return false;
    for (let index = 0; index < bodies.length; index++) {
      const now = bodies[index] as Body;
      const before = this.bodies[index] as Body;
      if (now === before || standsAs(now, before)) continue;
      if (this.changes.push(before.box, now.box) > MOST_CHANGES) return false;
    }
    return true;
  }

  /** The line from one unit to another, if it has been traced and still holds. */
  find(firer: string, target: string): Traced['line'] | undefined {
    const traced = this.lines.get(firer)?.get(target);
    if (!traced) return undefined;
    for (; traced.outlasted < this.changes.length; traced.outlasted++) {
      if (mightCut(this.changes[traced.outlasted] as Box, traced)) return undefined;
    }
    return traced.line;
  }

  keep(firer: Unit, target: Unit, line: Traced['line']): Traced['line'] {
    let lines = this.lines.get(firer.id);
    if (!lines) this.lines.set(firer.id, (lines = new Map<string, Traced>()));
    const outlasted = this.changes.length;
    lines.set(target.id, { line, firer: boxOf(firer), target: boxOf(target), outlasted });
    return line;
  }
}

const traced = /* @__PURE__ */ new TracedLines();

/** The lines that have been traced, as far as they hold on a table. */
export function linesTracedOn(lookups: Lookups): Pick<TracedLines, 'find' | 'keep'> {
  traced.follow(lookups);
  return traced;
}
