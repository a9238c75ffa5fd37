import { drawingCodec } from '../../../core/drawing.js';

/** What each sign of a drawing stands for. A flock or a herd is drawn on its own pasture. */
const SIGNS = {
  '.': 'open',
  '^': 'hill',
  '~': 'river',
  '=': 'bridge',
  ':': 'ford',
  '*': 'forest',
  '%': 'swamp',
  f: 'field',
  v: 'village',
  s: 'flock',
  h: 'herd',
  c: 'castle',
  t: 'town',
  g: 'castle-grimmigen',
} as const;

/** What a space of the board is. */
export type Terrain = (typeof SIGNS)[keyof typeof SIGNS];

/** Put before a sign, it marks a space beyond the border. */
const GRIMMIGEN = '+';

const TERRAINS = new Map<string, Terrain>(Object.entries(SIGNS));

export function terrainOf(sign: string): Terrain | undefined {
  return TERRAINS.get(sign.startsWith(GRIMMIGEN) ? sign.slice(1) : sign);
}

export function isInGrimmigen(sign: string): boolean {
  return sign.startsWith(GRIMMIGEN) || terrainOf(sign) === 'castle-grimmigen';
}

export const boardCodec = drawingCodec({
  knows: (sign) => terrainOf(sign) !== undefined,
  summary: [...TERRAINS]
    .map(([sign, terrain]) => `${sign.toUpperCase()} ${terrain}`)
    .concat(`and ${GRIMMIGEN} before a sign for a space in Grimmigen`)
    .join(', '),
});
