import * as t from 'io-ts';
import type { Bot } from '../bots/bot.js';
import { mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import type { Json } from '../core/json.js';
import type { Seed } from '../core/random.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Toolkit } from '../toolkit.js';

/** What to simulate. The result depends on this alone. */
export interface Experiment {
  /** The id of one of this package's, a ruleset or a toolkit, or the path of a module that exports one. */
  readonly ruleset: string | Ruleset | Toolkit;
  /** The ruleset's first by default. */
  readonly scenario?: string;
  /** Laid over the scenario's options as a JSON Merge Patch. */
  readonly options?: object;
  /**
   * One for each player, in the order of `players`: `'random'`, `'heuristic'`, `'search'`,
   * `'search:500'`, the path of a module that exports one, or the bot. By default all are
   * `heuristic`, or `search` in a ruleset of your own.
   */
  readonly bots?: readonly (string | Bot)[];
  /** How many games, or with `precision` the most. 1,000 by default, or with `precision` 100,000. */
  readonly games?: number;
  /**
   * By default 1, or a `secretSeed()` if any bot is not built in. The summary reports it. A run that
   * is resumed without one takes the seed of its rows.
   */
  readonly seed?: Seed;
  /** Plays each seed once for each rotation of the bots round the seats, and scores the bots. */
  readonly swap?: boolean;
  /** Stops once the interval of every score reaches no further than this on either side: `0.02`. */
  readonly precision?: number;
}

/** One named case of a sweep. What it leaves out is as in the sweep itself. */
export interface Condition extends Pick<Experiment, 'scenario' | 'bots'> {
  readonly name: string;
  /** Laid over the sweep's options. */
  readonly options?: object;
}

/**
 * An experiment under several conditions, of which the first is the baseline. `games` counts for
 * each condition, and `precision` is that of the differences in score.
 */
export interface Sweep extends Experiment {
  /** Values for options, by JSON Pointer: `{ '/turnLimit': [20, 40] }`. Every combination is run. */
  readonly vary?: Readonly<Record<string, readonly Json[]>>;
  /** With `vary` too, each is run at every combination. */
  readonly conditions?: readonly Condition[];
}

/** The seed of one game of a run, counting from 0. With `swap`, the games of a rotation share one. */
export function gameSeed(seed: Seed, game: number): string {
  return `${seed}/${game}`;
}

/** No sweep has more conditions than this. */
export const MOST_CONDITIONS = 1000;

/** The shape of a ruleset or a bot is checked when it is found. */
function named<T>(name: string): c.Codec<string | T> {
  return c.custom(name, (input, context) =>
    typeof input === 'string' || (typeof input === 'object' && input !== null)
      ? t.success(input as T)
      : mismatch(name, input, context),
  );
}

/** Any seed. */
export const seedCodec = c.custom<Seed>('a seed', (input, context) =>
  typeof input === 'string' || Number.isFinite(input)
    ? t.success(input as Seed)
    : mismatch('a number or text', input, context),
);

const setting = {
  scenario: c.optional(c.text),
  options: c.optional(c.jsonObject),
  bots: c.optional(c.array(named<Bot>('a bot, or its name or path'))),
};

const experimentFields = {
  ruleset: named<Ruleset | Toolkit>('a ruleset, or its id or path'),
  ...setting,
  games: c.optional(c.integer(1, 1e9)),
  seed: c.optional(seedCodec),
  swap: c.optional(c.boolean),
  precision: c.optional(c.number(0.0001, 0.5)),
};

/** An `Experiment`. */
export const experimentCodec = c.object(experimentFields);

/** A list of `Condition`s. */
export const conditionsCodec = c.array(c.object({ name: c.text, ...setting }), 1, MOST_CONDITIONS);

/** A `Sweep`, but that the lists in `vary` are checked when they are used. */
export const sweepCodec = c.object({
  ...experimentFields,
  vary: c.optional(c.jsonObject),
  conditions: c.optional(conditionsCodec),
});
