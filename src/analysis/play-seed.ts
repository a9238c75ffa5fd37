import type { Either } from 'fp-ts/lib/Either.js';
import { required, throwRefusal, type RuleError } from '../core/errors.js';
import type { Match } from '../core/match/match.js';
import { attempt } from './attempt.js';
import { restCommands } from './exec/commands.js';
import type { Experiment } from './experiment.js';
import { playGame } from './games.js';
import { planOf, rulesetFailure } from './plan.js';

/** Plays the game of an experiment that has this seed of its own, with the bots in the order given. */
export function playSeed(experiment: Experiment, seed: string): Promise<Either<RuleError, Match>> {
  return attempt(async () => {
    const { toolkit, ruleset, conditions } = await planOf(experiment);
    const { options, bots } = required(conditions[0]);
    const seated = bots.map(({ value }) => value);
    return playGame(toolkit.value, options, seed, seated, { seconds: null })
      .then(({ match }) => match)
      .catch((error: unknown) => throwRefusal(rulesetFailure(ruleset, `with seed ${seed}`, error)))
      .finally(restCommands);
  });
}
