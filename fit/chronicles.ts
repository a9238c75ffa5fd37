import type { Bot } from '../src/bots/bot.js';
import { createRandom } from '../src/core/random.js';
import type { BaseState } from '../src/core/ruleset.js';
import { bout, fixtureOf, type Arena } from './arena.js';
import type { Weights } from './weights.js';

/** The positions of one game in their order, and the first player's score. */
export interface Chronicle<Name extends string> {
  /** A feature that is left out is 0. */
  readonly positions: readonly Partial<Weights<Name>>[];
  readonly score: number;
}

export interface Chronicling<Name extends string> {
  readonly bot: Bot;
  /** One of these plays a phase now and then, so that the games show what other plans lead to. */
  readonly moods: readonly Bot[];
  readonly games: number;
  /** `null` for a position that is not to be recorded. */
  featuresOf(state: BaseState): Partial<Weights<Name>> | null;
}

/** The share of the phases that are played in a mood. */
const MOODY = 0.25;

/** A bot that now and then acts at random. It keeps to the type of action that it would have chosen. */
export function slipping(bot: Bot, chance: number): Bot {
  return {
    name: 'slipping',
    choose(situation) {
      const choice = bot.choose(situation);
      const random = createRandom(`slip:${situation.seed}`);
      if (random.fraction() >= chance) return choice;
      return random.pick(situation.actions.filter(({ type }) => type === choice.type));
    },
  };
}

/** Plays games, and records the features of their positions. */
export function chronicles<Name extends string>(
  arena: Arena,
  { bot, moods, games, featuresOf }: Chronicling<Name>,
): Chronicle<Name>[] {
  return Array.from({ length: games }, (_, index) => {
    const moody: Bot = {
      name: 'moody',
      choose(situation) {
        const { turn, phase, viewer } = situation.view;
        const random = createRandom(`mood:${index}:${turn}:${phase}:${viewer}`);
        return (random.fraction() < MOODY ? random.pick(moods) : bot).choose(situation);
      },
    };
    const positions: Partial<Weights<Name>>[] = [];
    const fixture = { ...fixtureOf(arena, 'chronicle', index), seat: 0 };
    const { score } = bout(arena, fixture, [moody, moody], (state) => {
      const features = featuresOf(state);
      if (features) positions.push(features);
    });
    return { positions, score };
  });
}
