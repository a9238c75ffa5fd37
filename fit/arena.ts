import type { Bot } from '../src/bots/bot.js';
import { decisionSeed, scoreOf } from '../src/bots/search/trial.js';
import { orThrow, required } from '../src/core/errors.js';
import { createRandom } from '../src/core/random.js';
import type { BaseAction, BaseState } from '../src/core/ruleset.js';
import type { Toolkit } from '../src/toolkit.js';

/** Where bots meet. Nothing in it may read the table that is being fitted. */
export interface Arena {
  /** With the `heuristic` that the probes are to fall back on. */
  readonly toolkit: Toolkit;
  /** They are played in turn. Name one twice to play it twice as often. */
  readonly scenarios: readonly string[];
  /** The fixed opponents, such as probes and other styles of play. */
  readonly rivals: readonly Bot[];
}

/** The dice, the scenario and the seat of the bot on trial. */
export interface Fixture {
  readonly seed: string;
  readonly scenario: string;
  readonly seat: number;
}

/** Goes through both seats of each scenario. */
export function fixtureOf({ scenarios }: Arena, series: string, index: number): Fixture {
  const scenario = required(scenarios[(index >> 1) % scenarios.length]);
  return { seed: `fit ${series} ${index}`, scenario, seat: index % 2 };
}

/** How a game ended for the bot on trial. */
export interface Ending {
  readonly player: string;
  readonly score: number;
  readonly state: BaseState;
}

/** Plays one game. `watch` is shown each action, with the state before it. */
export function bout(
  { toolkit }: Arena,
  { seed, scenario, seat }: Fixture,
  [bot, rival]: readonly [Bot, Bot],
  watch?: (state: BaseState, action: BaseAction) => void,
): Ending {
  const { ruleset } = toolkit;
  const { options } = required(ruleset.scenarios[scenario], `the scenario ${scenario}`);
  const start = orThrow(ruleset.setup(options, seed));
  const player = required(ruleset.players(start)[seat]);
  const [game, random] = [ruleset.fork(start, seed), createRandom(seed)];
  for (;;) {
    const [state, result] = [game.snapshot(), game.result()];
    if (result) return { player, score: scoreOf(result, player), state };
    const actor = required(game.toAct()[0]);
    const [view, actions] = [ruleset.view(state, actor), game.legalActions(actor)];
    const situation = { ruleset, toolkit, view, actions, seed: decisionSeed(random) };
    const action = (actor === player ? bot : rival).choose(situation);
    watch?.(state, action);
    orThrow(game.play(action));
  }
}
