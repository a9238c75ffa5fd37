import { element, type Markup } from './svg.js';

/** The frame is 26 wide and 16 high, about the origin. */
const CROSS = 'M-13-8L13 8M-13 8L13-8';
const SLASH = 'M-13 8L13-8';
const TRACK = 'M-4.5-4.5h9a4.5 4.5 0 0 1 0 9h-9a4.5 4.5 0 0 1 0-9z';
const FLAG = 'M-13-3.5H13M-13 8v5';

const SYMBOLS = {
  headquarters: { lines: FLAG, hasDot: false },
  infantry: { lines: CROSS, hasDot: false },
  'mechanised-infantry': { lines: CROSS + TRACK, hasDot: false },
  reconnaissance: { lines: SLASH, hasDot: false },
  artillery: { lines: '', hasDot: true },
  'mechanised-artillery': { lines: TRACK, hasDot: true },
  armoured: { lines: TRACK, hasDot: false },
  airborne: { lines: `${CROSS}M-6 7q3-6 6 0q3-6 6 0`, hasDot: false },
  'air-assault': { lines: `${CROSS}M-4-7l4 4l4-4`, hasDot: false },
  amphibious: { lines: `${CROSS}M-13 0q2.2-4 4.3 0t4.3 0t4.3 0t4.3 0t4.3 0t4.3 0`, hasDot: false },
  mountaineer: { lines: `${CROSS}M-4 8l4-5l4 5z`, hasDot: false },
  'special-operations': {
    lines: 'M-9-5L9 5M-9 5L9-5M-9-5h4M-9-5l1.5 3.5M9-5h-4M9-5l-1.5 3.5',
    hasDot: false,
  },
  supply: { lines: 'M-13 4H13', hasDot: false },
};

export type NatoSymbol = keyof typeof SYMBOLS;

/** A unit symbol after NATO's APP-6, centred on the origin. */
export function natoSymbol(symbol: NatoSymbol): Markup {
  const { lines, hasDot } = SYMBOLS[symbol];
  return element(
    'g',
    { stroke: '#111', 'stroke-width': 1.2, fill: 'none' },
    element('rect', { x: -13, y: -8, width: 26, height: 16, fill: '#fff' }),
    lines ? element('path', { d: lines }) : null,
    hasDot ? element('circle', { r: 2, fill: '#111' }) : null,
  );
}
