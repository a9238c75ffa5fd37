import { nice, ticks as roundNumbers } from 'd3-array';
import { element, type Content, type Markup } from '../../render/svg.js';
import { range, type Format } from './figures.js';

/*
 * Each row of a chart is a strip of SVG measured in percentages, between two pieces of HTML. So a
 * chart stretches to any width, and its text keeps its size.
 */

/** A figure with its interval, if it has one. */
export interface Estimate {
  readonly label: string;
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
  /** Whether it stands clear of the dashed line: a solid dot or a hollow one. Unjudged, it is a stroke. */
  readonly isClear?: boolean;
  /** Whether its figure gets a star. */
  readonly isStarred?: boolean;
}

/** A share of a whole, from 0 to 1. */
export interface Bar {
  readonly label: string;
  readonly share: number;
  readonly note: string;
  readonly isFlagged?: boolean;
}

export interface Axis {
  readonly format: Format;
  readonly tick: Format;
  /** A dashed line. */
  readonly reference?: number;
  /** What the axis takes in, whatever the figures. */
  readonly spans?: readonly number[];
}

const NOISE = 1e-9;
const STEPS = 5;

/** Round numbers from below the least of some values to above the greatest. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = most - least > NOISE * Math.abs(most) ? 0 : Math.abs(most) / 10 || 1;
  return roundNumbers(...nice(least - margin, most + margin, STEPS), STEPS);
}

const across = (share: number): string => `${(100 * share).toFixed(2)}%`;

const upright = (x: string, kind: string): Markup =>
  element('line', { class: kind, x1: x, x2: x, y1: 0, y2: '100%' });

function row(label: string, marks: Content, note: string, kind?: string): Markup {
  return element(
    'div',
    { class: kind ? `row ${kind}` : 'row' },
    element('span', { class: 'label' }, label),
    element('svg', { 'aria-hidden': 'true' }, marks),
    element('span', { class: 'note' }, note),
  );
}

function chart(caption: string | null, ...rows: Content[]): Markup {
  return element('figure', {}, caption && element('figcaption', {}, caption), rows);
}

/** Dots with their intervals, on one axis. */
export function intervalChart(
  caption: string | null,
  estimates: readonly Estimate[],
  axis: Axis,
): Markup {
  const { format, reference, spans = [] } = axis;
  const values = estimates.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const ticks = ticksFor([...values, ...spans, ...(reference === undefined ? [] : [reference])]);
  const [start = 0, end = 1] = [ticks[0], ticks.at(-1)];
  const x = (value: number) => across((value - start) / (end - start));

  const rows = estimates.map(({ label, value, low, high, isClear, isStarred }) => {
    const isKnown = low !== null && high !== null;
    const marks = [
      ticks.map((tick) => upright(x(tick), 'grid')),
      reference === undefined ? null : upright(x(reference), 'reference'),
      isKnown
        ? element('line', { class: 'interval', x1: x(low), x2: x(high), y1: '50%', y2: '50%' })
        : null,
      isClear === undefined
        ? element('line', { class: 'interval', x1: x(value), x2: x(value), y1: '20%', y2: '80%' })
        : element('circle', {
            class: isClear ? 'clear' : 'unclear',
            cx: x(value),
            cy: '50%',
            r: 4.5,
          }),
    ];
    const interval = isKnown ? ` (${range(low, high, format)})` : '';
    return row(label, marks, `${isStarred ? '* ' : ''}${format(value)}${interval}`);
  });
  const labels = ticks.map((tick) => element('text', { x: x(tick), y: 13 }, axis.tick(tick)));
  return chart(caption, rows, row('', labels, '', 'axis'));
}

/** Bars whose full length is 100%. */
export function barChart(caption: string, bars: readonly Bar[]): Markup {
  const rows = bars.map(({ label, share, note, isFlagged }) => {
    const bar = (kind: string, length: number) =>
      element('rect', { class: kind, y: '20%', height: '60%', width: across(length) });
    return row(label, [bar('track', 1), bar('bar', share)], note, isFlagged ? 'flag' : undefined);
  });
  return chart(caption, rows);
}
