import jStat from 'jstat';
import { required } from '../../core/errors.js';
import { ELO } from '../elo.js';
import { Z } from '../intervals.js';
import { BradleyTerry, dot, times, type Vector } from './bradley-terry.js';
import type { Rating } from './summary.js';

/** The games of one pair with one seed. */
export const GAMES_A_SEED = 2;

/** A kind of seed that has not come up may still be about this common in a run of the same length. */
const UNSEEN_SEEDS = 2;

/** The points of the bots, seed by seed, in constant memory. A seed is the unit of every interval. */
export class SeedPoints {
  seeds = 0;
  /** Each bot's points in all. */
  totals: Vector;
  private products: readonly Vector[];

  constructor(bots: number) {
    this.totals = Array<number>(bots).fill(0);
    this.products = this.totals.map(() => this.totals);
  }

  /** Adds each bot's points from all the games of one seed. */
  add(points: Vector): void {
    const at = (bot: number): number => required(points[bot]);
    this.seeds++;
    this.totals = this.totals.map((sum, bot) => sum + at(bot));
    this.products = this.products.map((row, a) => row.map((sum, b) => sum + at(a) * at(b)));
  }

  /** The variance of a weighted sum of the totals, as the differences between seeds show it. */
  variance(weights: Vector): number {
    const { seeds, totals, products } = this;
    const squares = dot(weights, times(products, weights)) - dot(weights, totals) ** 2 / seeds;
    return seeds > 1 ? (Math.max(0, squares) * seeds) / (seeds - 1) : 0;
  }
}

/** Ratings on the Elo scale, with their 95% intervals. Bots are given by their places in the list. */
export class Ratings {
  private readonly model: BradleyTerry;
  private readonly opponents: number;

  constructor(private readonly points: SeedPoints) {
    this.opponents = points.totals.length - 1;
    // Each bot is given one drawn game, shared among its opponents, so that no rating is infinite.
    this.model = new BradleyTerry(
      points.totals.map((sum) => sum + 0.5),
      GAMES_A_SEED * points.seeds + 1 / this.opponents,
    );
  }

  /** A bot's rating, where the mean of all is 0. */
  of(bot: number): Rating {
    const contrast = this.points.totals.map((_, other) =>
      other === bot ? 1 : -1 / this.opponents,
    );
    return this.gap(contrast, (ELO * this.opponents) / (this.opponents + 1));
  }

  /** One bot's rating less another's. */
  lead(bot: number, over: number): Rating {
    const contrast = this.points.totals.map((_, at) => Number(at === bot) - Number(at === over));
    return this.gap(contrast, ELO);
  }

  private gap(contrast: Vector, scale: number): Rating {
    const errors = Z * Math.sqrt(this.designEffect(contrast));
    return {
      rating: scale * dot(contrast, this.model.strengths),
      low: scale * this.model.bound(contrast, -errors),
      high: scale * this.model.bound(contrast, errors),
    };
  }

  /**
   * How many times a gap's variance is that of independent games. It is measured from seed to seed,
   * with Student's allowance for the error of that.
   * Seeds that are few, or nearly all alike, may hide a kind that decides all of a bot's games at
   * once, so a few of those are mixed in. By squares, they soon cease to count beside real ones.
   */
  private designEffect(contrast: Vector): number {
    const weights = times(this.model.covariance, contrast);
    const variance = dot(contrast, weights);
    const doubt = jStat.studentt.inv(0.975, this.points.seeds + UNSEEN_SEEDS) / Z;
    const measured = (doubt ** 2 * this.points.variance(weights)) / variance;
    const information = 1 / variance;
    const worst = GAMES_A_SEED * this.opponents;
    const unseen = (UNSEEN_SEEDS * worst) / 4;
    return Math.hypot(measured * information, worst * unseen) / Math.hypot(information, unseen);
  }
}
