import { element, type Content } from './svg.js';

/** Each terrain has a mark as well as a colour, about the centre of its cell. */
const GROUND = {
  clear: { fill: '#f1edd8', mark: '' },
  hills: { fill: '#d9b980', mark: 'M-24 8q11-24 22 0M-4 2q13-26 28 6' },
  mountain: { fill: '#b99f7e', mark: 'M-25 12l15-26l9 14l7-10l17 22' },
  woods: { fill: '#93bd80', mark: 'M-25 8l7-18l7 18zM-7 14l7-20l7 20zM11 8l7-18l7 18z' },
  town: {
    fill: '#c4c2c0',
    mark: 'M-25 9v-10l7-7l7 7v10zM-7 14v-12l7-7l7 7v12zM11 9v-10l7-7l7 7v10z',
  },
  beach: { fill: '#f3dc8e', mark: 'M-18 0h3M-2-6h3M14 2h3M-10 12h3M6 14h3' },
  river: { fill: '#d3e7ea', mark: '' },
  sea: { fill: '#7db6e0', mark: 'M-20 0q5-7 10 0t10 0t10 0t10 0M-10 12q5-7 10 0t10 0' },
  marsh: {
    fill: '#b7cbb0',
    mark: 'M-20 8h14M-13 8v-10M-17 8l-3-7M-9 8l3-7M6 0h14M13 0v-10M9 0l-3-7M17 0l3-7',
  },
  road: { fill: '#e3cfa4', mark: '' },
  ice: { fill: '#f6fbff', mark: 'M-18 6l10-8l8 9l14-12' },
};

export type GroundKind = keyof typeof GROUND;

export const fillOf = (kind: GroundKind): string => GROUND[kind].fill;

export function markOf(kind: GroundKind): Content {
  const { mark } = GROUND[kind];
  return mark ? element('path', { d: mark, fill: 'none', stroke: '#000', opacity: 0.4 }) : null;
}
