import { required } from '../core/errors.js';
import { VERSION } from '../core/version.js';
import { Explainer } from './explain/explainer.js';
import { addCount, scoreOf, type GameRecord } from './games.js';
import type { Plan, PlannedCondition } from './plan.js';
import { byName, momentsOf, Shares, type Moments } from './samples.js';
import type { BotSummary, PlayerSummary, SprtSummary, Stop, Summary } from './summary.js';
import { withVerdict } from './verdict.js';

/** The means of one condition's games with one seed. They are the unit of every interval. */
export interface RoundMeans {
  /** Each player's score. */
  readonly players: readonly number[];
  /** Each bot's score, if seats are swapped. */
  readonly bots: readonly number[];
  readonly drawn: number;
  readonly metrics: ReadonlyMap<string, number>;
}

/** The record of a player, or of a bot. */
class Standing {
  wins = 0;
  readonly winShares = new Shares();
  readonly scores = new Shares();

  /** Adds its scores in the games of one seed, and gives their mean. */
  add(scores: readonly number[]): number {
    const wins = scores.filter((score) => score === 1).length;
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    this.wins += wins;
    this.winShares.add(wins / scores.length);
    this.scores.add(mean);
    return mean;
  }

  score(draws: number, games: number): Pick<BotSummary, 'score' | 'scoreLow' | 'scoreHigh'> {
    const { low, high } = this.scores.interval();
    return { score: (this.wins + draws / 2) / games, scoreLow: low, scoreHigh: high };
  }
}

/** Adds up the games of one condition. */
export class Tally {
  private games = 0;
  private draws = 0;
  private actions = 0;
  private readonly drawShares = new Shares();
  private readonly players: readonly Standing[];
  private readonly bots: readonly Standing[];
  private readonly endings = new Map<string, number>();
  private readonly offered = new Map<string, number>();
  private readonly taken = new Map<string, number>();
  private readonly metricsByGame = new Map<string, Moments>();
  private readonly metricsByRound = new Map<string, Moments>();
  private readonly explainer: Explainer | null;

  constructor(
    private readonly plan: Plan,
    private readonly condition: PlannedCondition,
  ) {
    this.players = plan.players.map(() => new Standing());
    this.explainer = plan.explain && new Explainer(plan, plan.explain);
    this.bots = plan.swap ? plan.players.map(() => new Standing()) : [];
  }

  private addGame({ reason, actions, offered, taken }: GameRecord): void {
    this.games++;
    this.actions += actions;
    addCount(this.endings, reason);
    for (const [type, count] of Object.entries(offered)) addCount(this.offered, type, count);
    for (const [type, count] of Object.entries(taken)) addCount(this.taken, type, count);
  }

  private addMetrics(games: readonly GameRecord[]): Map<string, number> {
    const round = new Map<string, Moments>();
    for (const [name, value] of games.flatMap(({ metrics }) => Object.entries(metrics))) {
      momentsOf(this.metricsByGame, name).add(value);
      momentsOf(round, name).add(value);
    }
    const means = new Map([...round].map(([name, moments]) => [name, moments.mean()]));
    for (const [name, mean] of means) momentsOf(this.metricsByRound, name).add(mean);
    return means;
  }

  /** Adds the games of one seed, in the order of their rotations. */
  add(games: readonly GameRecord[]): RoundMeans {
    const { players } = this.plan;
    const scoreAt = (game: GameRecord, seat: number): number =>
      scoreOf(game, required(players[seat % players.length]));
    for (const game of games) this.addGame(game);
    for (const game of games) this.explainer?.add(game);
    const draws = games.filter(({ winners }) => winners.length === 0).length;
    this.draws += draws;
    this.drawShares.add(draws / games.length);
    return {
      players: this.players.map((player, seat) =>
        player.add(games.map((game) => scoreAt(game, seat))),
      ),
      bots: this.bots.map((bot, place) =>
        bot.add(games.map((game, rotation) => scoreAt(game, place + rotation))),
      ),
      drawn: draws / games.length,
      metrics: this.addMetrics(games),
    };
  }

  /** The longest reach of the interval of a bot's score if seats are swapped, or else a player's. */
  reach(): number {
    const standings = this.plan.swap ? this.bots : this.players;
    return Math.max(...standings.map(({ scores }) => scores.reach()));
  }

  private standings(): Pick<Summary, 'players' | 'bots'> {
    const { plan, games, draws } = this;
    const names = this.condition.bots.map(({ value }) => value.name);
    const players = this.players.map((standing, seat): PlayerSummary => ({
      id: required(plan.players[seat]),
      bot: plan.swap ? [...new Set([names[seat], ...names])].join(' / ') : required(names[seat]),
      wins: standing.wins,
      winRate: standing.wins / games,
      ...standing.winShares.interval(),
      ...standing.score(draws, games),
    }));
    const bots = this.bots.map((standing, place): BotSummary => ({
      bot: required(names[place]),
      wins: standing.wins,
      ...standing.score(draws, games),
    }));
    return { players, bots };
  }

  summary(stopped: Stop, sprt?: SprtSummary): Summary {
    const { plan, condition, games, draws } = this;
    const drawInterval = this.drawShares.interval();
    return withVerdict({
      version: VERSION,
      ruleset: plan.ruleset.id,
      scenario: condition.scenario,
      options: condition.options,
      ...(condition.houseRules && { houseRules: condition.houseRules }),
      seed: plan.seed,
      games,
      swap: plan.swap,
      precision: plan.precision,
      ...(sprt && { sprt }),
      stopped,
      draws,
      drawRate: draws / games,
      drawLow: drawInterval.low,
      drawHigh: drawInterval.high,
      ...this.standings(),
      endings: byName(this.endings, (count) => count),
      meanActions: this.actions / games,
      metrics: byName(this.metricsByGame, (moments, name) => ({
        games: moments.count,
        mean: moments.mean(),
        sd: moments.sd(),
        ...momentsOf(this.metricsByRound, name).interval(moments.mean()),
      })),
      actions: byName(new Map([...this.offered, ...this.taken]), (_, type) => ({
        offered: this.offered.get(type) ?? 0,
        taken: this.taken.get(type) ?? 0,
      })),
      provenance: condition.provenance,
      ...(this.explainer && { explanation: this.explainer.summary() }),
    });
  }
}
