import { isRight } from 'fp-ts/lib/Either.js';
import { required } from '../../core/errors.js';
import { createRandom } from '../../core/random.js';
import type { BaseAction } from '../../core/ruleset.js';
import type { Situation } from '../bot.js';
import { scoreOf } from '../search/trial.js';
import type { Order } from './reading.js';

/** The usual names of an action that gives up a fight, which need not end the game at once. */
const YIELDING = /resign|concede|surrender/;

/** Whether an action gives up, by its name. */
export const isYielding = ({ type }: BaseAction): boolean => YIELDING.test(type);

/** Whether an action gives up, or loses at once. */
export function concedes({ ruleset, view, seed }: Situation, action: BaseAction): boolean {
  if (isYielding(action)) return true;
  const game = ruleset.fork(ruleset.determinize(view, seed), seed);
  const result = isRight(game.play(action)) && game.result();
  return result ? scoreOf(result, action.player) === 0 : false;
}

/** Any of some orders that does not give up, and if possible one of a preferred sort. */
export function plainChoice(
  situation: Situation,
  orders: readonly Order[],
  isPreferred: (order: Order) => boolean,
): BaseAction {
  const shuffled = createRandom(situation.seed).shuffled(orders);
  const [first] = shuffled;
  const inTurn = [...shuffled.filter(isPreferred), ...shuffled.filter((one) => !isPreferred(one))];
  const sound = orders.length > 1 && inTurn.find(({ action }) => !concedes(situation, action));
  return required(sound || first, 'a legal action').action;
}
