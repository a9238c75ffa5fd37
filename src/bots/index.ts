/**
 * Computer players, and a way to let them play.
 *
 * @module sandtable/bots
 */

export type { Bot, GeneralBot, Situation } from './bot.js';
export { decisionSeeds } from './decision-seeds.js';
export { heuristic } from './heuristic.js';
export { playMatch } from './play-match.js';
export { random } from './random.js';
export type { Guide } from './search/guide.js';
export { createSearch, search, type SearchSettings } from './search/search.js';
