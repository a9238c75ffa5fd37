import type { Point } from '../hex/pixels.js';

/** Attributes by name. One that is `undefined` is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Markup that is safe as it stands. A plain string is always text, and is escaped. */
export interface Markup {
  readonly markup: string;
}

/** What may be inside an element. `null` is nothing. */
export type Content = Markup | string | null | readonly Content[];

/** XML has no way to write control characters or half of a surrogate pair. */
const UNWRITABLE = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escape(text: string): string {
  return text
    .replace(UNWRITABLE, '\uFFFD')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const rounded = (value: number): string => String(Math.round(value * 100) / 100);

function written(content: Content): string {
  if (content === null) return '';
  if (typeof content === 'string') return escape(content);
  return 'markup' in content ? content.markup : content.map(written).join('');
}

/** An SVG element. Its attributes and any text among its children are escaped. */
export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const pairs = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escape(value)}"`;
  });
  return { markup: `<${name}${pairs.join('')}>${written(children)}</${name}>` };
}

export function points(corners: readonly Point[]): string {
  return corners.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
}

export function at({ x, y }: Point): string {
  return `translate(${rounded(x)} ${rounded(y)})`;
}

export function segment([from, to]: readonly [Point, Point], attributes: Attributes = {}): Markup {
  return element('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...attributes });
}

const MARGIN = 8;
const CAPTION_HEIGHT = 24;

/** A whole picture, just large enough for some points, under a caption. */
export function picture(caption: string, extent: readonly Point[], ...children: Content[]): string {
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point) =>
    extent.map((point) => point[axis]).reduce((a, b) => pick(a, b));
  const x = edge(Math.min, 'x') - MARGIN;
  const y = edge(Math.min, 'y') - MARGIN - CAPTION_HEIGHT;
  const width = edge(Math.max, 'x') + MARGIN - x;
  const height = edge(Math.max, 'y') + MARGIN - y;
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: [x, y, width, height].map(rounded).join(' '),
      width,
      height,
      role: 'img',
      'font-family': 'sans-serif',
      'text-anchor': 'middle',
    },
    element('title', {}, caption),
    element('rect', { x, y, width, height, fill: '#fff' }),
    element('text', { x: x + width / 2, y: y + CAPTION_HEIGHT - 2, 'font-size': 15 }, caption),
    children,
  ).markup;
}
