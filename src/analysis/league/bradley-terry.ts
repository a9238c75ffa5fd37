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
/** 2,000 Elo. Within an interval no bot strays further from its likeliest strength. */
const LONGEST_REACH = Math.log(100_000);

/** The sum of the products of two lists. */
export const dot = (a: Vector, b: Vector): number =>
  a.reduce((sum, value, index) => sum + value * required(b[index]), 0);

/** A matrix times a vector. */
export const times = (matrix: readonly Vector[], vector: Vector): Vector =>
  matrix.map((row) => dot(row, vector));

const moved = (from: Vector, direction: Vector, distance: number): Vector =>
  from.map((value, index) => value + distance * required(direction[index]));

const total = (values: Vector): number => values.reduce((sum, value) => sum + value, 0);

/** What holds the strengths in the search for the end of an interval. */
interface Tether {
  /** It keeps its value. */
  readonly contrast: Vector;
  /** A slight pull towards the likeliest strengths, without which an unbeaten bot could go anywhere. */
  readonly stiffness: number;
}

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

  private pull(strengths: Vector, tether?: Tether): { cost: number; force: Vector } {
    if (!tether) return { cost: 0, force: strengths.map(() => 0) };
    const strayed = moved(strengths, this.strengths, -1);
    const force = strayed.map((distance) => tether.stiffness * distance);
    return { cost: dot(force, strayed) / 2, force };
  }

  private logLikelihood(strengths: Vector, tether?: Tether): number {
    const pairs = strengths.flatMap((own, bot) =>
      strengths.slice(0, bot).map((other) => Math.log(Math.exp(own) + Math.exp(other))),
    );
    return (
      dot(this.points, strengths) -
      this.gamesAPair * total(pairs) -
      this.pull(strengths, tether).cost
    );
  }

  /** Each bot's points less those expected, which is the slope of the log likelihood. */
  private surplus(strengths: Vector, tether?: Tether): Vector {
    const expected = strengths.map(
      (own) => total(strengths.map((other) => expectedScore(own - other))) - 0.5,
    );
    const surplus = moved(this.points, expected, -this.gamesAPair);
    return moved(surplus, this.pull(strengths, tether).force, -1);
  }

  private covarianceAt(strengths: Vector, stiffness = 0): Vector[] {
    const information = strengths.map((own, bot) => {
      const weights = strengths.map(
        (other) => this.gamesAPair * expectedScore(own - other) * expectedScore(other - own),
      );
      const sum = total(weights) + stiffness;
      // Games tell only of differences. The 1 fixes the mean, and changes no contrast.
      return weights.map((weight, other) => (other === bot ? sum : 0) - weight + 1);
    });
    return jStat.inv(information);
  }

  private newtonStep(strengths: Vector, tether?: Tether): Vector {
    const covariance = this.covarianceAt(strengths, tether?.stiffness);
    const free = times(covariance, this.surplus(strengths, tether));
    if (!tether) return free;
    const along = times(covariance, tether.contrast);
    return moved(free, along, -dot(tether.contrast, free) / dot(tether.contrast, along));
  }

  /** The likeliest strengths, among those that any tether allows. */
  private climb(start: Vector, tether?: Tether): Vector {
    let strengths = start;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const step = this.newtonStep(strengths, tether);
      const length = Math.max(...step.map(Math.abs));
      const height = this.logLikelihood(strengths, tether);
      let share = Math.min(1, LONGEST_STEP / length);
      while (share * length > TOLERANCE) {
        if (this.logLikelihood(moved(strengths, step, share), tether) > height) break;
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
    const tether = { contrast, stiffness: (errors / LONGEST_REACH) ** 2 };
    const along = times(this.covarianceAt(this.strengths, tether.stiffness), contrast);
    const variance = dot(contrast, along);
    let { strengths } = this;
    let shift = errors * Math.sqrt(variance);
    for (let steps = 0; steps < MOST_STEPS && Math.abs(shift) > 100 * TOLERANCE; steps++) {
      strengths = this.climb(moved(strengths, along, shift / variance), tether);
      const slope = dot(this.surplus(strengths, tether), contrast) / dot(contrast, contrast);
      shift = (floor - this.logLikelihood(strengths, tether)) / slope;
    }
    return dot(contrast, strengths);
  }
}
