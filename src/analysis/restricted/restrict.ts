import type { Either } from 'fp-ts/lib/Either.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import {
  caughtRefusal,
  orThrow,
  required,
  throwRefusal,
  type RuleError,
} from '../../core/errors.js';
import type { Setting } from '../../tools/toolkits.js';
import { attempt } from '../attempt.js';
import { runFields, type Experiment } from '../experiment.js';
import { rehearse } from '../rehearsal.js';
import { run, settingsFields, type RunSettings } from '../run.js';
import { stageSettings } from '../stages.js';
import { restrictionsOf, sidesOf, Surveying } from './choice.js';
import { titleOf } from './restriction.js';
import type { RestrictedSummary } from './summary.js';
import { Worths } from './worths.js';

/** What to forbid. With neither `actions` nor `units`, every type of both is tried. */
export interface RestrictedPlay extends Pick<
  Experiment,
  'ruleset' | 'scenario' | 'options' | 'bots' | 'seed'
> {
  /** The side to restrict. By default each is, in turn. */
  readonly player?: string;
  /** Types of action to forbid, one at a time. */
  readonly actions?: readonly string[];
  /** Types of unit, as the scene has them, that may not move or attack, one at a time. */
  readonly units?: readonly string[];
  /** How many games to play under each restriction, 200 by default. */
  readonly games?: number;
}

const USUAL_GAMES = 200;

/** The survey meets the actions and the units in so many games. */
const SURVEY_GAMES = 20;

const names = c.optional(c.array(c.text, 1, 100));

const playCodec = c.object({
  ...runFields,
  player: c.optional(c.text),
  actions: names,
  units: names,
});

const { rows, resume, ...crewFields } = settingsFields;

/** A save of the variant could be opened by nobody, since it exists only during the run. */
function withoutSave(error: unknown): never {
  const refusal = caughtRefusal(error);
  const { save, ...details } = refusal.details ?? {};
  const isVariant = save !== undefined && details.condition !== undefined;
  return throwRefusal(isVariant ? { ...refusal, details } : refusal);
}

/**
 * Measures what actions and units are worth, by forbidding each to one side and playing the same seeds
 * again. The result depends on the experiment alone.
 */
export function restrict<const Game extends RestrictedPlay['ruleset'], Scenario extends string>(
  experiment: RestrictedPlay & Setting<Game, Scenario>,
  settings: Omit<RunSettings, 'rows' | 'resume'> = {},
): Promise<Either<RuleError, RestrictedSummary>> {
  return attempt(async () => {
    const checked = orThrow(decode(playCodec, experiment, 'invalid-experiment'));
    orThrow(decode(c.object(crewFields), settings, 'invalid-experiment'));
    const { player, actions, units, games = USUAL_GAMES, ...game } = checked;
    const plan = await rehearse({ ...game, games }, [{ name: '', values: {} }], settings);
    const sides = sidesOf(plan, checked);
    const usual = required(plan.conditions[0]);

    const rounds = Math.min(games, SURVEY_GAMES);
    const survey = { ...plan, rounds, conditions: [{ ...usual, restraint: {} }] };
    const repertoire = await run(
      survey,
      stageSettings(settings, 'survey'),
      () => new Surveying(survey),
    );
    const others = restrictionsOf(checked, sides, repertoire).map((restriction) => ({
      ...usual,
      name: titleOf(restriction),
      restraint: { restriction },
    }));
    const whole = { ...plan, conditions: [usual, ...others] };
    return run(whole, settings, () => new Worths(whole)).catch(withoutSave);
  });
}
