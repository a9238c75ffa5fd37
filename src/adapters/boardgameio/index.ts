/**
 * Any ruleset as a boardgame.io game. Nothing here imports boardgame.io, and all of it loads in a
 * browser.
 *
 * @module sandtable/boardgameio
 */

export { createGame } from './game.js';
export { guardServer } from './guard.js';
export type { BoardgameIoGame, GameOver, GameSettings, SeatView, SetupData } from './shapes.js';
