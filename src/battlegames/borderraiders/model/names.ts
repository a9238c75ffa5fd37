import * as c from '../../../core/codec/index.js';

export const PLAYERS = ['karl', 'conrad'] as const;

/** Karl the Black, who raids, or Duke Conrad, who defends. */
export type Player = (typeof PLAYERS)[number];

export const UNIT_TYPES = ['leader', 'knights', 'men-at-arms', 'archers'] as const;

/** §1 A kind of piece. The leaders are Karl and Conrad themselves. */
export type UnitType = (typeof UNIT_TYPES)[number];

export const ANIMAL_TYPES = ['flock', 'herd'] as const;

/** §3 The four things that Karl is after. */
export const PRIZES = ['fields', 'villages', 'flocks', 'herds'] as const;

export type Prize = (typeof PRIZES)[number];

/** The prize toward which an animal counts. */
export const PRIZE_OF = { flock: 'flocks', herd: 'herds' } as const;

export const TURN_PHASES = ['movement', 'combat'] as const;

/** §7 The men that it takes to drive one animal. */
export const HERDERS = 2;

export const player = c.oneOf('player', PLAYERS);
export const unitType = c.oneOf('unit type', UNIT_TYPES);
export const animalType = c.oneOf('animal', ANIMAL_TYPES);

export function opponentOf(side: Player): Player {
  return side === 'karl' ? 'conrad' : 'karl';
}
