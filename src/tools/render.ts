/**
 * A view in, an SVG string out. A picture shows only what its view knows. `startPicking` turns clicks on
 * it into an action.
 *
 * @module sandtable/render
 */

export { renderBattle } from '../battle/picture.js';
export { renderBorderRaiders } from '../battlegames/borderraiders/picture.js';
export { renderFieldOfBattle } from '../fieldofbattle/picture/picture.js';
export { renderKriegspiel } from '../kriegspiel/picture.js';
export { renderArsouf } from '../battlegames/arsouf/picture.js';
export { renderSiege } from '../battlegames/siege/picture.js';
export { renderTournament } from '../battlegames/tournament/picture.js';
export { renderObjectiveZones } from '../objectivezones/picture.js';
export { renderSeasonOfBattle } from '../fieldofbattle/season/picture.js';
export { renderers } from './renderers.js';
export { locate, startPicking } from './locate.js';
export * from '../render/index.js';
