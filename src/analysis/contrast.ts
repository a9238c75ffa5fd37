import { required } from '../core/errors.js';
import type { Plan, PlannedCondition } from './plan.js';
import { byName, momentsOf, ShareDifferences, type Moments } from './samples.js';
import type { Tested } from './significance.js';
import type { Comparison } from './summary.js';
import type { RoundMeans } from './tally.js';

/** Adds up how one condition differs from the baseline, seed by seed. */
export class Contrast {
  private readonly players: readonly ShareDifferences[];
  private readonly bots: readonly ShareDifferences[];
  private readonly drawn = new ShareDifferences();
  private readonly metrics = new Map<string, Moments>();

  constructor(
    private readonly plan: Plan,
    private readonly condition: PlannedCondition,
  ) {
    this.players = plan.players.map(() => new ShareDifferences());
    this.bots = plan.swap ? plan.players.map(() => new ShareDifferences()) : [];
  }

  add(own: RoundMeans, baseline: RoundMeans): void {
    for (const kind of ['players', 'bots'] as const) {
      for (const [place, differences] of this[kind].entries()) {
        differences.add(required(own[kind][place]) - required(baseline[kind][place]));
      }
    }
    this.drawn.add(own.drawn - baseline.drawn);
    for (const [name, value] of own.metrics) {
      const base = baseline.metrics.get(name);
      if (base !== undefined) momentsOf(this.metrics, name).add(value - base);
    }
  }

  /** The longest reach of the interval of a difference in score, as in `Tally`. */
  reach(): number {
    const scores = this.plan.swap ? this.bots : this.players;
    return Math.max(...scores.map((differences) => differences.reach()));
  }

  /** Everything that it compares with the baseline. */
  tests(): Tested[] {
    return [...this.players, ...this.bots, this.drawn, ...this.metrics.values()];
  }

  comparison(significant: ReadonlySet<Tested>): Comparison {
    const judged = (differences: ShareDifferences) => ({
      ...differences.estimate(),
      significant: significant.has(differences),
    });
    return {
      players: this.players.map((differences, seat) => ({
        id: required(this.plan.players[seat]),
        ...judged(differences),
      })),
      bots: this.bots.map((differences, place) => ({
        bot: required(this.condition.bots[place]).value.name,
        ...judged(differences),
      })),
      drawRate: judged(this.drawn),
      metrics: byName(this.metrics, (moments) => ({
        ...moments.difference(),
        significant: significant.has(moments),
      })),
    };
  }
}
