import { element, type Content, type Markup } from '../../render/svg.js';

/** Each player's colour. */
export type Colours = ReadonlyMap<string, string>;

/** A patch of colour, in a line of text. */
export const swatch = (colour: string, opacity = 1): Markup =>
  element('i', { class: 'swatch', style: `background: ${colour}; opacity: ${opacity}` });

/** Says what each colour stands for. */
export function key(entries: Iterable<readonly [meaning: string, colour: string]>): Markup {
  const items = Array.from(entries, ([meaning, colour]) =>
    element('span', {}, swatch(colour), meaning),
  );
  return element('div', { class: 'key' }, items);
}

/** A line on how to read something. */
export const note = (...content: Content[]): Markup => element('p', { class: 'note' }, content);

/** For the sections that explain a run. */
export const EXPLANATION_STYLE = `
h3 { margin: 1.2rem 0 .2rem; font-size: 1rem; break-after: avoid; }
.maps, .strip { display: grid; gap: .4rem 1rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr)); }
.strip { gap: .4rem; grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); }
.maps figure, .strip figure { margin: .3rem 0; font-size: 14px; }
.board, .plot { display: block; width: 100%; }
.ground { opacity: .85; filter: saturate(.6); }
.board circle, defs circle { stroke: none; }
.board text { fill: #fff; font-size: inherit; font-weight: 600; }
.board .amount { fill: #1c2128; stroke: #fff; stroke-width: 2px; paint-order: stroke; font-size: 12px; }
.plot .start { text-anchor: start; }
.plot .end { text-anchor: end; }
.plot .inside { fill: #fff; font-size: 11px; }
.key { display: flex; flex-wrap: wrap; gap: 0 .8rem; margin: .2rem 0; color: #505a66; font-size: 13px; }
.swatch, .meter, .meter i { display: inline-block; height: .8em; print-color-adjust: exact; }
.swatch { width: .8em; margin-right: .3em; }
.meter { width: 4em; margin-left: .5em; background: #eceff3; text-align: left; line-height: 0; }
.meter i { height: 100%; }
.units th, .units td { padding-inline: .4rem; }
.units td:has(.words), .units th:nth-last-child(-n + 2) { text-align: left; white-space: normal; }
.units td { white-space: nowrap; }
.words { font-size: 13px; }
.command { padding: .3rem .6rem; background: #f3f5f8; user-select: all; }`;
