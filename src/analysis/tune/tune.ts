import type { Either } from 'fp-ts/lib/Either.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { orThrow, required, throwRefusal, type RuleError } from '../../core/errors.js';
import type { Json } from '../../core/json.js';
import { VERSION } from '../../core/version.js';
import type { Setting } from '../../tools/toolkits.js';
import { attempt } from '../attempt.js';
import { listsOf } from '../conditions.js';
import { crossCheckFor } from '../cross-check/cross-check.js';
import { crossCheckCodec, runFields, type Experiment } from '../experiment.js';
import type { Plan } from '../plan.js';
import { rehearse } from '../rehearsal.js';
import { settingsFields, type RunSettings } from '../run.js';
import { Playing } from './playing.js';
import { Search, type Finding } from './search.js';
import { sizeOf } from './size.js';
import type { TuneSummary } from './summary.js';
import { aimOf, targetAmong, targetCodec, type Target } from './target.js';
import { withWords } from './words.js';

/** What to tune. The result depends on this alone. */
export interface Tuning extends Pick<
  Experiment,
  'ruleset' | 'scenario' | 'options' | 'bots' | 'seed' | 'crossCheck'
> {
  /** The values that options may take, by JSON Pointer. Each option may also stay as it is today. */
  readonly vary: Readonly<Record<string, readonly Json[]>>;
  /** An even game by default. */
  readonly target?: Target;
  /** How far from the target is near enough: by default 0.03, or a tenth of a length. */
  readonly tolerance?: number;
  /**
   * The games of the confirmation. By default they are enough for an interval of half the tolerance (4,500
   * at 0.03). The search gives one setting no more than this if you set it, or else up to twice the default.
   */
  readonly games?: number;
}

/** How to run a tuning. It keeps no rows. The total of `onProgress` grows as the search goes on. */
export type TuneSettings = Omit<RunSettings, 'rows' | 'resume'>;

const tuningCodec = c.object({
  ...runFields,
  vary: c.refine(c.jsonObject, (vary) =>
    Object.keys(vary).length > 0 ? null : 'expected an option to vary, but found none.',
  ),
  crossCheck: c.optional(crossCheckCodec),
  target: c.optional(targetCodec),
  tolerance: c.optional(c.number(0.0001, 1e9)),
});

const { decisionSeconds, workers, runner, signal, onProgress } = settingsFields;
const settingsCodec = c.object({ decisionSeconds, workers, runner, signal, onProgress });

/** Readies the cross-check of one setting, if one is asked for. A refusal is thrown. */
function checkFor(experiment: Experiment, plan: Plan, setting: number, settings: TuneSettings) {
  const condition = required(plan.conditions[setting]);
  const changed = { ...experiment, options: condition.changes };
  return crossCheckFor(changed, { ...plan, conditions: [condition] }, settings);
}

function summaryOf(
  plan: Plan,
  playing: Playing,
  { outcome, best, standings }: Finding,
  aim: Pick<TuneSummary, 'target' | 'tolerance'>,
): Omit<TuneSummary, 'verdict' | 'notes'> {
  const { readings, confirmations } = playing;
  const { scenario, changes, bots } = required(plan.conditions[best]);
  const { today, skipped } = required(plan.survey);
  const confirmation = confirmations.get(best);
  const varied = [...new Set(plan.conditions.flatMap(({ values }) => Object.keys(values)))];
  return {
    outcome,
    best: required(confirmation?.reading ?? readings[best]).summary(),
    options: changes,
    today,
    ...aim,
    version: VERSION,
    ruleset: plan.ruleset.id,
    scenario,
    players: plan.players,
    bots: bots.map(({ value }) => value.name),
    seed: plan.seed,
    games: plan.rounds,
    gamesPlayed: playing.games,
    stopped: playing.isInterrupted() ? 'interrupted' : 'games',
    confirmation: confirmation?.summary ?? null,
    unconfirmed: [...confirmations]
      .filter(([setting]) => setting !== best)
      .map(([, { reading }]) => reading.summary()),
    settings: readings.length,
    tried: readings.flatMap((reading, setting): TuneSummary['tried'] => {
      if (setting === best || reading.games === 0) return [];
      const fresh = confirmations.get(setting)?.reading;
      const standing = fresh ? 'unconfirmed' : required(standings[setting]);
      return [{ ...(fresh ?? reading).summary(), standing }];
    }),
    idle: playing.likeness.idleAmong(varied),
    skipped,
  };
}

/**
 * Looks for the smallest change to some options that makes a game even, or meets another target, and
 * confirms it on fresh seeds. That no change is needed, or that none will do, is an `outcome` too.
 */
export function tune<const Game extends Tuning['ruleset'], Scenario extends string>(
  tuning: Tuning & Setting<Game, Scenario>,
  settings: TuneSettings = {},
): Promise<Either<RuleError, TuneSummary>> {
  return attempt(async () => {
    const checked = orThrow(decode(tuningCodec, tuning, 'invalid-experiment'));
    orThrow(decode(settingsCodec, settings, 'invalid-experiment'));
    const { vary, target: wanted = { type: 'even' }, tolerance, crossCheck, ...game } = checked;
    const aim = aimOf(wanted, { tolerance, games: game.games });
    const lists = listsOf(vary);
    const plan = await rehearse({ ...game, games: aim.games, tuned: lists }, [], settings);
    const target = targetAmong(wanted, plan.players);
    const { today } = required(plan.survey);
    const sizes = plan.conditions.map(({ values }) => sizeOf(values, today, lists));
    const checkOf = (setting: number) => checkFor({ ...game, crossCheck }, plan, setting, settings);
    // Whatever is wrong with the cross-check is refused now, and not after the search.
    await checkOf(0);
    const playing = new Playing(plan, target, settings);
    const finding = await new Search(sizes, aim, playing).run().finally(() => playing.close());
    if (playing.games === 0) {
      const message = 'The run was interrupted before its first game was finished.';
      throwRefusal({ code: 'interrupted', message });
    }
    const result = summaryOf(plan, playing, finding, { target, tolerance: aim.tolerance });
    if (!result.confirmation || playing.isInterrupted()) return withWords(result);
    const check = await checkOf(finding.best).catch((error: unknown) => {
      // Modules are loaded again here, and Ctrl-C in that moment must not cost the result.
      if (playing.isInterrupted()) return null;
      throw error;
    });
    return withWords({
      ...result,
      confirmation: (await check?.(result.confirmation)) ?? result.confirmation,
    });
  });
}
