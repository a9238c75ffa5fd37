/**
 * Computer players, and a way to let them play.
 *
 * @module sandtable/bots
 */

export type { Bot, GeneralBot, Situation } from '../bots/bot.js';
export { decisionSeeds } from '../bots/decision-seeds.js';
export { heuristic } from '../bots/heuristic.js';
export { playMatch } from '../bots/play-match.js';
export { random } from '../bots/random.js';
export type { Guide } from '../bots/search/guide.js';
export { createSearch, search, type SearchSettings } from '../bots/search/search.js';
