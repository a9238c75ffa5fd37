import { required } from '../../core/errors.js';
import { VERSION } from '../../core/version.js';
import type { GameRecord } from '../games.js';
import { firstScore, pairsAmong, sideOf } from '../pairs.js';
import type { Plan } from '../plan.js';
import { Rounds } from '../rounds.js';
import { oneLine } from '../rows/row.js';
import { Shares } from '../samples.js';
import type { Stop } from '../summary.js';
import { GAMES_A_SEED, Ratings, SeedPoints } from './ratings.js';
import type { Forfeit, LeagueSummary, RatedBot, Results } from './summary.js';

const total = (scores: readonly number[]): number => scores.reduce((sum, score) => sum + score, 0);

/** A bot's games against one opponent, or against all. */
class Scorecard {
  private readonly counts = { wins: 0, draws: 0, losses: 0 };
  private readonly seeds = new Shares();

  /** Adds its scores in the games of one seed. */
  add(scores: readonly number[]): void {
    for (const score of scores) {
      this.counts[score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws']++;
    }
    this.seeds.add(total(scores) / scores.length);
  }

  results(): Results {
    const { wins, draws, losses } = this.counts;
    const { low, high } = this.seeds.interval();
    const score = (wins + draws / 2) / (wins + draws + losses);
    return { wins, draws, losses, score, scoreLow: low, scoreHigh: high };
  }
}

interface Entrant extends Pick<RatedBot, 'name'> {
  readonly place: number;
  readonly overall: Scorecard;
  /** By the opponent's place in the list. */
  readonly against: readonly Scorecard[];
  forfeits: number;
  firstForfeit: RatedBot['firstForfeit'];
}

const resultsOf = (bot: Entrant, other: Entrant): Results =>
  required(bot.against[other.place]).results();

function winsAll(better: readonly Entrant[], worse: readonly Entrant[]): boolean {
  return better.every((bot) => worse.every((other) => resultsOf(bot, other).score === 1));
}

/** Adds up the games of a league, whose plan has a condition for each pair. */
export class Standings extends Rounds<LeagueSummary> {
  private readonly entrants: readonly Entrant[];
  private readonly pairs: readonly (readonly [number, number])[];
  private readonly points: SeedPoints;

  constructor(
    plan: Plan,
    names: readonly string[],
    private readonly onForfeit?: (forfeit: Forfeit) => void,
  ) {
    super(plan);
    this.pairs = pairsAmong(names.length);
    this.points = new SeedPoints(names.length);
    this.entrants = names.map((name, place) => ({
      name,
      place,
      overall: new Scorecard(),
      against: names.map(() => new Scorecard()),
      forfeits: 0,
      firstForfeit: null,
    }));
  }

  protected add(round: readonly GameRecord[]): null {
    const scores = this.entrants.map((): number[] => []);
    const enter = (bot: number, opponent: number, own: readonly number[]): void => {
      required(this.entrants[bot]?.against[opponent]).add(own);
      required(scores[bot]).push(...own);
    };
    this.pairs.forEach(([first, second], index) => {
      const games = round.slice(GAMES_A_SEED * index, GAMES_A_SEED * (index + 1));
      const firsts = games.map((record, game) => firstScore(this.plan.players, record, game));
      const seconds = firsts.map((score) => 1 - score);
      enter(first, second, firsts);
      enter(second, first, seconds);
    });
    for (const { overall, place } of this.entrants) overall.add(required(scores[place]));
    this.points.add(scores.map(total));
    this.countForfeits(round);
    return null;
  }

  private countForfeits(round: readonly GameRecord[]): void {
    for (const [offset, { forfeit }] of round.entries()) {
      if (!forfeit) continue;
      const pair = required(this.pairs[Math.floor(offset / GAMES_A_SEED)]);
      const place = required(pair[sideOf(this.plan.players, forfeit.player, offset)]);
      const entrant = required(this.entrants[place]);
      entrant.forfeits++;
      const game = this.games - round.length + offset;
      entrant.firstForfeit ??= { game, cause: oneLine(forfeit.cause) };
      this.onForfeit?.({ ...forfeit, bot: entrant.name, game });
    }
  }

  private ranking(): RatedBot[] {
    const ratings = new Ratings(this.points);
    // All have met the same opponents, so points rank them as ratings do, and tie exactly.
    const pointsOf = ({ place }: Entrant): number => required(this.points.totals[place]);
    const ranked = this.entrants.toSorted((a, b) => pointsOf(b) - pointsOf(a));
    return ranked.map((bot, rank) => {
      const [better, worse] = [ranked.slice(0, rank + 1), ranked.slice(rank + 1)];
      const lead = worse[0] && ratings.lead(bot.place, worse[0].place);
      return {
        name: bot.name,
        ...ratings.of(bot.place),
        lead: lead ? { ...lead, isOpen: winsAll(better, worse) } : null,
        ...bot.overall.results(),
        forfeits: bot.forfeits,
        firstForfeit: bot.firstForfeit,
        against: ranked.map((other) => (other === bot ? null : resultsOf(bot, other))),
      };
    });
  }

  protected sumUp(stopped: Stop): LeagueSummary {
    const { ruleset, seed, players, conditions } = this.plan;
    const { scenario, options, houseRules, provenance } = required(conditions[0]);
    const gamesAPair = GAMES_A_SEED * this.rounds;
    return {
      version: VERSION,
      ruleset: ruleset.id,
      scenario,
      options,
      ...(houseRules && { houseRules }),
      seed,
      gamesAPair,
      games: gamesAPair * conditions.length,
      stopped: stopped === 'games' ? stopped : 'interrupted',
      seats: players,
      bots: this.ranking(),
      provenance,
    };
  }
}
