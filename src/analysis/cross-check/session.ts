import { invalid } from '../../core/codec/codec.js';
import { caughtRefusal, required, throwRefusal, type RuleError } from '../../core/errors.js';
import type { Seed } from '../../core/random.js';
import type { Variation } from '../conditions.js';
import type { CrossCheckSettings, Experiment } from '../experiment.js';
import { Ledger } from '../ledger.js';
import type { Plan } from '../plan.js';
import { rehearse } from '../rehearsal.js';
import { run, type RunSettings } from '../run.js';
import { stageSettings } from '../stages.js';
import type { Stop, SweepSummary } from '../summary.js';
import type { CheckResult } from './summary.js';

/** The most games of a dear check, unless the user says. They fix a score to within ten points. */
const USUAL_GAMES = 100;

/** This is deeper than any default budget of the nine games, or of a game with no guide. */
const DEEPER_SEARCH = 'search:200';

export const refuseCheck = (problem: string): never =>
  throwRefusal(invalid('invalid-experiment', '/crossCheck', problem));

const wishesOf = ({ crossCheck }: Experiment): CrossCheckSettings =>
  typeof crossCheck === 'object' ? crossCheck : {};

/** How many games a check with a search plays, after a run of so many. */
export const dearGames = (experiment: Experiment, played: number): number =>
  wishesOf(experiment).games ?? Math.min(played, USUAL_GAMES);

/** The plan of a run with the checking bot in every seat. A refusal is thrown. */
export async function planRepeat(
  experiment: Experiment,
  variations: readonly Variation[],
  plan: Plan,
  settings: RunSettings,
): Promise<Plan> {
  if (plan.swap) {
    refuseCheck(
      'it checks a finding about the game, but --swap and --sprt compare bots. To try a bot against others, run a league.',
    );
  }
  const seated = plan.conditions.flatMap(({ bots }) => bots);
  const isSearched = seated.every(({ source }) => source === 'search');
  const bot = wishesOf(experiment).bot ?? (isSearched ? DEEPER_SEARCH : 'search');
  const { ruleset, scenario, options } = experiment;
  // Only a sweep compares metrics.
  const metrics = variations.length > 1 ? experiment.metrics : undefined;
  const repeat = await rehearse(
    { ruleset, scenario, options, metrics, bots: plan.players.map(() => bot) },
    variations.map((variation) => ({ ...variation, bots: undefined })),
    settings,
  );
  const checker = required(repeat.conditions[0]?.bots[0]);
  if (seated.every(({ source }) => source === checker.source)) {
    refuseCheck(`"${checker.value.name}" plays the run itself. Name another bot to check it with.`);
  }
  return repeat;
}

/** The checks that follow one run. One that fails or is interrupted must not cost the run its result. */
export class Session {
  readonly seed: string;
  private isInterrupted: boolean;
  private readonly failures: string[] = [];

  constructor(
    checked: { readonly seed: Seed; readonly stopped: Stop },
    private readonly settings: RunSettings,
  ) {
    this.seed = `${checked.seed}/check`;
    this.isInterrupted = checked.stopped === 'interrupted';
  }

  get isOver(): boolean {
    return this.isInterrupted;
  }

  /** Does some work with the settings of a stage. Gives the refusal that cut it short, if one did. */
  async stage(
    name: string,
    first: number,
    work: (settings: RunSettings) => Promise<Stop>,
  ): Promise<RuleError | null> {
    if (this.isInterrupted) return null;
    try {
      const stopped = await work(stageSettings(this.settings, `cross-check: ${name}`, first));
      this.isInterrupted = stopped === 'interrupted';
      return null;
    } catch (error) {
      const refusal = caughtRefusal(error);
      if (refusal.code === 'interrupted') this.isInterrupted = true;
      else this.failures.push(refusal.message);
      return refusal;
    }
  }

  /** Plays the plan of `planRepeat`, and gives the games that it finished, if any. */
  async repeat(plan: Plan, games: number): Promise<SweepSummary | null> {
    const fresh = { ...plan, seed: this.seed, rounds: games };
    let result: SweepSummary | null = null;
    await this.stage(checkerOf(plan), 0, async (settings) => {
      result = await run(fresh, settings, () => new Ledger(fresh));
      return result.stopped;
    });
    return result;
  }

  record(): Pick<CheckResult, 'seed' | 'interrupted' | 'failures'> {
    return { seed: this.seed, interrupted: this.isInterrupted, failures: [...this.failures] };
  }
}

/** The name of the bot in the plan of `planRepeat`. */
export const checkerOf = ({ conditions }: Plan): string =>
  required(conditions[0]?.bots[0]).value.name;
