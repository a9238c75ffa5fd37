import { left, right, type Either } from 'fp-ts/lib/Either.js';
import { caughtRefusal, type RuleError } from '../core/errors.js';

/** `catchRefusal` for work that takes time. */
export async function attempt<A>(work: () => Promise<A>): Promise<Either<RuleError, A>> {
  try {
    return right(await work());
  } catch (error) {
    return left(caughtRefusal(error));
  }
}
