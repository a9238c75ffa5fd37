import jStat from 'jstat';
import { required } from '../../core/errors.js';
import { expectedScore } from '../elo.js';

/* Strengths are in log odds, and add up to 0. A contrast is a list of weights that add up to 0. */

/** One number for each bot. */
export type Vector = readonly number[];

const TOLERANCE = 1e-7;
const MOST_STEPS = 200;
/** Far from the peak the likelihood is nearly flat, and Newton's step would be far too long. */
const LONGEST_STEP = 2;

/** The sum of the products of two lists. */
export const dot = (a: Vector, b: Vector): number =>
  a.reduce((sum, value, index) => sum + value * required(b[index]), 0);

/** A matrix times a vector. */
export const times = (matrix: readonly Vector[], vector: Vector): Vector =>
  matrix.map((row) => dot(row, vector));

const moved = (from: Vector, direction: Vector, distance: number): Vector =>
  from.map((value, index) => value + distance * required(direction[index]));

const total = (values: Vector): number => values.reduce((sum, value) => sum + value, 0);

/** The Bradley–Terry model of a league in which every pair has played the same number of games. */
export class BradleyTerry {
  /** The likeliest strengths. */
  readonly strengths: Vector;
  /** Their covariance, if every game were independent and none were drawn. */
  readonly covariance: readonly Vector[];

  /** No group of bots may have all the points of its games against the rest. */
  constructor(
    private readonly points: Vector,
    private readonly gamesAPair: number,
  ) {
    this.strengths = this.climb(points.map(() => 0));
    this.covariance = this.covarianceAt(this.strengths);
  }

  private logLikelihood(strengths: Vector): number {
    const pairs = strengths.flatMap((own, bot) =>
      strengths.slice(0, bot).map((other) => Math.log(Math.exp(own) + Math.exp(other))),
    );
    return dot(this.points, strengths) - this.gamesAPair * total(pairs);
  }

  /** Each bot's points less those expected, which is the slope of the log likelihood. */
  private surplus(strengths: Vector): Vector {
    const expected = strengths.map(
      (own) => total(strengths.map((other) => expectedScore(own - other))) - 0.5,
    );
    return moved(this.points, expected, -this.gamesAPair);
  }

  private covarianceAt(strengths: Vector): Vector[] {
    const information = strengths.map((own, bot) => {
      const weights = strengths.map(
        (other) => this.gamesAPair * expectedScore(own - other) * expectedScore(other - own),
      );
      const sum = total(weights);
      // Games tell only of differences. The 1 fixes the mean, and changes no contrast.
      return weights.map((weight, other) => (other === bot ? sum : 0) - weight + 1);
    });
    return jStat.inv(information);
  }

  private newtonStep(strengths: Vector, held?: Vector): Vector {
    const covariance = this.covarianceAt(strengths);
    const free = times(covariance, this.surplus(strengths));
    if (!held) return free;
    const along = times(covariance, held);
    return moved(free, along, -dot(held, free) / dot(held, along));
  }

  /** The likeliest strengths, among those that leave a contrast as it is at the start. */
  private climb(start: Vector, held?: Vector): Vector {
    let strengths = start;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const step = this.newtonStep(strengths, held);
      const length = Math.max(...step.map(Math.abs));
      const height = this.logLikelihood(strengths);
      let share = Math.min(1, LONGEST_STEP / length);
      while (share * length > TOLERANCE) {
        if (this.logLikelihood(moved(strengths, step, share)) > height) break;
        share /= 2;
      }
      strengths = moved(strengths, step, share);
      if (share * length <= TOLERANCE) break;
    }
    return strengths;
  }

  /**
   * One end of a contrast's profile likelihood interval: the value, so many standard errors above or
   * below the likeliest, at which the log likelihood has fallen by half their square.
   */
  bound(contrast: Vector, errors: number): number {
    const floor = this.logLikelihood(this.strengths) - errors ** 2 / 2;
    const along = times(this.covariance, contrast);
    const variance = dot(contrast, along);
    let { strengths } = this;
    let shift = errors * Math.sqrt(variance);
    for (let steps = 0; steps < MOST_STEPS && Math.abs(shift) > 100 * TOLERANCE; steps++) {
      const distance = Math.sign(shift) * Math.min(Math.abs(shift), LONGEST_STEP);
      strengths = this.climb(moved(strengths, along, distance / variance), contrast);
      const slope = dot(this.surplus(strengths), contrast) / dot(contrast, contrast);
      shift = (floor - this.logLikelihood(strengths)) / slope;
    }
    return dot(contrast, strengths);
  }
}
