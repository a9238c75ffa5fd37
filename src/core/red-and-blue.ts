import * as c from './codec/index.js';

/** The players of a game whose book does not name its two sides. */
export const PLAYERS = ['red', 'blue'] as const;

export type Player = (typeof PLAYERS)[number];

export const player = c.oneOf('player', PLAYERS);

export const opponentOf = (side: Player): Player => (side === 'red' ? 'blue' : 'red');
