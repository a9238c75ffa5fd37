import type { Either } from 'fp-ts/lib/Either.js';
import { catchRefusal, type RuleError } from '../core/errors.js';
import { planOf, playGame, type Experiment, type GameRecord } from './experiment.js';

/** Some consecutive games of an experiment. */
export interface Batch {
  readonly experiment: Experiment;
  readonly first: number;
  readonly count: number;
}

/** What a worker thread runs. */
export default function playBatch({
  experiment,
  first,
  count,
}: Batch): Either<RuleError, GameRecord[]> {
  return catchRefusal(() => {
    const plan = planOf(experiment);
    return Array.from({ length: count }, (_, offset) => playGame(plan, first + offset));
  });
}
