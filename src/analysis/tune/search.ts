import { required } from '../../core/errors.js';
import { Z } from '../intervals.js';
import { Evidence } from './evidence.js';
import { compareSizes, type Size } from './size.js';
import type { Aim } from './target.js';

/*
 * The search takes the settings from the smallest change up, and plays each only until it is clearly
 * off the target or clearly on it. It assumes nothing of one setting from another, so no shape of
 * response can mislead it. It plays no game itself, which lets it be tried on made-up odds.
 */

/** Some games of one setting. Game `n` has the same seed in every setting. */
export interface Order {
  readonly setting: number;
  readonly first: number;
  readonly count: number;
}

/** Whatever plays the games. It hands each over in order, as `missesOf` gives it. */
export interface Table {
  explore(
    orders: readonly Order[],
    take: (setting: number, misses: number[]) => void,
  ): Promise<void>;
  /** Plays a setting on seeds that no other call has used. */
  confirm(setting: number, take: (misses: number[]) => void): Promise<void>;
  isInterrupted(): boolean;
}

/** `fixed`, `no-change` (needed), `out-of-range` (nothing meets the target) or `unsure`. */
export type Outcome = 'fixed' | 'no-change' | 'out-of-range' | 'unsure';

/** What the search made of a setting. One that is `open` was not played to a decision. */
export type Standing = 'open' | 'meets' | 'misses' | 'borderline';

/** How a search ended. Settings go by their place in the list. */
export interface Finding {
  readonly outcome: Outcome;
  readonly best: number;
  readonly standings: readonly Standing[];
}

interface Entry {
  readonly setting: number;
  readonly size: Size;
  readonly evidence: Evidence;
  standing: Standing;
  /** Its confirmation, if it has had one. */
  fresh?: Evidence;
}

const FIRST_GAMES = 24;
/** Today's figure is reported whatever it is, so it must be worth reading. */
const FIRST_GAMES_TODAY = 200;
const GROWTH = 1.4;
/** Settings are played together until there are this many games to share among the threads. */
const GAMES_A_STEP = 128;
/** In standard errors. To drop a setting takes more, since no confirmation would correct that. */
const [TO_DROP, TO_KEEP] = [2.9, 1.75];
const FINALISTS = 6;
const MOST_CONFIRMATIONS = 3;

const distanceOf = ({ evidence }: Entry): number => evidence.worst().distance;

const byDistance = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((one, other) => distanceOf(one) - distanceOf(other));

/** One search. The sizes must run from the smallest up, and so begin with today's game. */
export class Search {
  private readonly entries: readonly Entry[];

  constructor(
    sizes: readonly Size[],
    private readonly aim: Aim,
    private readonly table: Table,
  ) {
    this.entries = sizes.map((size, setting) => ({
      setting,
      size,
      evidence: new Evidence(aim.spread),
      standing: 'open',
    }));
  }

  private judge({ evidence, setting, standing }: Entry): Standing {
    const { tolerance, mostGames } = this.aim;
    const { distance, error } = evidence.worst();
    if (distance > tolerance && distance - TO_DROP * error > tolerance / 2) return 'misses';
    if (standing === 'misses' && distance - error > tolerance) return 'misses';
    if (distance + TO_KEEP * error <= tolerance) return 'meets';
    if (evidence.games < mostGames) return 'open';
    // A change at the very edge would fail every other confirmation. Today's game gets its chance.
    const limit = setting === 0 ? tolerance : tolerance - error / 2;
    if (distance <= Math.max(limit, TO_KEEP * error)) return 'meets';
    return distance - Z * error > tolerance ? 'misses' : 'borderline';
  }

  private async play(entries: readonly Entry[], goalOf: (entry: Entry) => number): Promise<void> {
    const orders = entries.map((entry) => {
      const first = entry.evidence.games;
      return { setting: entry.setting, first, count: goalOf(entry) - first };
    });
    await this.table.explore(
      orders.filter(({ count }) => count > 0),
      (setting, misses) => required(this.entries[setting]).evidence.add(misses),
    );
    for (const entry of entries) entry.standing = this.judge(entry);
  }

  private readonly nextGoal = ({ evidence, setting }: Entry): number => {
    const least = setting === 0 ? FIRST_GAMES_TODAY : FIRST_GAMES;
    return Math.min(this.aim.mostGames, Math.max(least, Math.ceil(GROWTH * evidence.games)));
  };

  /** The smallest change that meets the target and has not had its confirmation. Of several, the closest. */
  private async smallest(): Promise<Entry | undefined> {
    while (!this.table.isInterrupted()) {
      const meeting = this.entries.filter(({ standing, fresh }) => standing === 'meets' && !fresh);
      const isSmall = ({ size }: Entry) => !meeting[0] || compareSizes(size, meeting[0].size) <= 0;
      const open = this.entries.filter((entry) => entry.standing === 'open' && isSmall(entry));
      if (open.length === 0) return byDistance(meeting.filter(isSmall))[0];
      const step: Entry[] = [];
      let games = 0;
      for (const entry of open) {
        if (games >= GAMES_A_STEP) break;
        step.push(entry);
        games += this.nextGoal(entry) - entry.evidence.games;
      }
      await this.play(step, this.nextGoal);
    }
    return undefined;
  }

  /** The closest for all that their games can tell, unless one that changes fewer options is nearly as close. */
  private likeliest(entries: readonly Entry[]): Entry {
    const bound = ({ evidence }: Entry) => evidence.worst().distance + evidence.worst().error;
    const least = Math.min(...entries.map(bound));
    const near = entries.filter((entry) => bound(entry) <= least + this.aim.tolerance / 3);
    const plain = near.filter(({ size }) => size.options === near[0]?.size.options);
    return plain.reduce((one, other) => (bound(other) < bound(one) ? other : one));
  }

  /** The setting that comes closest, by successive halving. */
  private async closest(): Promise<Entry> {
    let field = this.entries;
    for (let goal = 2 * FIRST_GAMES; field.length > 1 && !this.table.isInterrupted(); goal *= 2) {
      await this.play(field, () => Math.min(goal, this.aim.games));
      if (goal >= this.aim.games) break;
      const ranked = byDistance(field);
      const leader = required(ranked[0]).evidence.worst();
      const rivals = field.filter(({ evidence }) => {
        const { distance, error } = evidence.worst();
        return distance - leader.distance <= Z * Math.hypot(error, leader.error);
      });
      const ahead = ranked.slice(0, Math.max(FINALISTS, Math.ceil(field.length / 2)));
      field = rivals.filter((entry, place) => place === 0 || ahead.includes(entry));
    }
    return this.likeliest(field);
  }

  private async confirm(entry: Entry): Promise<void> {
    const fresh = (entry.fresh = new Evidence(this.aim.spread));
    await this.table.confirm(entry.setting, (misses) => {
      fresh.add(misses);
      entry.evidence.add(misses);
    });
    entry.standing = this.judge(entry);
  }

  /** The fresh games alone put it within the tolerance, and their whole interval within twice that. */
  private isConfirmed({ fresh }: Entry): boolean {
    if (!fresh || this.table.isInterrupted()) return false;
    const { distance, error } = fresh.worst();
    return distance <= this.aim.tolerance && distance + Z * error <= 2 * this.aim.tolerance;
  }

  private outcomeOf(best: Entry): Outcome {
    if (this.isConfirmed(best)) return best.setting === 0 ? 'no-change' : 'fixed';
    if (!best.fresh || this.table.isInterrupted()) return 'unsure';
    const { distance, error } = best.fresh.worst();
    const isOut = distance - Z * error > this.aim.tolerance;
    const others = this.entries.filter((entry) => entry !== best);
    return isOut && others.every(({ standing }) => standing === 'misses')
      ? 'out-of-range'
      : 'unsure';
  }

  /** The race for the closest gives a second chance to a setting that was dropped for a bad start. */
  private async candidate(): Promise<Entry> {
    const smallest = await this.smallest();
    if (smallest) return smallest;
    const closest = await this.closest();
    return (await this.smallest()) ?? closest;
  }

  /** Whether a failed confirmation was too short to count against a setting that its other games favour. */
  private isStillLikely({ standing, fresh }: Entry): boolean {
    return standing === 'meets' && required(fresh).worst().error > this.aim.tolerance / 3;
  }

  private async choose(): Promise<Entry> {
    for (let tries = 1; ; tries++) {
      const entry = await this.candidate();
      if (entry.fresh || this.table.isInterrupted()) return entry;
      const isLast = entry.standing !== 'meets' || tries === MOST_CONFIRMATIONS;
      await this.confirm(entry);
      const isOver = isLast || this.table.isInterrupted();
      if (isOver || this.isConfirmed(entry) || this.isStillLikely(entry)) return entry;
    }
  }

  /** Plays until it has an answer, or is interrupted. */
  async run(): Promise<Finding> {
    const best = await this.choose();
    const standings = this.entries.map(({ standing }) => standing);
    return { outcome: this.outcomeOf(best), best: best.setting, standings };
  }
}
