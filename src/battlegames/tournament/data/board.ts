import type { Drawing } from '../../../core/drawing.js';

/**
 * Reconstructed. `.` is a square of the lists, `=` one that is also beside the tilt, and `-` is
 * outside them. `t1` to `t8` are the tents, and `p1` to `p8` their knights' small pennants.
 */
export const BOARD: Drawing = [
  '-  p1 t1 p2 t2 p3 t3 p4 t4 -',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '=  =  =  =  =  =  =  =  =  =',
  '=  =  =  =  =  =  =  =  =  =',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '.  .  .  .  .  .  .  .  .  .',
  '-  t8 p8 t7 p7 t6 p6 t5 p5 -',
];

/** The knights of tents 1 to 8. The book names only Flanders and Scotland, who face each other. */
export const KNIGHTS: readonly string[] = [
  'flanders',
  'france',
  'castile',
  'bohemia',
  'hungary',
  'portugal',
  'england',
  'scotland',
];
