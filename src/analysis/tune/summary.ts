import type { JsonObject } from '../../core/json.js';
import type { Seed } from '../../core/random.js';
import type { Summary } from '../summary.js';
import type { Outcome, Standing } from './search.js';
import type { Target } from './target.js';

/** What some games of one setting gave. */
export interface SettingSummary {
  /** The new value of each option that differs from today's, by JSON Pointer. */
  readonly changes: JsonObject;
  readonly games: number;
  /** The first player's score, from 0 to 1, with the ends of its 95% interval. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
  /** The figure that the target is about. For an even game it is the first player's score. */
  readonly figure: {
    readonly value: number;
    /** The ends of its 95% interval, or `null` for a length that was the same in every game. */
    readonly low: number | null;
    readonly high: number | null;
  };
}

/** The result of a tuning. Only this kind of result has `best`. */
export interface TuneSummary {
  /** The answer, in a few plain sentences. */
  readonly verdict: string;
  /** What a reader should know beside it, such as that most games were drawn. */
  readonly notes: readonly string[];
  /**
   * `fixed`: fresh games confirm that `best` meets the target. `no-change`: they confirm that today's
   * game does. `out-of-range`: no setting does, and `best` is the closest. `unsure`: the games did not
   * suffice to tell, or were interrupted, and `best` is the likeliest.
   */
  readonly outcome: Outcome;
  /** Its figures are from the confirming games alone, unless the run was interrupted before those. */
  readonly best: SettingSummary;
  /** The tuning's own options with the changes put in, as `simulate` takes them beside the scenario. */
  readonly options: object;
  /** Today's value of each varied option, by JSON Pointer. One that the game does not show is left out. */
  readonly today: JsonObject;
  readonly target: Target;
  readonly tolerance: number;
  /** Of Sandtable. */
  readonly version: string;
  readonly ruleset: string;
  readonly scenario: string;
  readonly players: readonly string[];
  /** The name of each player's bot. */
  readonly bots: readonly string[];
  readonly seed: Seed;
  /** The games of a whole confirmation. */
  readonly games: number;
  /** The games that were played in all. */
  readonly gamesPlayed: number;
  readonly stopped: 'games' | 'interrupted';
  /** The confirming games, with their own seed and any cross-check. It is `null` if the run was interrupted before them. */
  readonly confirmation: Summary | null;
  /** Other settings that the search put forward, and that their fresh games did not bear out. */
  readonly unconfirmed: readonly SettingSummary[];
  /** How many settings there were to choose from, with today's. */
  readonly settings: number;
  /**
   * The other settings that the search played, the smallest change first. Their figures are rough, since
   * each was stopped by how it stood: it `misses` the target, `meets` it, is `borderline`, or is still `open`.
   * One that is `unconfirmed` failed its confirmation, and has the figures of its fresh games.
   */
  readonly tried: readonly (SettingSummary & { readonly standing: Standing | 'unconfirmed' })[];
  /** The options whose values all gave the same games on the same seeds, with how many games were compared. */
  readonly idle: readonly { readonly option: string; readonly games: number }[];
  /** The settings that the ruleset refuses. */
  readonly skipped: readonly { readonly changes: JsonObject; readonly reason: string }[];
}
