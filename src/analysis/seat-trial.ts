import { canonicalJson } from '../core/json.js';
import { scoreOf, type GameRecord } from './games.js';
import type { Scored } from './report/figures.js';
import { ShareDifferences, Shares } from './samples.js';

function scored(shares: Shares): Scored {
  const { low, high } = shares.interval();
  return { score: shares.mean(), scoreLow: low, scoreHigh: high };
}

/** Two games may differ only in the order of some moves. Without metrics, that cannot be told. */
function areAlike(one: GameRecord, other: GameRecord): boolean {
  if (one.history === other.history) return true;
  const outline = ({ winners, reason, taken, metrics }: GameRecord): string =>
    canonicalJson([winners, reason, taken, metrics]);
  return Object.keys(one.metrics).length > 0 && outline(one) === outline(other);
}

/** Adds up how one player fares when something about its seat is changed, against the usual game on the same seeds. */
export class SeatTrial {
  games = 0;
  /** Those in which the change altered neither the result, nor any metric, nor the count of any action. */
  sameGames = 0;
  /** The changed score less the usual one. */
  readonly gains = new ShareDifferences();
  private readonly changedScores = new Shares();
  private readonly usualScores = new Shares();

  constructor(readonly player: string) {}

  add(changed: GameRecord, usual: GameRecord): void {
    const [score, usualScore] = [scoreOf(changed, this.player), scoreOf(usual, this.player)];
    this.games++;
    if (areAlike(changed, usual)) this.sameGames++;
    this.changedScores.add(score);
    this.usualScores.add(usualScore);
    this.gains.add(score - usualScore);
  }

  changed(): Scored {
    return scored(this.changedScores);
  }

  usual(): Scored {
    return scored(this.usualScores);
  }
}
