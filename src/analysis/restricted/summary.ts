import type { Seed } from '../../core/random.js';
import type { Summary } from '../summary.js';
import type { Restriction } from './restriction.js';

/**
 * Whether a restriction was put to the test. One is `never-offered` if it never came up, `forced` if the
 * rules always overrode it, and `unused` if it took choices away, but the games went just as before.
 */
export type RestrictionStatus = 'measured' | 'unused' | 'forced' | 'never-offered';

/** What one restriction costs its player. */
export interface RestrictionSummary extends Restriction {
  readonly status: RestrictionStatus;
  /** The player's score under the restriction. */
  readonly score: number;
  /** The player's usual score less that one, with its 95% interval from games paired by seed. */
  readonly worth: number;
  readonly low: number;
  readonly high: number;
  /** Whether it is too large for chance, given all the restrictions that were measured (Holm's method). */
  readonly significant: boolean;
  /** The games in which it took a choice away. */
  readonly appliedGames: number;
  /** The games in which it gave way at least once, since the rules left nothing else. */
  readonly overriddenGames: number;
}

/** The result of restricted play. Only this kind of result has `restrictions`. */
export interface RestrictedSummary {
  /** What the run shows and how far to trust it, in a few sentences for a person to read. */
  readonly verdict: string;
  /** Of Sandtable. */
  readonly version: string;
  readonly ruleset: string;
  readonly seed: Seed;
  /** The number of games that were played under each restriction. */
  readonly games: number;
  readonly stopped: 'games' | 'interrupted';
  /** Those that were measured come first, the one that is worth most at the top. */
  readonly restrictions: readonly RestrictionSummary[];
  /** The same seeds with no restriction. */
  readonly baseline: Summary;
}
