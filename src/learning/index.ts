/**
 * Any game as numbers, for training a network: observations of a fixed shape, and a fixed space of picks.
 *
 * @module sandtable/learning
 */

export { encodingOf, type Encoding } from './encoding.js';
export { startEpisode, type Episode } from './episode.js';
export type { Picking } from './picking.js';
export { policyBot, type Policy } from './policy-bot.js';
export type { EpisodeSettings } from './settings.js';
export type { EncodingSpec, ObservationPart, Sparse } from './spec.js';
