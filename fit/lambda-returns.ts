import type { Bot } from '../src/bots/bot.js';
import { total, weighed } from '../src/bots/scoring.js';
import { createRandom } from '../src/core/random.js';
import type { BaseAction, BaseState } from '../src/core/ruleset.js';
import { bout, fixtureOf, type Arena } from './arena.js';
import { guessed, namesOf, rounded, tableOf, type Guesses, type Weights } from './weights.js';

/** A position, with the points by which a player leads in it. */
export interface Reading<Name extends string> {
  readonly lead: number;
  readonly features: Weights<Name>;
}

/** A forecast, of the form `weighed(features, weights)`, of how a player's lead will grow. */
export interface Forecast<Name extends string> {
  readonly guesses: Guesses<Name>;
  /** Whether to read the position before an action. */
  isRead(action: BaseAction): boolean;
  readingOf(state: BaseState, player: string): Reading<Name>;
  readonly bot: Bot;
  readonly games: number;
}

interface Example<Name extends string> {
  readonly features: Weights<Name>;
  readonly growth: number;
}

/** Points count for so much less, for each reading that comes before they are won. */
const DISCOUNT = 0.96;

/** Each later reading has this share in the growth, where the guesses' forecast from it has the rest. */
const HINDSIGHT = 0.8;

/** The variance of the growth about its forecast, times the readings that share its luck. */
const NOISE = 3 * 8;

const SWEEPS = 200;

/** The examples of each game. */
function examplesOf<Name extends string>(arena: Arena, forecast: Forecast<Name>) {
  const { guesses, isRead, readingOf, bot, games } = forecast;
  const [random, weights] = [createRandom('forecast'), guessed(guesses)];
  return Array.from({ length: games }, (_, index): Example<Name>[] => {
    const states: BaseState[] = [];
    const seated = [bot, random.pick([bot, ...arena.rivals])] as const;
    const fixture = fixtureOf(arena, 'forecast', index);
    const { player } = bout(arena, fixture, seated, (state, action) => {
      if (isRead(action)) states.push(state);
    });
    const [last, ...earlier] = states.map((state) => readingOf(state, player)).reverse();
    if (!last) return [];
    let [next, growth] = [last, weighed(last.features, weights)];
    return earlier.map((reading) => {
      const later = HINDSIGHT * growth + (1 - HINDSIGHT) * weighed(next.features, weights);
      growth = next.lead - reading.lead + DISCOUNT * later;
      next = reading;
      return { features: reading.features, growth };
    });
  });
}

/** The weights that fit some examples by least squares, each held towards its guess. */
function fittedTo<Name extends string>(
  examples: readonly Example<Name>[],
  guesses: Guesses<Name>,
): Weights<Name> {
  const names = namesOf(guesses);
  const equations = names.map((name) => ({
    name,
    slopes: tableOf(guesses, (other) =>
      total(examples, ({ features }) => features[name] * features[other]),
    ),
    pull: total(examples, ({ features, growth }) => features[name] * growth),
  }));
  const weights: Record<Name, number> = { ...guessed(guesses) };
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { name, slopes, pull } of equations) {
      const { guess, spread } = guesses[name];
      const hold = NOISE / (spread * spread);
      const error = pull - weighed(slopes, weights) + hold * (guess - weights[name]);
      weights[name] += error / (slopes[name] + hold);
    }
  }
  return tableOf(guesses, (name) => rounded(weights[name]));
}

/**
 * Fits a forecast to the points that were won and lost after each position (λ-returns). Where dice
 * decide much, those say far more about a position than who won in the end.
 */
export const forecasted = <Name extends string>(arena: Arena, forecast: Forecast<Name>) =>
  fittedTo(examplesOf(arena, forecast).flat(), forecast.guesses);
