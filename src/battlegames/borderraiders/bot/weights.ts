import type table from './weights.json';

/** What each side cares for. `fit/games/border-raiders.ts` explains each weight. */
export type Weights = Readonly<typeof table>;

/** The weights that both sides have. */
export type Temper = Pick<Weights['karl'], keyof Weights['karl'] & keyof Weights['conrad']>;
