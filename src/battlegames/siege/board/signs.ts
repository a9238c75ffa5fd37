import { drawingCodec } from '../../../core/drawing.js';
import { required } from '../../../core/errors.js';
import type { Heading } from '../../../core/grid.js';

const TERRAINS = {
  '.': 'field',
  e: 'entrance',
  '~': 'moat',
  t: 'tower',
  l: 'ladder',
  r: 'ram',
  c: 'catapult',
  w: 'wall',
  g: 'gate',
  o: 'bailey',
  i: 'inner-bailey',
  d: 'donjon',
} as const;

/** What a square shows. A `ladder` is a scaling ladder, outside the walls. */
export type Terrain = (typeof TERRAINS)[keyof typeof TERRAINS];

/** Only the castle's own squares are listed. All outside it is on level 0. */
const LEVELS: Partial<Record<Terrain, number>> = {
  bailey: 0,
  'inner-bailey': 0,
  wall: 1,
  gate: 1,
  donjon: 2,
};

const ARROWS: Partial<Record<string, Heading>> = {
  '^': 'north',
  '>': 'east',
  v: 'south',
  '<': 'west',
};

const SIGN = /^(?:[.e~tlrc]|(?:[oid]|[wg](\d{1,2}))([\^>v<])?)$/;

/** One square of a drawing. */
export interface Square {
  readonly terrain: Terrain;
  readonly isInside: boolean;
  /** A gate's square is the wall above it. */
  readonly isWall: boolean;
  readonly level: number;
  /** §6 The defensive value of a wall or a gate. */
  readonly value: number;
  /** The way to the higher square that a ladder leads to. */
  readonly ladder: Heading | null;
}

/** The meaning of a sign that `boardCodec` has accepted. */
export function readSign(sign: string): Square {
  const [, value, arrow = ''] = required(SIGN.exec(sign), 'a known sign');
  const terrain = TERRAINS[sign.charAt(0) as keyof typeof TERRAINS];
  return {
    terrain,
    isInside: terrain in LEVELS,
    isWall: value !== undefined,
    level: LEVELS[terrain] ?? 0,
    value: Number(value ?? 0),
    ladder: ARROWS[arrow] ?? null,
  };
}

export const boardCodec = drawingCodec({
  knows: (sign) => SIGN.test(sign),
  summary:
    '. field, E entrance, ~ moat, T tower, L scaling ladder, R ram, C catapult, W4 wall of value 4, ' +
    'G4 gate of value 4, o bailey, i inner bailey, D donjon, and ^ v < > after a sign of the castle ' +
    'for a ladder',
});
