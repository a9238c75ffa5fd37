import type { Unit } from '../model/state.js';
import { best } from '../../../bots/scoring.js';
import { FAR, type Distances } from './distances.js';

/** For each man's id, how far each square is from where he should be. */
export type Orders = Map<string, Distances>;

/** Gives an order to the nearest man who has none, if one is within so many steps. */
export function send(
  orders: Orders,
  men: readonly Unit[],
  goal: Distances,
  within = FAR - 1,
): void {
  const free = men.filter(({ id }) => !orders.has(id));
  const nearest = best(free, ({ at }) => -goal(at), -within - 1);
  if (nearest) orders.set(nearest.id, goal);
}
