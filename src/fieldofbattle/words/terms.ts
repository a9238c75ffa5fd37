import { capitalised } from '../../core/english.js';
import type { Point } from '../geometry/points.js';
import type { Card, Formation } from '../model/names.js';

const figure = (value: number): string => String(Math.round(value * 100) / 100);

/** `7.5"` */
export const inches = (value: number): string => `${figure(value)}"`;

/** `(36, 22.5)` */
export const place = ({ x, y }: Point): string => `(${figure(x)}, ${figure(y)})`;

/** A card by its printed name: `Move One Command`. */
export const cardName = (card: Card): string => card.split('-').map(capitalised).join(' ');

/** How a unit stands in each formation. */
export const STANCES: Readonly<Record<Formation, string>> = {
  line: 'in line',
  'attack-column': 'in attack column',
  'company-column': 'in company column',
  skirmish: 'in skirmish order',
  square: 'in square',
  mass: 'in mass',
  march: 'in column of march',
  dismounted: 'dismounted',
  limbered: 'limbered',
  unlimbered: 'unlimbered',
  'pike-forward': 'with its pikes forward',
  'shot-forward': 'with its shot forward',
  hedgehog: 'in a hedgehog',
};
