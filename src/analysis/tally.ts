import { VERSION } from '../core/version.js';
import type { GameRecord, Plan } from './experiment.js';
import { scoreInterval, wilsonInterval } from './intervals.js';
import type { PlayerSummary, Summary } from './summary.js';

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
      swap: false,
      precision: null,
      stopped: 'games',
      draws,
      drawRate: draws / games,
      drawLow: wilsonInterval(draws, games).low,
      drawHigh: wilsonInterval(draws, games).high,
      players,
      bots: [],
      metrics: {},
      actions: {},
      endings: Object.fromEntries([...this.endings].sort(([a], [b]) => (a < b ? -1 : 1))),
      meanActions: this.actions / games,
      provenance: plan.provenance,
    };
  }
}
