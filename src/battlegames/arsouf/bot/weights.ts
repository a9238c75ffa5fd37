import type { Player } from '../tables.js';
import tables from './weights.json' with { type: 'json' };

/** The figures by which one side judges. `fit/games/arsouf.ts` says what each means, and fits them. */
export type Weights = Readonly<typeof tables.crusaders>;

export type WeightsBySide = Readonly<Record<Player, Weights>>;

export const WEIGHTS: WeightsBySide = tables;
