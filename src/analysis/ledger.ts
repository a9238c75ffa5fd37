import { required } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { Contrast } from './contrast.js';
import type { GameRecord } from './games.js';
import { firstScore } from './pairs.js';
import type { Plan } from './plan.js';
import { Rounds } from './rounds.js';
import { significantAmong } from './significance.js';
import { SequentialTest } from './sprt.js';
import type { Stop, SweepSummary } from './summary.js';
import { withSweepVerdict } from './sweep-verdict.js';
import { Tally } from './tally.js';

/** A run does not stop for precision on fewer seeds than this, however alike their games are. */
const FEWEST_ROUNDS = 50;

/** Adds up the games of a simulation or a sweep. */
export class Ledger extends Rounds<SweepSummary> {
  private readonly tallies: readonly Tally[];
  private readonly contrasts: readonly Contrast[];
  private readonly test: SequentialTest | null;

  constructor(plan: Plan) {
    super(plan);
    this.tallies = plan.conditions.map((condition) => new Tally(plan, condition));
    this.contrasts = plan.conditions.slice(1).map((condition) => new Contrast(plan, condition));
    this.test = plan.sprt && new SequentialTest(plan.sprt);
  }

  protected add(round: readonly GameRecord[]): Stop | null {
    const { rotations, players } = this.plan;
    const [baseline, ...others] = this.tallies.map((tally, index) =>
      tally.add(round.slice(index * rotations, (index + 1) * rotations)),
    );
    others.forEach((means, index) => this.contrasts[index]?.add(means, required(baseline)));
    this.test?.add(round.reduce((sum, record, game) => sum + firstScore(players, record, game), 0));
    if (this.test?.summary().verdict) return 'sprt';
    return this.isPrecise() ? 'precision' : null;
  }

  private isPrecise(): boolean {
    const { precision } = this.plan;
    if (precision === null || this.rounds < FEWEST_ROUNDS) return false;
    const estimates = this.contrasts.length > 0 ? this.contrasts : this.tallies;
    return estimates.every((estimate) => estimate.reach() <= precision);
  }

  protected sumUp(stopped: Stop): SweepSummary {
    const { ruleset, seed, swap, precision, rotations, conditions } = this.plan;
    const significant = significantAmong(this.contrasts.flatMap((contrast) => contrast.tests()));
    return withSweepVerdict({
      version: VERSION,
      ruleset: ruleset.id,
      seed,
      games: this.rounds * rotations,
      swap,
      precision,
      stopped,
      conditions: conditions.map(({ name, values }, index) => ({
        name,
        values,
        summary: required(this.tallies[index]).summary(stopped, this.test?.summary()),
        versusBaseline: this.contrasts[index - 1]?.comparison(significant) ?? null,
      })),
    });
  }
}
