import type { Bot } from '../src/bots/bot.js';
import { standing, total, weighed } from '../src/bots/scoring.js';
import { createRandom } from '../src/core/random.js';
import type { BaseState } from '../src/core/ruleset.js';
import { bout, fixtureOf, type Arena } from './arena.js';
import { guessed, namesOf, rounded, tableOf, type Guesses, type Weights } from './weights.js';

/** An evaluation of the form `standing(weighed(features, weights), clearLead)`. */
export interface Regression<Name extends string> {
  readonly guesses: Guesses<Name>;
  readonly clearLead: number;
  /** `null` for a position that the search never judges. */
  featuresOf(state: BaseState, player: string): Weights<Name> | null;
  /** Each game is one of these against another, or now and then against a rival. */
  readonly bots: readonly Bot[];
  readonly games: number;
}

interface Example<Name extends string> {
  readonly features: Weights<Name>;
  readonly score: number;
}

const POSITIONS_A_GAME = 8;

/** The variance of a game's score about its forecast, times the positions that share that score. */
const NOISE = 0.2 * (POSITIONS_A_GAME / 2);

const SWEEPS = 200;

function examplesOf<Name extends string>(
  arena: Arena,
  regression: Regression<Name>,
): Example<Name>[] {
  const { bots, games, featuresOf } = regression;
  const random = createRandom('regression');
  return Array.from({ length: games }).flatMap((_, index) => {
    const isRival = arena.rivals.length > 0 && random.fraction() < 0.2;
    const seated = [random.pick(bots), random.pick(isRival ? arena.rivals : bots)] as const;
    const states: BaseState[] = [];
    const fixture = fixtureOf(arena, 'regression', index);
    const { player, score } = bout(arena, fixture, seated, (state) => states.push(state));
    const examples: Example<Name>[] = [];
    for (const state of random.shuffled(states)) {
      const features = featuresOf(state, player);
      if (features && examples.push({ features, score }) === POSITIONS_A_GAME) break;
    }
    return examples;
  });
}

/**
 * Fits an evaluation to the results of games, by least squares. Each weight is held towards its guess,
 * so that it moves only as far as the games give reason to.
 */
export function regressed<Name extends string>(
  arena: Arena,
  regression: Regression<Name>,
): Weights<Name> {
  const { guesses, clearLead } = regression;
  const examples = examplesOf(arena, regression);
  const weights: Record<Name, number> = { ...guessed(guesses) };

  /** One Gauss-Newton step, for one weight. */
  function improved(name: Name): number {
    const { guess, spread, least = -Infinity } = guesses[name];
    const terms = examples.map(({ features, score }) => {
      const lead = weighed(features, weights);
      const width = clearLead + Math.abs(lead);
      const slope = (features[name] * clearLead) / (2 * width * width);
      return { slope, error: score - standing(lead, clearLead) };
    });
    const hold = NOISE / (spread * spread);
    const pull = total(terms, ({ slope, error }) => slope * error) + hold * (guess - weights[name]);
    return Math.max(
      least,
      weights[name] + pull / (total(terms, ({ slope }) => slope * slope) + hold),
    );
  }

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of namesOf(guesses)) weights[name] = improved(name);
  }
  return tableOf(guesses, (name) => rounded(weights[name]));
}
