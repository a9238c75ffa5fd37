import type { Point } from '../hex/pixels.js';
import { natoSymbol, type NatoSymbol } from './nato.js';
import { at, element, type Content, type Markup } from './svg.js';

export const COLOURS = { red: '#b5342c', blue: '#24589e' } as const;

/** A square cardboard piece. */
export interface Counter {
  readonly id: string;
  /** The tooltip. */
  readonly title: string;
  readonly colour: string;
  /** Without one, the factors fill the counter. */
  readonly symbol: NatoSymbol | null;
  readonly factors: string;
  /** Drawn over the face, about its centre. */
  readonly badge?: Content;
}

/** A counter that an app can find by its `data-piece`. Each step of `height` in a stack shifts it. */
export function counter(
  { id, title, colour, symbol, factors, badge = null }: Counter,
  { x, y }: Point,
  height = 0,
): Markup {
  const lettering = symbol ? { y: 14, 'font-size': 10 } : { y: 7, 'font-size': 20 };
  return element(
    'g',
    { 'data-piece': id, transform: at({ x: x + 5 * height, y: y + 2 + 5 * height }) },
    element('title', {}, title),
    element('rect', { x: -18, y: -18, width: 36, height: 36, rx: 3, fill: colour, stroke: '#111' }),
    symbol && element('g', { transform: 'translate(0 -6)' }, natoSymbol(symbol)),
    element('text', { ...lettering, fill: '#fff', 'font-weight': 'bold' }, factors),
    badge,
  );
}
