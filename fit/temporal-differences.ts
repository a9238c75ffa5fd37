import { chanceAt } from '../src/bots/scoring.js';
import { required } from '../src/core/errors.js';
import type { Chronicle } from './chronicles.js';
import { namesOf, rounded, tableOf, type Guesses, type Weights } from './weights.js';

interface Example {
  /** The features that are not 0, by their places among the weights. */
  readonly places: Uint8Array;
  readonly values: Float64Array;
}

const ROUNDS = 120;

/** Stands in for the slope of the logistic function, so that one matrix serves all rounds. Above 1/8 the steps cannot diverge. */
const SLOPE = 0.14;

function forecastOf({ places, values }: Example, weights: Float64Array): number {
  let logOdds = 0;
  for (let at = 0; at < places.length; at++) {
    logOdds += (values[at] ?? 0) * (weights[places[at] ?? 0] ?? 0);
  }
  return chanceAt(logOdds);
}

/** Adds some multiple of an example's features to a row. */
function addTo(row: Float64Array, { places, values }: Example, times: number): void {
  for (let at = 0; at < places.length; at++) {
    const place = places[at] ?? 0;
    row[place] = (row[place] ?? 0) + times * (values[at] ?? 0);
  }
}

/** The inverse of the curvature of the loss, by Gauss-Jordan elimination. `holds` are its diagonal before any example. */
function inverseCurvature(examples: readonly Example[], holds: readonly number[]): Float64Array[] {
  const rows = holds.map((hold, place) => {
    const row = new Float64Array(2 * holds.length);
    [row[place], row[holds.length + place]] = [hold, 1];
    return row;
  });
  for (const example of examples) {
    example.places.forEach((place, at) => {
      addTo(required(rows[place]), example, SLOPE * (example.values[at] ?? 0));
    });
  }
  for (const [place, pivot] of rows.entries()) {
    const size = required(pivot[place]);
    pivot.set(pivot.map((value) => value / size));
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = required(row[place]);
      row.set(row.map((value, column) => value - factor * (pivot[column] ?? 0)));
    }
  }
  return rows.map((row) => row.slice(holds.length));
}

/**
 * Fits the log-odds of a win as a weighed sum of features, by temporal differences: each position learns
 * from the forecasts that follow it, which hold far less luck than the game's result. `lambda` is the
 * share of its target that comes from beyond the next position.
 */
export function forecast<Name extends string>(
  chronicles: readonly Chronicle<Name>[],
  guesses: Guesses<Name>,
  lambda: number,
): Weights<Name> {
  const names = namesOf(guesses);
  const placeOf = new Map<string, number>(names.map((name, place) => [name, place]));
  const exampleOf = (features: Partial<Weights<Name>>): Example => {
    const present = (Object.keys(features) as Name[]).filter((name) => features[name]);
    return {
      places: new Uint8Array(present.map((name) => required(placeOf.get(name), name))),
      values: new Float64Array(present.map((name) => features[name] ?? 0)),
    };
  };
  const games = chronicles.map(({ positions, score }) => {
    return { score, backwards: positions.map(exampleOf).reverse() };
  });
  const holds = names.map((name) => 1 / (guesses[name].spread * guesses[name].spread));
  const inverse = inverseCurvature(
    games.flatMap(({ backwards }) => backwards),
    holds,
  );

  const start = Float64Array.from(names, (name) => guesses[name].guess);
  let weights = start;
  for (let round = 0; round < ROUNDS; round++) {
    const pull = weights.map((weight, at) => required(holds[at]) * (required(start[at]) - weight));
    for (const { score, backwards } of games) {
      let target = score;
      for (const example of backwards) {
        const chance = forecastOf(example, weights);
        addTo(pull, example, target - chance);
        target = lambda * target + (1 - lambda) * chance;
      }
    }
    weights = weights.map((weight, place) =>
      required(inverse[place]).reduce((sum, entry, at) => sum + entry * (pull[at] ?? 0), weight),
    );
  }
  return tableOf(guesses, (name) => rounded(required(weights[names.indexOf(name)])));
}
