import type { Point } from '../hex/pixels.js';
import { at, element, type Attributes, type Content, type Markup } from './svg.js';

/** The form of a cell, about its centre. */
export interface Shape {
  readonly element: 'polygon' | 'rect' | 'circle';
  readonly outline: Attributes;
  /** Where its label goes, and how large. */
  readonly label: Attributes;
}

/** A labelled cell, which an app can find by its `data-cell`. Decoration is about its centre. */
export function tile(
  shape: Shape,
  id: string,
  centre: Point,
  fill: string,
  decoration: Content,
): Markup {
  return element(
    'g',
    { 'data-cell': id, transform: at(centre) },
    element(shape.element, { ...shape.outline, fill, stroke: '#8d8872', 'stroke-width': 0.8 }),
    decoration,
    element('text', { ...shape.label, fill: '#4a4738' }, id),
  );
}
