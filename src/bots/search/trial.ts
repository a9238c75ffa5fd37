import { isLeft } from 'fp-ts/lib/Either.js';
import { shown } from '../../core/codec/codec.js';
import { required } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import type { BaseAction, BaseState, Result, Ruleset, Simulation } from '../../core/ruleset.js';
import { botFault, quoted } from '../asking.js';
import type { Bot, Guide } from '../bot.js';

/** One guessed game, as an iteration plays it. */
export interface Trial {
  readonly ruleset: Ruleset;
  readonly guide: Guide;
  readonly game: Simulation<BaseState, BaseAction>;
  readonly random: Random;
}

export const decisionSeed = (random: Random): number => random.below(0x1_0000_0000);

/** Plays what one of a guide's bots has chosen, and names that bot if it is illegal. */
export function obey(game: Trial['game'], bot: Bot, action: BaseAction): void {
  const played = game.play(action);
  if (!isLeft(played)) return;
  const why = `${played.left.message} Its answer was ${quoted(action)}.`;
  throw botFault(`was given an illegal answer by "${bot.name}", of its guide. ${why}`);
}

/** What a guide makes of a position that is not over. Without `evaluate`, it counts as a draw. */
export function evaluated(
  judge: Pick<Guide, 'evaluate'>,
  state: BaseState,
  player: string,
  ruleset: Ruleset,
): number {
  const worth = judge.evaluate ? judge.evaluate(state, player, ruleset) : 0.5;
  if (Number.isFinite(worth)) return worth;
  throw botFault(`has a guide whose \`evaluate\` gave ${shown(worth)}, not a number from 0 to 1.`);
}

/** The guide's choice, for which it is shown only the player's view of the guess. */
export function advice(
  { ruleset, guide, game, random }: Trial,
  player: string,
  actions: readonly BaseAction[],
): BaseAction | undefined {
  if (actions.length === 1) return actions[0];
  const seed = decisionSeed(random);
  return guide.bot?.choose({ ruleset, view: ruleset.view(game.snapshot(), player), actions, seed });
}

/** Has the guide's bot play both sides for some actions, or else plays them at random. */
export function playOn(trial: Trial, depth: number): void {
  const { game, guide } = trial;
  if (!guide.bot) return void game.playout(depth);
  for (let taken = 0; taken < depth; taken++) {
    const [player] = game.toAct();
    if (player === undefined || guide.planning?.isQuiet?.(game.snapshot())) return;
    obey(game, guide.bot, required(advice(trial, player, game.legalActions(player))));
  }
}

/** A win is 1, a draw a half and a loss 0. */
export function scoreOf({ winners }: Result, player: string): number {
  return winners.length === 0 ? 0.5 : Number(winners.includes(player));
}

/** How well a player stands where a trial has got to, from 0 to 1. */
export function worthOf({ game, guide, ruleset }: Trial, player: string): number {
  const result = game.result();
  return result ? scoreOf(result, player) : evaluated(guide, game.snapshot(), player, ruleset);
}
