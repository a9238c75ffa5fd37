import type { Bot } from '../src/bots/bot.js';
import { total } from '../src/bots/scoring.js';
import { required } from '../src/core/errors.js';
import { createRandom } from '../src/core/random.js';
import { bout, fixtureOf, type Arena, type Ending } from './arena.js';
import { guessed, rounded, tableOf, type Guesses, type Weights } from './weights.js';

export interface Tuning<Name extends string> {
  readonly guesses: Guesses<Name>;
  botWith(weights: Weights<Name>): Bot;
  readonly games: number;
  /** What a game was worth, from 0 to 1. A margin says more than the bare score, which is the default. */
  worthOf?(ending: Ending): number;
}

/** How many spreads a weight moves when one pair of games is won one way and lost the other. */
const STEP = 0.1;

/** How many versions of the bot join the pool along the way. */
const GENERATIONS = 8;

/** The share of the games that are against the arena's rivals. The rest are against those versions. */
const RIVALS = 0.3;

/**
 * Fits a bot's weights by simultaneous perturbation (SPSA). Two bots, with each weight a spread above or
 * below, play the same fixture, and the weights move towards the better one. The answer is their
 * mean over the second half, which evens out the luck.
 */
export function tuned<Name extends string>(arena: Arena, tuning: Tuning<Name>): Weights<Name> {
  const { guesses, botWith, worthOf = ({ score }: Ending) => score } = tuning;
  const [pairs, random] = [tuning.games >> 1, createRandom('tuning')];
  const path = [guessed(guesses)];
  const versions: Bot[] = [];
  for (let pair = 0; pair < pairs; pair++) {
    const weights = required(path.at(-1));
    if (pair * GENERATIONS >= versions.length * pairs) versions.push(botWith(weights));
    const isRival = arena.rivals.length > 0 && random.fraction() < RIVALS;
    const opponent = random.pick(isRival ? arena.rivals : versions);

    const raised = Object.keys(guesses).filter(() => random.below(2) === 0);
    const moved = (spreads: number) =>
      tableOf(guesses, (name, { spread }) => {
        return weights[name] + (raised.includes(name) ? spreads : -spreads) * spread;
      });
    const fixture = fixtureOf(arena, 'tuning', pair);
    const worthAt = (spreads: number) =>
      worthOf(bout(arena, fixture, [botWith(moved(spreads)), opponent]));
    path.push(moved(STEP * (worthAt(1) - worthAt(-1))));
  }
  const late = path.slice(pairs >> 1);
  return tableOf(guesses, (name) => rounded(total(late, (each) => each[name]) / late.length));
}
