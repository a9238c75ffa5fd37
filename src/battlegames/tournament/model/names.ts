import * as c from '../../../core/codec/index.js';

/** Clockwise round the board. A game for two has the first two. */
export const PLAYERS = ['red', 'blue', 'green', 'yellow'] as const;

/** §6 In the order in which they hit. */
export const MARKERS = ['helm', 'body', 'sweep'] as const;

/** The first day, the second, the two parts of the third, and what may follow them. */
export const PHASES = ['challenge', 'knock-out', 'opening-joust', 'melee', 'courtesy'] as const;

/** §8 The four kinds of attack, each named attacker first. */
export const COMBATS = [
  'rider-on-rider',
  'rider-on-foot',
  'foot-on-rider',
  'foot-on-foot',
] as const;

/** The tents are numbered clockwise, and the first four stand on one side of the board. */
export const TENTS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** The most knights that a position may have. */
export const MOST_KNIGHTS = 100;

/** One of Tournament's players. */
export type Player = (typeof PLAYERS)[number];
/** A target marker. */
export type Marker = (typeof MARKERS)[number];
export type Phase = (typeof PHASES)[number];
export type Combat = (typeof COMBATS)[number];

export const player = c.oneOf('player', PLAYERS);
export const marker = c.oneOf('target marker', MARKERS);
export const phase = c.oneOf('phase', PHASES);
export const combat = c.oneOf('kind of attack', COMBATS);
export const unitType = c.oneOf('unit type', ['mounted', 'on-foot']);
export const tent = c.integer(1, TENTS.length);
export const prowess = c.integer(0, 100);

/** The tent that faces a tent across the lists. */
export const tentOpposite = (number: number): number => TENTS.length + 1 - number;

export const isOnFirstSide = (number: number): boolean => number <= TENTS.length / 2;
