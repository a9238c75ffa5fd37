import * as t from 'io-ts';
import type { AsyncBot } from '../bots/bot.js';
import { mismatch } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import type { Json } from '../core/json.js';
import type { Seed } from '../core/random.js';
import type { Ruleset } from '../core/ruleset.js';
import type { Toolkit } from '../toolkit.js';
import type { Metrics } from './own-metrics.js';

/** A sequential test of the first bot's lead over the second, on the Elo scale. */
export interface Sprt {
  /** The lead under H0, which is not worth having: usually 0. */
  readonly elo0: number;
  /** The greater lead under H1, which should not be missed. */
  readonly elo1: number;
  /** The chance of accepting H1 if the lead is `elo0`. 0.05 by default. */
  readonly alpha?: number;
  /** The chance of accepting H0 if the lead is `elo1`. 0.05 by default. */
  readonly beta?: number;
}

/** How to cross-check a run. */
export interface CrossCheckSettings {
  /** How many games each check with a search plays. By default as many as the run, up to 100. */
  readonly games?: number;
  /** The name or path of the bot that repeats the run: `'search'`, or `'search:200'` if that plays the run. */
  readonly bot?: string;
}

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
   * `'search:500'`, a probe such as `'rush'`, `'exec:COMMAND'`, the path of a module that exports one, or the bot. By default all are
   * `heuristic`, or `search` in a ruleset of your own.
   */
  readonly bots?: readonly (string | AsyncBot)[];
  /** How many games, 1,000 by default. With `precision` or `sprt` it is the most, 100,000 by default. */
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
  /** Stops once a sequential test of two bots has its verdict. It sets `swap`. */
  readonly sprt?: Sprt;
  /** Afterwards, tests whether the answer survives `search` in every seat, and each probe in each seat. */
  readonly crossCheck?: boolean | CrossCheckSettings;
  /** Adds an `explanation` to the summary: heat maps, units, the lead, stalls and typical games. It needs a scene. */
  readonly explain?: boolean;
  /** Figures of your own for each game, which join the ruleset's: the path of a module that exports the function, or the function. */
  readonly metrics?: string | Metrics;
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
export interface Sweep extends Omit<Experiment, 'sprt' | 'explain'> {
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

const bot = named<AsyncBot>('a bot, or its name or path');

const metrics = c.optional(
  c.custom<string | Metrics>('a function, or its path', (input, context) =>
    typeof input === 'string' || typeof input === 'function'
      ? t.success(input as string | Metrics)
      : mismatch('a function, or the path of its module', input, context),
  ),
);

const setting = {
  scenario: c.optional(c.text),
  options: c.optional(c.jsonObject),
  bots: c.optional(c.array(bot)),
};

/** The fields that every kind of run has. */
export const runFields = {
  ruleset: named<Ruleset | Toolkit>('a ruleset, or its id or path'),
  ...setting,
  games: c.optional(c.integer(1, 1e9)),
  seed: c.optional(seedCodec),
};

const crossCheckSettings = c.object({
  games: c.optional(c.integer(1, 1e9)),
  bot: c.optional(c.text),
});

/** `Experiment.crossCheck`. */
export const crossCheckCodec = c.custom<boolean | CrossCheckSettings>(
  'true, false or { games, bot }',
  (input, context) =>
    typeof input === 'boolean' ? t.success(input) : crossCheckSettings.validate(input, context),
);

const experimentFields = {
  ...runFields,
  swap: c.optional(c.boolean),
  precision: c.optional(c.number(0.0001, 0.5)),
  crossCheck: c.optional(crossCheckCodec),
};

const lead = c.number(-1000, 1000);
const errorRate = c.optional(c.number(0.000001, 0.25));

const sprtCodec = c.refine(
  c.object({ elo0: lead, elo1: lead, alpha: errorRate, beta: errorRate }),
  ({ elo0, elo1 }) =>
    elo0 < elo1 ? null : `expected elo0 below elo1, but found ${elo0} and ${elo1}.`,
);

/** An `Experiment`. */
export const experimentCodec = c.object({
  ...experimentFields,
  sprt: c.optional(sprtCodec),
  explain: c.optional(c.boolean),
  metrics,
});

/** A `League`, but that the number of its bots is checked when it is played. */
export const leagueCodec = c.object({ ...runFields, bots: c.array(bot) });

/** A list of `Condition`s. */
export const conditionsCodec = c.array(c.object({ name: c.text, ...setting }), 1, MOST_CONDITIONS);

/** A `Sweep`, but that the lists in `vary` are checked when they are used. */
export const sweepCodec = c.object({
  ...experimentFields,
  metrics,
  vary: c.optional(c.jsonObject),
  conditions: c.optional(conditionsCodec),
});
