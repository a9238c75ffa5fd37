import { best } from '../../../bots/scoring.js';
import type { Unit } from '../model/state.js';
import { FAR, type Distances } from './distances.js';

/** For each man's id, how far each square is from where he should be. */
export type Goals = Map<string, Distances>;

/** Gives a goal to the nearest man who has none, if one is within so many steps. */
export function send(goals: Goals, men: readonly Unit[], goal: Distances, within = FAR - 1): void {
  const free = men.filter(({ id }) => !goals.has(id));
  const nearest = best(free, ({ at }) => -goal(at), -within - 1);
  if (nearest) goals.set(nearest.id, goal);
}
