import { required } from '../../core/errors.js';
import type { Lead, LeadStep } from './explanation.js';
import { asJudged, learntFrom, type Course, type Leaders } from './forecast.js';
import { LOOKS, type Look } from './story.js';

/** The winner is usually plain by the time that it is in this share of the games. */
const USUALLY = 0.75;

/** The judge is calibrated on a run's first games, up to the most. Fewer than the least would teach it noise. */
const [FEWEST_TO_LEARN, MOST_TO_LEARN] = [40, 500];

/** How often each of some numbers came. */
export class Histogram {
  total = 0;
  private readonly counts = new Map<number, number>();

  add(value: number): void {
    this.total++;
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
  }

  /** The least value that a share of them do not pass. There must be one. */
  quantile(share: number): number {
    let below = 0;
    const sorted = [...this.counts].sort(([a], [b]) => a - b);
    return required(sorted.find(([, count]) => (below += count) >= share * this.total))[0];
  }
}

/** The sums of one step over all games. */
class StepTally {
  private turns = 0;
  private leaderWins = 0;
  private ahead: readonly number[];
  private losses: readonly number[];

  constructor(players: readonly string[]) {
    this.ahead = this.losses = players.map(() => 0);
  }

  add({ turn, losses }: Look, leader: number | null, winners: readonly number[]): void {
    this.turns += turn;
    this.ahead = this.ahead.map((games, seat) => games + Number(seat === leader));
    this.losses = this.losses.map((sum, seat) => sum + required(losses[seat]));
    if (leader !== null && winners.includes(leader)) this.leaderWins++;
  }

  summary(progress: number, games: number): LeadStep {
    const led = this.ahead.reduce((sum, count) => sum + count);
    return {
      progress,
      turn: this.turns / games,
      ahead: this.ahead.map((count) => count / games),
      leaderWins: led === 0 ? null : this.leaderWins / led,
      losses: this.losses.map((sum) => sum / games),
    };
  }
}

/** Adds up who was ahead, and when. */
class Reckoning {
  private readonly steps: readonly StepTally[];
  private readonly plainTurns = new Histogram();
  private readonly plainSteps = new Histogram();
  private changes = 0;
  private changed = 0;

  constructor(
    players: readonly string[],
    private readonly leadersOf: Leaders,
  ) {
    this.steps = Array.from({ length: LOOKS + 1 }, () => new StepTally(players));
  }

  add({ looks, winners }: Course): void {
    const winner = winners.length === 1 ? required(winners[0]) : null;
    const ahead = [...this.leadersOf(looks), winner];
    this.steps.forEach((step, at) => step.add(required(looks[at]), ahead[at] ?? null, winners));
    const leaders = ahead.filter((seat) => seat !== null);
    const changes = leaders.filter((seat, index) => seat !== (leaders[index - 1] ?? seat)).length;
    this.changes += changes;
    this.changed += Number(changes > 0);

    if (winner === null) return;
    const step = ahead.findLastIndex((seat) => seat !== winner) + 1;
    this.plainSteps.add(step);
    this.plainTurns.add(required(looks[step]).turn);
  }

  summary(games: number): Omit<Lead, 'judge' | 'isCalibrated'> {
    const { plainTurns, plainSteps } = this;
    return {
      steps: this.steps.map((step, index) => step.summary(index / LOOKS, games)),
      changes: this.changes / games,
      changeRate: this.changed / games,
      plainBy:
        plainTurns.total === 0
          ? null
          : { turn: plainTurns.quantile(USUALLY), progress: plainSteps.quantile(USUALLY) / LOOKS },
    };
  }
}

/** Keeps a run's first games, by which the judge is calibrated, and then only sums. */
export class LeadTally {
  private readonly first: Course[] = [];
  private reckoning: Reckoning | null = null;

  constructor(private readonly players: readonly string[]) {}

  private isCalibrated(): boolean {
    return this.first.length >= FEWEST_TO_LEARN;
  }

  private reckonFirst(): Reckoning {
    const { players, first } = this;
    const leaders = this.isCalibrated() ? learntFrom(first, players.length) : asJudged;
    const reckoning = new Reckoning(players, leaders);
    for (const game of first) reckoning.add(game);
    return reckoning;
  }

  add(game: Course): void {
    if (this.first.length < MOST_TO_LEARN) this.first.push(game);
    else (this.reckoning ??= this.reckonFirst()).add(game);
  }

  summary(judge: Lead['judge'], games: number): Lead {
    const sums = (this.reckoning ?? this.reckonFirst()).summary(games);
    return { judge, isCalibrated: this.isCalibrated(), ...sums };
  }
}
