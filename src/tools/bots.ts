/**
 * Computer players, and a way to let them play.
 *
 * @module sandtable/bots
 */

export * from '../bots/index.js';
export { createSearch, heuristic, search } from './general-bots.js';
