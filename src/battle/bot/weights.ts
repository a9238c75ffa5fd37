import table from './weights.json' with { type: 'json' };

/** What the bots care about, and how much. `fit/games/battle.ts` says what each weight means. */
export type Weights = Readonly<typeof table.heuristic>;

/** As `npm run fit -- battle` gives them. */
export const WEIGHTS: Weights = table.heuristic;
