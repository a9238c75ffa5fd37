import type { Signs } from './forecast.js';
import type table from './weights.json';

/** What the bot's choices turn on. The recipe in `fit/games` says what each means. */
export interface Weights extends Readonly<typeof table.heuristic> {
  /** For one turn to come, for two, for three, and for more. */
  readonly forecasts: readonly Signs[];
}

export function weightsOf({
  heuristic,
  oneTurn,
  twoTurns,
  threeTurns,
  moreTurns,
}: typeof table): Weights {
  return { ...heuristic, forecasts: [oneTurn, twoTurns, threeTurns, moreTurns] };
}
