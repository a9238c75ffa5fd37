import type table from './weights.json';

/** What each side's heuristic cares for. `fit/games/border-raiders.ts` explains each weight. */
export type Weights = Readonly<Pick<typeof table, 'karl' | 'conrad'>>;

/** The weights that both sides have. */
export type Temper = Pick<Weights['karl'], keyof Weights['karl'] & keyof Weights['conrad']>;

/** What each feature of a position adds to the log-odds of Karl's winning. */
export type Forecast = Readonly<typeof table.forecast>;
