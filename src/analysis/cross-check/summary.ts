import type { ProbeName } from '../../bots/probes/habits.js';

/** Whether an answer holds with other bots. `unclear` is too few games to tell, and never counts as `survives`. */
export type Survival = 'survives' | 'fails' | 'unclear';

/** A score with the ends of its 95% interval. */
export interface CheckedScore {
  readonly score: number;
  readonly scoreLow: number;
  readonly scoreHigh: number;
}

/** The same question, with another bot in every seat. */
export interface Repeat {
  readonly outcome: Survival;
  readonly bot: string;
  readonly games: number;
  readonly players: readonly (CheckedScore & { readonly id: string })[];
  readonly drawRate: number;
}

/**
 * How a probe compares with the run's own bot from the same seat. Only `better` and `as-well`, which is
 * at most 10 points worse, are findings. A tie is `hopeless` if both nearly always lose, and `borrowed`
 * if the probe played much as the bot does.
 */
export type ProbeOutcome = 'better' | 'as-well' | 'worse' | 'hopeless' | 'borrowed' | 'unclear';

/** One probe in one seat, against the run's own bots. */
export interface ProbeCheck extends CheckedScore {
  readonly outcome: ProbeOutcome;
  readonly probe: ProbeName;
  readonly player: string;
  /** A probe stops once its outcome is plain. */
  readonly games: number;
  /** Those with the same result, metrics and counts of actions as with the bot in this seat. */
  readonly sameGames: number;
  /** What the bot scored from this seat on the same seeds. */
  readonly botScore: number;
  /** The probe's score less the bot's, with its 95% interval. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/** What the cross-checks of a simulation and of a sweep both have. */
export interface CheckResult {
  readonly outcome: Survival;
  /** A sentence for each thing that speaks against the run's answer. */
  readonly findings: readonly string[];
  /** The checks play fresh seeds, which come from this one. */
  readonly seed: string;
  readonly interrupted: boolean;
  /** The message of each check that could not be played to its end. */
  readonly failures: readonly string[];
}

/** Whether the answer of a simulation holds with other bots. */
export interface CrossCheck extends CheckResult {
  /** `null` if none of its games was finished. */
  readonly repeat: Repeat | null;
  /** `null` if the game has no scene, which probes need. */
  readonly probes: readonly ProbeCheck[] | null;
}

/** A difference from the baseline. Its ends are `null` if there is no spread to judge by. */
export interface CheckedDifference {
  readonly difference: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** One starred difference of a sweep, played again. */
export interface StarCheck {
  readonly outcome: Survival;
  readonly condition: string;
  readonly kind: 'score' | 'drawRate' | 'metric';
  /** The player or the metric. It is empty for the draw rate. */
  readonly name: string;
  readonly original: CheckedDifference;
  /** `null` if no game gave it. */
  readonly repeated: CheckedDifference | null;
}

/** Whether the starred differences of a sweep hold with another bot. */
export interface SweepCrossCheck extends CheckResult {
  readonly bot: string;
  /** In the baseline, and in each condition that has a star. */
  readonly games: number;
  readonly stars: readonly StarCheck[];
}
