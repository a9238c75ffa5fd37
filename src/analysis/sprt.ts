import { required } from '../core/errors.js';
import { ELO, expectedScore } from './elo.js';
import type { Sprt } from './experiment.js';
import type { SprtSummary } from './summary.js';

/** Stands for a result that has not come up, so that a hypothesis may give it some chance. */
const TRACE = 0.001;
const HALVINGS = 50;

/**
 * How much less likely some counts of the five results are if the mean score is `mean` than at their
 * likeliest, as a logarithm. The likeliest chances with that mean are the observed shares, each
 * divided by `1 + tilt × (score − mean)`, for the one tilt at which they add up to 1.
 */
function misfit(counts: readonly number[], mean: number): number {
  const sumOf = (term: (excess: number) => number): number =>
    counts.reduce((sum, count, halves) => sum + (count || TRACE) * term(halves / 4 - mean), 0);
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const tilt = (low + high) / 2;
    if (sumOf((excess) => excess / (1 + tilt * excess)) > 0) low = tilt;
    else high = tilt;
  }
  return sumOf((excess) => Math.log1p(((low + high) / 2) * excess));
}

/** The generalised sequential probability ratio test, with a pair of games as one sample. */
export class SequentialTest {
  private readonly pairs = [0, 0, 0, 0, 0];

  constructor(private readonly sprt: Sprt) {}

  /** Adds the first bot's points from the two games of a seed. */
  add(points: number): void {
    this.pairs[2 * points] = required(this.pairs[2 * points]) + 1;
  }

  /** Where the test stands. */
  summary(): SprtSummary {
    const { elo0, elo1, alpha = 0.05, beta = 0.05 } = this.sprt;
    const misfitAt = (elo: number): number => misfit(this.pairs, expectedScore(elo / ELO));
    const llr = misfitAt(elo0) - misfitAt(elo1);
    const [lower, upper] = [Math.log(beta / (1 - alpha)), Math.log((1 - beta) / alpha)];
    const verdict = llr >= upper ? 'H1' : llr <= lower ? 'H0' : null;
    return { elo0, elo1, alpha, beta, verdict, llr, lower, upper, pairs: [...this.pairs] };
  }
}
