import { required } from '../../core/errors.js';
import type { BaseState } from '../../core/ruleset.js';
import type { Position } from './position.js';
import { LOOKS } from './story.js';

/** A state of a game, after so many actions. */
export interface Moment {
  readonly state: BaseState;
  readonly turn: number;
  readonly length: number;
}

/** Past this many, every other moment is dropped, so that a very long game does not fill the memory. */
const MOST_KEPT = 512;

/** Some moments, evenly spread. */
class Series {
  moments: Moment[] = [];
  private seen = 0;
  private stride = 1;

  add(moment: Moment): void {
    if (this.seen++ % this.stride === 0) this.moments.push(moment);
    if (this.moments.length < MOST_KEPT) return;
    this.moments = this.moments.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }
}

/** The moments of a game at which it can be judged. */
export class Timeline {
  private readonly turns = new Series();
  /** Where the phase or the player to act changes. */
  private readonly breaks = new Series();
  private last?: Position;

  /** Takes the next position of a game that is not over, and says whether it is a break. */
  add(position: Position, length: number): boolean {
    const { state, turn, phase, viewer } = position;
    const isNewTurn = turn !== this.last?.turn;
    const isBreak = isNewTurn || phase !== this.last?.phase || viewer !== this.last.viewer;
    if (isNewTurn) this.turns.add({ state, turn, length });
    if (isBreak) this.breaks.add({ state, turn, length });
    this.last = position;
    return isBreak;
  }

  /**
   * Moments at equal steps from the first, short of the end. They are starts of turns if there are
   * enough, since a position in the middle of a turn flatters whoever has just moved.
   */
  steps(count: number): Moment[] {
    const { moments } = this.turns.moments.length >= LOOKS ? this.turns : this.breaks;
    if (moments.length === 0) return [];
    return Array.from({ length: count }, (_, step) =>
      required(moments[Math.floor((step * moments.length) / count)]),
    );
  }
}
