import type { Point } from '../../hex/pixels.js';
import { at, element, type Markup } from '../svg.js';

/** A sign, about the origin, and what it means. */
export type KeyEntry = readonly [sign: Markup, meaning: string];

const LINE = 18;

/** A patch of colour. */
export const swatch = (fill: string): Markup =>
  element('rect', { x: -6, y: -6, width: 12, height: 12, fill, stroke: '#8d8872' });

/** A map's key, in lines of some width below a corner, and the foot of the last line. */
export function drawKey(entries: readonly KeyEntry[], corner: Point, width: number) {
  let [x, y] = [0, LINE];
  const markup = entries.map(([sign, meaning]) => {
    const length = 32 + 6.5 * meaning.length;
    if (x > 0 && x + length > width) [x, y] = [0, y + LINE];
    const transform = at({ x: corner.x + x + 8, y: corner.y + y });
    x += length;
    const text = element('text', { x: 11, y: 4, 'font-size': 11, 'text-anchor': 'start' }, meaning);
    return element('g', { transform }, sign, text);
  });
  return { markup, foot: { x: corner.x, y: corner.y + y + LINE / 2 } };
}
