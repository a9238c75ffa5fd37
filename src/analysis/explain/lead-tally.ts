import { required } from '../../core/errors.js';
import type { Lead, LeadStep } from './explanation.js';
import { LOOKS, type Look } from './story.js';

/** The winner is usually plain by the time that it is in this share of the games. */
const USUALLY = 0.75;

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

  add({ turn, leader, losses }: Look, winners: readonly number[]): void {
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

/** Adds up who was ahead, and when, by one way of counting. */
class Reckoning {
  /** How many more leaders went on to win than did not, in the games that were won. */
  foresight = 0;
  private readonly steps: readonly StepTally[];
  private readonly plainTurns = new Histogram();
  private readonly plainSteps = new Histogram();
  private changes = 0;
  private changed = 0;

  constructor(players: readonly string[]) {
    this.steps = Array.from({ length: LOOKS + 1 }, () => new StepTally(players));
  }

  add(looks: readonly Look[], winners: readonly number[]): void {
    this.steps.forEach((step, index) => step.add(required(looks[index]), winners));
    const leaders = looks.flatMap(({ leader }) => leader ?? []);
    for (const seat of winners.length > 0 ? leaders : []) {
      this.foresight += winners.includes(seat) ? 1 : -1;
    }
    const changes = leaders.filter((seat, index) => seat !== (leaders[index - 1] ?? seat)).length;
    this.changes += changes;
    this.changed += Number(changes > 0);

    const winner = looks[LOOKS]?.leader;
    if (winner === null) return;
    const step = looks.findLastIndex(({ leader }) => leader !== winner) + 1;
    this.plainSteps.add(step);
    this.plainTurns.add(required(looks[step]).turn);
  }

  summary(games: number): Omit<Lead, 'judge' | 'isSinceStart'> {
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

/**
 * A judge that only has to compare moves may favour one side in every position. So the lead is also
 * counted from the start of play, and that count is given if it foretells the winners better.
 */
export class LeadTally {
  private readonly plain: Reckoning;
  private readonly sinceStart: Reckoning;

  constructor(players: readonly string[]) {
    [this.plain, this.sinceStart] = [new Reckoning(players), new Reckoning(players)];
  }

  /** `winners` are seats. */
  add(looks: readonly Look[], winners: readonly number[]): void {
    const gains = looks.map((look) => ({ ...look, leader: look.gainer }));
    this.plain.add(looks, winners);
    this.sinceStart.add(gains, winners);
  }

  summary(judge: Lead['judge'], games: number): Lead {
    const isSinceStart = this.sinceStart.foresight > this.plain.foresight;
    return { judge, isSinceStart, ...(isSinceStart ? this.sinceStart : this.plain).summary(games) };
  }
}
