import { VERSION } from '../core/version.js';
import type { Seed } from '../core/random.js';
import type { Provenance } from '../core/ruleset.js';
import type { GameRecord, Plan } from './experiment.js';
import { scoreInterval, wilsonInterval } from './intervals.js';

/** How one player fared. */
export interface PlayerSummary {
  readonly id: string;
  readonly bot: string;
  readonly wins: number;
  /** Wins over games. */
  readonly winRate: number;
  /** The ends of the 95% Wilson interval of `winRate`. */
  readonly low: number;
  readonly high: number;
  /** Like `winRate`, but a draw counts as half a win. A fair game of two gives each 0.5. */
  readonly score: number;
  /** The ends of the 95% interval of `score`. */
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

/** The result of a simulation, with all that is needed to run it again. */
export interface Summary {
  /** Of Sandtable. */
  readonly version: string;
  readonly ruleset: string;
  readonly scenario: string;
  /** The scenario's options, with the experiment's laid over them. */
  readonly options: object;
  readonly seed: Seed;
  readonly games: number;
  readonly draws: number;
  readonly players: readonly PlayerSummary[];
  /** The number of games that ended for each reason. */
  readonly endings: Readonly<Record<string, number>>;
  /** The mean number of actions in a game. */
  readonly meanActions: number;
  readonly provenance: readonly Provenance[];
}

/** Adds up games as they come. It keeps whole numbers only, so their order has no effect. */
export class Tally {
  games = 0;
  private draws = 0;
  private actions = 0;
  private readonly wins = new Map<string, number>();
  private readonly endings = new Map<string, number>();

  add({ winners, reason, actions }: GameRecord): void {
    this.games++;
    this.actions += actions;
    if (winners.length === 0) this.draws++;
    for (const winner of winners) this.wins.set(winner, (this.wins.get(winner) ?? 0) + 1);
    this.endings.set(reason, (this.endings.get(reason) ?? 0) + 1);
  }

  summary(plan: Plan): Summary {
    const { games, draws } = this;
    const players = plan.players.map((id, seat): PlayerSummary => {
      const wins = this.wins.get(id) ?? 0;
      const { low: scoreLow, high: scoreHigh } = scoreInterval(wins, draws, games);
      return {
        id,
        bot: plan.bots[seat]?.name ?? '',
        wins,
        winRate: wins / games,
        ...wilsonInterval(wins, games),
        score: (wins + draws / 2) / games,
        scoreLow,
        scoreHigh,
      };
    });
    return {
      version: VERSION,
      ruleset: plan.ruleset.id,
      scenario: plan.scenario,
      options: plan.options,
      seed: plan.seed,
      games,
      draws,
      players,
      endings: Object.fromEntries([...this.endings].sort(([a], [b]) => (a < b ? -1 : 1))),
      meanActions: this.actions / games,
      provenance: plan.provenance,
    };
  }
}
