import * as c from '../../core/codec/index.js';
import { LIMITS } from '../../core/limits.js';

export const PLAYERS = ['attacker', 'defender'] as const;
export const player = c.oneOf('player', PLAYERS);
export type Player = c.TypeOf<typeof player>;

export const opponentOf = (side: Player): Player => (side === 'attacker' ? 'defender' : 'attacker');

export const CLASSES = ['A', 'B', 'C', 'D', 'E', 'F', 'stockade', 'fort'] as const;
export const zoneClass = c.oneOf('class', CLASSES);
/** Classes A to F, and the stockades and large forts of §A.32 and §A.36. */
export type ZoneClass = c.TypeOf<typeof zoneClass>;

export const GRADES = ['raw', 'trained', 'veteran', 'elite'] as const;
export const grade = c.oneOf('grade', GRADES);
/** A unit's grade for melee and morale. */
export type Grade = c.TypeOf<typeof grade>;

export const arm = c.oneOf('arm', ['infantry', 'cavalry', 'artillery']);
export type Arm = c.TypeOf<typeof arm>;

export const phase = c.oneOf('phase', [
  'charges',
  'movement',
  'initial-fire',
  'combat',
  'secondary-fire',
]);
export type Phase = c.TypeOf<typeof phase>;

export const station = c.oneOf('place', ['garrison', 'in-transit']);

/** Where a unit is. Troops that have fought their way into a zone are `in-transit` there. */
export const place = c.oneOf('place', ['outside', 'garrison', 'in-transit', 'eliminated']);

/** The name that stands for all ground that is in no zone. */
export const OUTSIDE = 'outside';

export const MOST_SECTORS = 24;

/** Sectors are numbered from 1. */
export const sector = c.integer(1, MOST_SECTORS);

export const castings = c.integer(1, 1000);

/** What a d10 shows, from 0 to 9. */
export const digit = c.integer(0, 9);

export const ids = c.array(c.text, 0, 4 * LIMITS.units);
