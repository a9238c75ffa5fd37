import type { Knight } from '../model/state.js';
import type table from './weights.json';

/** What a knight weighs in the melee. The recipe in `fit/games` says what each means. */
export type Weights = Readonly<typeof table.heuristic>;

/** What a knight is worth to his team. One on foot with no prowess is worth 1. */
export function worthOf(weights: Weights, { prowess, mounted }: Knight): number {
  return 1 + weights.prowess * prowess + (mounted ? horseOf(weights, prowess) : 0);
}

const horseOf = (weights: Weights, prowess: number): number =>
  weights.horse + weights.horsemanship * prowess;

/** What a knight's team loses by a blow that strikes home: the horse, or else the man. */
export const stakeOf = (weights: Weights, knight: Knight): number =>
  knight.mounted ? horseOf(weights, knight.prowess) : worthOf(weights, knight);
