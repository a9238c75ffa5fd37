import { throwRefusal } from '../core/errors.js';
import type { GameRecord } from './games.js';
import { roundSize, type Plan } from './plan.js';
import type { Stop } from './summary.js';

/** Takes the games of a run in order, adds up each round once it is whole, and says when to stop. */
export abstract class Rounds<Result> {
  /** How many games it has taken, which is the number of the next. */
  games = 0;
  /** `null` while more games are wanted. */
  stopped: Stop | null = null;
  protected rounds = 0;
  private round: GameRecord[] = [];

  constructor(protected readonly plan: Plan) {}

  /** Adds up the games of one seed, and gives the reason to stop early, if there is one. */
  protected abstract add(round: readonly GameRecord[]): Stop | null;

  protected abstract sumUp(stopped: Stop): Result;

  /** Takes the next game unless the run has stopped, and says whether it did. */
  take(record: GameRecord): boolean {
    if (this.stopped) return false;
    this.games++;
    if (this.round.push(record) < roundSize(this.plan)) return true;
    this.rounds++;
    this.stopped = this.add(this.round) ?? (this.rounds === this.plan.rounds ? 'games' : null);
    this.round = [];
    return true;
  }

  /** The whole rounds so far. A refusal is thrown if there are none. */
  summary(): Result {
    if (this.rounds === 0) {
      const message = 'The run was interrupted before the games of its first seed were finished.';
      throwRefusal({ code: 'interrupted', message });
    }
    return this.sumUp(this.stopped ?? 'interrupted');
  }
}
