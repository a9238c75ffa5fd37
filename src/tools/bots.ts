/**
 * Computer players, and a way to let them play.
 *
 * @module sandtable/bots
 */

export * from '../bots/index.js';
export type { ProbeName } from '../bots/probes/habits.js';
export { createSearch, heuristic, probes, search } from './general-bots.js';
