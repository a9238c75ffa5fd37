import { element, type Content, type Markup } from '../../render/svg.js';
import type { Grid } from './grid.js';
import { EXPLANATION_STYLE } from './sides.js';

const STYLE = `
body { margin: 0 auto; padding: 1rem 1rem 3rem; max-width: 58rem; color: #1c2128; background: #fff;
  font: 15px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
h1 { margin: 1rem 0 .5rem; font-size: 1.7rem; }
h2 { margin: 2.2rem 0 .6rem; border-bottom: 1px solid #c9ced6; font-size: 1.2rem; break-after: avoid; }
pre, code { font: 13px/1.4 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
pre { margin: 0; }
dl { display: grid; grid-template-columns: fit-content(30%) minmax(0, 1fr); gap: .2rem 1rem; align-items: baseline; }
dt, figcaption, .note { color: #505a66; }
dd { margin: 0; }
.verdict { font-size: 1.15rem; line-height: 1.5; }
.verdict code { font-size: 1rem; }
.warning { padding: .5rem .8rem; border-left: 4px solid #a8410a; background: #fdf1e8; }
.scroll { margin: 1rem 0; overflow-x: auto; }
table { border-collapse: collapse; font-size: 14px; }
th, td { padding: .25rem .7rem; border-bottom: 1px solid #e2e5ea; text-align: left; vertical-align: top; }
th { border-color: #8b939e; vertical-align: bottom; }
.figure { text-align: right; }
td.figure { white-space: nowrap; }
figure { margin: 1rem 0; break-inside: avoid; }
figcaption { margin-bottom: .4rem; }
.row { display: grid; grid-template-columns: 28% minmax(0, 1fr) 23%; column-gap: 1.5rem; align-items: center; }
.label { min-width: 0; font-size: 14px; }
.note { font-size: 14px; }
.row svg { width: 100%; height: 26px; overflow: visible; }
.axis svg { height: 18px; }
.flag .label, .flag .note, strong.flag { color: #a8410a; font-weight: 600; }
text { fill: #505a66; font-size: 12px; text-anchor: middle; }
.grid { stroke: #e2e5ea; }
.reference { stroke: #1c2128; stroke-dasharray: 4 2.5; }
.interval, circle { stroke: #1d5c9b; stroke-width: 2; }
.clear, .bar { fill: #1d5c9b; }
.unclear { fill: #fff; }
.track { fill: #eceff3; }
.flag .track { fill: #fdf1e8; stroke: #a8410a; stroke-dasharray: 3 3; }
@media screen and (max-width: 44rem) {
  table { font-size: 12px; }
  th, td { padding: .25rem .2rem; }
  td.figure { white-space: normal; }
  .row { margin-top: .3rem; font-size: 14px; }
  .row { grid-template-columns: minmax(0, 1fr) auto; column-gap: .6rem; }
  .row svg { order: 1; grid-column: 1 / -1; width: auto; margin: 0 1rem; min-width: calc(100% - 2rem); }
}
@media print {
  body { max-width: none; padding: 0; font-size: 10pt; }
  table, .note { font-size: 8.5pt; }
  th, td { padding: .15rem .4rem; }
  tr { break-inside: avoid; }
  .row { grid-template-columns: 24% minmax(0, 1fr) 24%; }
  .scroll { overflow: visible; }
}`;

const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<style>${STYLE}${EXPLANATION_STYLE}</style>`;

/** A whole page that needs no other file. */
export function page(title: string, ...body: Content[]): string {
  const head = element('head', {}, { markup: HEAD }, element('title', {}, title));
  const main = element('body', {}, element('h1', {}, title), body);
  return `<!doctype html>\n${element('html', { lang: 'en' }, head, main).markup}\n`;
}

export function section(heading: string, ...content: Content[]): Markup {
  return element('section', {}, element('h2', {}, heading), content);
}

export const paragraph = (...content: Content[]): Markup => element('p', {}, content);

export const warning = (text: string): Markup => element('p', { class: 'warning' }, text);

/** A table whose first few columns are words, and the rest figures. */
export function table(
  head: readonly string[],
  rows: readonly (readonly Content[])[],
  words = 1,
): Markup {
  const line = (tag: string, cells: readonly Content[]) =>
    element(
      'tr',
      {},
      cells.map((cell, column) =>
        element(tag, { class: column < words ? undefined : 'figure' }, cell),
      ),
    );
  const body = rows.map((cells) => line('td', cells));
  const parts = [element('thead', {}, line('th', head)), element('tbody', {}, body)];
  return element('div', { class: 'scroll' }, element('table', {}, parts));
}

/** A table that the terminal shows too. */
export const gridTable = ({ head, rows, words }: Grid): Markup => table(head, rows, words);

/** The verdict, and below it whatever a reader must not miss. */
export function opening(verdict: string, alerts: readonly string[] = []): Content {
  const parts = verdict
    .split(/`(sandtable \w+)`/)
    .map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
  return [element('p', { class: 'verdict' }, parts), alerts.map(warning)];
}

/** Names with their values. One whose value is `null` is left out. */
export function facts(entries: readonly (readonly [name: string, value: Content])[]): Markup {
  const items = entries.map(([name, value]) =>
    value === null ? null : [element('dt', {}, name), element('dd', {}, value)],
  );
  return element('dl', {}, items);
}
