import type { Board } from '../board.js';
import type { Player } from '../model/names.js';
import type { Unit } from '../model/state.js';
import { marchesTo, type March } from './marches.js';

/** What is raced for, and on what terms. */
interface Course {
  readonly goal: number;
  readonly defender: Player;
  /** How near to the goal a raider must come. */
  readonly range: number;
  /** What it costs to be outmatched there in one turn, in two, and so on. */
  readonly urgency: readonly number[];
  /** Guards of this much force are enough against any number. */
  readonly enough: number;
  forceOf(unit: Unit): number;
}

/** What a unit counts for when it is only just too late. It draws on those that are far off. */
const LATE = 0.4;

/** How much of a unit that is some turns away has arrived by one of the turns of a race. */
function arrived(turnsAway: number, place: number): number {
  const lateness = turnsAway - (place + 1);
  return lateness <= 0 ? 1 : LATE * Math.max(0, 1 - lateness / 2);
}

/** The race to a cell, between raiders and its guards. */
export class Race {
  /** For each of the next turns, the force of each side that could be there. */
  private readonly raiders: number[];
  private readonly guards: number[];
  readonly marchOf: (unit: Unit) => March;
  /** The danger that the raiders win. */
  readonly peril: number;
  /** The force that the guards could do without in every turn. */
  private readonly spare: number;

  constructor(
    board: Board,
    private readonly course: Course,
    troops: readonly Unit[],
  ) {
    this.marchOf = marchesTo(board, course.goal);
    this.raiders = course.urgency.map(() => 0);
    this.guards = course.urgency.map(() => 0);
    for (const unit of troops) {
      const side = unit.player === course.defender ? this.guards : this.raiders;
      const turns = this.turnsAway(unit, this.marchOf(unit), unit.at);
      if (arrived(turns, side.length - 1) === 0) continue;
      const force = course.forceOf(unit);
      for (let place = 0; place < side.length; place++) {
        side[place] = (side[place] ?? 0) + force * arrived(turns, place);
      }
    }
    this.peril = this.perilAfter(0, true, 0, 0);
    let spare = Infinity;
    for (let place = 0; place < this.guards.length; place++) {
      const raiders = Math.min(course.enough, this.raiders[place] ?? 0);
      spare = Math.min(spare, (this.guards[place] ?? 0) - raiders);
    }
    this.spare = spare;
  }

  /** The turns until a guard is at the goal, or a raider is one move from its mark. */
  private turnsAway({ player }: Unit, { from, move, pace }: March, cell: number): number {
    const { defender, range } = this.course;
    return (from(cell) - (player === defender ? 0 : move + range)) / pace;
  }

  private perilAfter(force: number, isGuard: boolean, now: number, then: number): number {
    const { urgency, enough } = this.course;
    let peril = 0;
    for (let place = 0; place < urgency.length; place++) {
      const change = force * (arrived(then, place) - arrived(now, place));
      const raiders = (this.raiders[place] ?? 0) + (isGuard ? 0 : change);
      const guards = (this.guards[place] ?? 0) + (isGuard ? change : 0);
      peril += (urgency[place] ?? 0) * Math.max(0, Math.min(enough, raiders) - guards);
    }
    return peril;
  }

  /** Gives what the danger would be if a unit stood in another cell, or in none. */
  perilsWith(unit: Unit): (cell: number | null) => number {
    const march = this.marchOf(unit);
    const force = this.course.forceOf(unit);
    const isGuard = unit.player === this.course.defender;
    const now = this.turnsAway(unit, march, unit.at);
    if (this.spare > force) return () => 0;
    return (cell) => {
      const then = cell === null ? Infinity : this.turnsAway(unit, march, cell);
      return then === now ? this.peril : this.perilAfter(force, isGuard, now, then);
    };
  }
}
