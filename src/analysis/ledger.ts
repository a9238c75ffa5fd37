import { required, throwRefusal } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { Contrast } from './contrast.js';
import type { GameRecord } from './games.js';
import { roundSize, type Plan } from './plan.js';
import { significantAmong } from './significance.js';
import type { Stop, SweepSummary } from './summary.js';
import { Tally } from './tally.js';

/** A run does not stop for precision on fewer seeds than this, however alike their games are. */
const FEWEST_ROUNDS = 50;

/** Takes the games of a run in order, adds up each round once it is whole, and says when to stop. */
export class Ledger {
  /** How many games it has taken, which is the number of the next. */
  games = 0;
  /** `null` while more games are wanted. */
  stopped: Stop | null = null;
  private rounds = 0;
  private round: GameRecord[] = [];
  private readonly tallies: readonly Tally[];
  private readonly contrasts: readonly Contrast[];

  constructor(private readonly plan: Plan) {
    this.tallies = plan.conditions.map((condition) => new Tally(plan, condition));
    this.contrasts = plan.conditions.slice(1).map((condition) => new Contrast(plan, condition));
  }

  /** Takes the next game unless the run has stopped, and says whether it did. */
  take(record: GameRecord): boolean {
    if (this.stopped) return false;
    this.games++;
    if (this.round.push(record) === roundSize(this.plan)) this.closeRound();
    return true;
  }

  private closeRound(): void {
    const { rotations, rounds } = this.plan;
    const [baseline, ...others] = this.tallies.map((tally, index) =>
      tally.add(this.round.slice(index * rotations, (index + 1) * rotations)),
    );
    others.forEach((means, index) => this.contrasts[index]?.add(means, required(baseline)));
    this.round = [];
    this.rounds++;
    if (this.isPrecise()) this.stopped = 'precision';
    else if (this.rounds === rounds) this.stopped = 'games';
  }

  private isPrecise(): boolean {
    const { precision } = this.plan;
    if (precision === null || this.rounds < FEWEST_ROUNDS) return false;
    const estimates = this.contrasts.length > 0 ? this.contrasts : this.tallies;
    return estimates.every((estimate) => estimate.reach() <= precision);
  }

  /** The whole rounds so far. A refusal is thrown if there are none. */
  summary(): SweepSummary {
    if (this.rounds === 0) {
      const message = 'The run was interrupted before the games of its first seed were finished.';
      throwRefusal({ code: 'interrupted', message });
    }
    const { ruleset, seed, swap, precision, rotations, conditions } = this.plan;
    const stopped = this.stopped ?? 'interrupted';
    const significant = significantAmong(this.contrasts.flatMap((contrast) => contrast.tests()));
    return {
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
        summary: required(this.tallies[index]).summary(stopped),
        versusBaseline: this.contrasts[index - 1]?.comparison(significant) ?? null,
      })),
    };
  }
}
