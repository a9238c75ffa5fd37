import { botFailure, type Decision } from '../bots/game-loop.js';
import { failure, required, type RuleError } from '../core/errors.js';
import { saveMatch } from '../core/match/save.js';
import { metricsName } from './own-metrics.js';
import { fixtureOf, type LoadedPlan } from './plan.js';
import { MEASURING, type Spot } from './pulse.js';

/** Where a thread was lost, and how. */
export interface Mishap extends Spot {
  /** Finishes the sentence "The bot …". */
  readonly fault: string;
}

/** Names whoever was at work in a mishap. It has a save if the game could be played up to `last`. */
export function blame(
  plan: LoadedPlan,
  game: number,
  { seat, fault }: Mishap,
  last?: Decision,
): RuleError {
  const { seed, bots, condition } = fixtureOf(plan, game);
  if (seat >= 0) {
    const [bot, player] = [required(bots[seat]), required(condition.players[seat])];
    const decision = last?.seat === seat ? last : undefined;
    return botFailure({ bot, player, seed }, `in game ${game} ${fault}`, decision);
  }
  const culprit =
    seat === MEASURING ? metricsName(required(plan.metrics)) : `The ruleset "${plan.ruleset.id}"`;
  const message = `${culprit}, with seed ${seed}, in game ${game} ${fault}`;
  const saved = last && { decisionSeed: last.decisionSeed, save: saveMatch(last.match) };
  return failure('invalid-experiment', message, { seed, ...saved });
}
