/**
 * A view in, an SVG string out. A picture shows only what its view knows.
 *
 * @module sandtable/render
 */

export { renderBattle } from './battle.js';
export { renderBorderRaiders } from './border-raiders.js';
export { renderFieldOfBattle } from './field-of-battle.js';
export { renderKriegspiel } from './kriegspiel.js';
export { renderArsouf } from './arsouf.js';
export { renderSiege } from './siege.js';
export { renderTournament } from './tournament.js';
export { renderObjectiveZones } from './objective-zones.js';
export { renderSeasonOfBattle } from './season-of-battle.js';
export { renderers } from './renderers.js';
export { locate, type Place } from './locate.js';
