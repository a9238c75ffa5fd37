/* What `sandtable/bots` has that knows no game. */

export type { AsyncBot, Bot, GeneralBot, Guide, Planning, SecondLook, Situation } from './bot.js';
export { decisionSeeds } from './decision-seeds.js';
export { heuristicOf } from './heuristic.js';
/** The parts of a heuristic and of an evaluation: best choices, sums and marching costs. */
export * as scoring from './namespace.js';
export { playMatch, playMatchAsync, type MatchSettings } from './play-match.js';
export { random } from './random.js';
export { byMetrics, isSettingUp, searching } from './search/guiding.js';
export type { SearchSettings } from './search/settings.js';
