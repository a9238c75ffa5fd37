import type { JsonObject } from '../core/json.js';
import type { Seed } from '../core/random.js';
import type { Provenance } from '../core/ruleset.js';
import type { CrossCheck, SweepCrossCheck } from './cross-check/summary.js';
import type { Sprt } from './experiment.js';
import type { Explanation } from './explain/explanation.js';

/** How one player, which is a seat at the table, fared. */
export interface PlayerSummary {
  readonly id: string;
  /** With swapped seats, every bot that sat here: `'search / heuristic'`. */
  readonly bot: string;
  readonly wins: number;
  /** Wins over games. */
  readonly winRate: number;
  /** The ends of the 95% Wilson interval of `winRate`. */
  readonly low: number;
  readonly high: number;
  /** Like `winRate`, but a draw counts as half a win. A fair game of two gives each 0.5. */
  readonly score: number;
  /** The ends of the 95% interval of `score`. */
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

/** How one bot fared over all the seats. */
export interface BotSummary {
  readonly bot: string;
  readonly wins: number;
  /** Wins over games, with a draw as half a win. */
  readonly score: number;
  /** The ends of the 95% interval of `score`, in which the games of one seed count as one. */
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

/** One of the ruleset's `metrics` or of your own, at the end of the games. */
export interface MetricSummary {
  /** How many games had this metric. */
  readonly games: number;
  readonly mean: number;
  /** The standard deviation from game to game. It is 0 for a single game. */
  readonly sd: number;
  /** The ends of the 95% interval of `mean`, or `null` if there is no spread to judge it by. */
  readonly low: number | null;
  readonly high: number | null;
}

/** The use of one type of action. If it was offered and never taken, the run did not test it. */
export interface ActionSummary {
  /** The number of decisions at which an action of this type was legal. */
  readonly offered: number;
  /** The number of decisions at which one was taken. */
  readonly taken: number;
}

/** Why a run ended: all its games were played, it reached its precision or a verdict, or it was interrupted. */
export type Stop = 'games' | 'precision' | 'sprt' | 'interrupted';

/** Where a sequential test stood when the run ended. */
export interface SprtSummary extends Required<Sprt> {
  /** `'H1'` favours a lead of `elo1`, and `'H0'` one of `elo0`. It is `null` if the run ended first. */
  readonly verdict: 'H0' | 'H1' | null;
  /** The log likelihood ratio. The test accepts H0 at `lower`, and H1 at `upper`. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  /** The number of seeds in whose two games the first bot scored 0, ½, 1, 1½ and 2 points. */
  readonly pairs: readonly number[];
}

/** The result of a simulation, with all that is needed to run it again. It has a game or more. */
export interface Summary {
  /** What the run shows and how far to trust it, in two or three sentences for a person to read. */
  readonly verdict: string;
  /** Of Sandtable. */
  readonly version: string;
  readonly ruleset: string;
  readonly scenario: string;
  /** The scenario's options, with the experiment's laid over them. */
  readonly options: object;
  readonly seed: Seed;
  /** The number of games that were played. */
  readonly games: number;
  /** Whether each seed was played once for each rotation of the bots round the seats. */
  readonly swap: boolean;
  /** The precision that was asked for, if any. */
  readonly precision: number | null;
  /** The sequential test that was asked for, if any. */
  readonly sprt?: SprtSummary;
  readonly stopped: Stop;
  readonly draws: number;
  /** Draws over games. */
  readonly drawRate: number;
  /** The ends of the 95% Wilson interval of `drawRate`. */
  readonly drawLow: number;
  readonly drawHigh: number;
  readonly players: readonly PlayerSummary[];
  /** Each bot, in the order given. It is empty unless seats were swapped. */
  readonly bots: readonly BotSummary[];
  /** The number of games that ended for each reason. */
  readonly endings: Readonly<Record<string, number>>;
  /** The mean number of actions in a game. */
  readonly meanActions: number;
  readonly metrics: Readonly<Record<string, MetricSummary>>;
  /** By type, over all games and players. A type that was never offered or taken is absent. */
  readonly actions: Readonly<Record<string, ActionSummary>>;
  readonly provenance: readonly Provenance[];
  /** In a variant, the ids of the house rules that were on. */
  readonly houseRules?: readonly string[];
  /** Whether the answer survives other bots, if that was asked. */
  readonly crossCheck?: CrossCheck;
  /** Why the games went as they did, if the experiment has `explain`. */
  readonly explanation?: Explanation;
}

/** A condition's figure less the baseline's, with its 95% interval from games paired by seed. */
export interface Difference<End = number> {
  readonly difference: number;
  readonly low: End;
  readonly high: End;
  /**
   * Whether it is too large for chance, given all the differences of the sweep (Holm's method). At most
   * one sweep in twenty marks any that is not real. An interval alone makes no such allowance.
   */
  readonly significant: boolean;
}

/** How a condition differs from the baseline. */
export interface Comparison {
  /** In each player's score, in the order of `players`. */
  readonly players: readonly (Difference & { readonly id: string })[];
  /** In each bot's score, against the baseline's bot in the same place of `bots`. */
  readonly bots: readonly (Difference & { readonly bot: string })[];
  readonly drawRate: Difference;
  /** In the metrics that both have. The ends are `null` if there is no spread to judge by. */
  readonly metrics: Readonly<Record<string, Difference<number | null>>>;
}

/** The result of one condition of a sweep. */
export interface ConditionSummary {
  /** As it was given, or else its values: `'/turnLimit=20'`. */
  readonly name: string;
  /** The value of each varied option, by JSON Pointer. It is empty if nothing was varied. */
  readonly values: JsonObject;
  readonly summary: Summary;
  /** `null` for the baseline itself. */
  readonly versusBaseline: Comparison | null;
}

/** The result of a sweep. Only this kind of result has `conditions`. */
export interface SweepSummary {
  /** What the sweep shows and how far to trust it, in two or three sentences for a person to read. */
  readonly verdict: string;
  /** Of Sandtable. */
  readonly version: string;
  readonly ruleset: string;
  readonly seed: Seed;
  /** The number of games that were played in each condition. */
  readonly games: number;
  readonly swap: boolean;
  /** The precision that was asked for, if any. */
  readonly precision: number | null;
  readonly stopped: Stop;
  /** The first is the baseline. All have the same players. */
  readonly conditions: readonly ConditionSummary[];
  /** Whether the significant differences survive another bot, if that was asked. */
  readonly crossCheck?: SweepCrossCheck;
}
