import { Moments } from '../samples.js';

/** The assumed spread counts for this many games, so that a few that are alike prove little. */
const ASSUMED_GAMES = 4;

/** How far a setting is from the target, with the standard error of that. */
export interface Distance {
  readonly distance: number;
  readonly error: number;
}

/** What some games of one setting show, in constant memory. */
export class Evidence {
  games = 0;
  private readonly figures: Moments[] = [];

  constructor(private readonly spread: number) {}

  /** Adds one game, by how far each of the target's figures was missed. */
  add(misses: readonly number[]): void {
    this.games++;
    misses.forEach((miss, index) => (this.figures[index] ??= new Moments()).add(miss));
  }

  /** The distance of the figure that is farthest out. */
  worst(): Distance {
    if (this.games === 0) return { distance: Infinity, error: Infinity };
    const worst = this.figures.reduce((one, other) =>
      Math.abs(other.mean()) > Math.abs(one.mean()) ? other : one,
    );
    const squares = worst.sd() ** 2 * (this.games - 1) + ASSUMED_GAMES * this.spread ** 2;
    const variance = squares / (this.games - 1 + ASSUMED_GAMES);
    return { distance: Math.abs(worst.mean()), error: Math.sqrt(variance / this.games) };
  }
}
