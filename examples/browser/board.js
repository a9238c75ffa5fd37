/* global document */
import { renderers } from 'sandtable/render';
import { $ } from './dom.js';

const KINDS = ['point', 'piece', 'cell'];
const SHAPES = 'polygon, rect, circle, ellipse, path, polyline';

/** One name for a place. A unit and a hex may have the same id. */
export const keyOf = ({ kind, id }) => `${kind} ${id}`;

const placeOf = (element) => {
  const kind = KINDS.find((name) => name in element.dataset);
  return { kind, id: element.dataset[kind] };
};

/** Draws a view, and gives its pieces and cells by their keys. The library escapes all text in the SVG. */
export function draw(ruleset, view) {
  $('board').innerHTML = renderers[ruleset.id](view);
  const elements = [...$('board').querySelectorAll('[data-piece], [data-cell]')];
  return new Map(elements.map((element) => [keyOf(placeOf(element)), element]));
}

function addDot({ id, x, y }) {
  const svg = $('board').firstElementChild;
  const dot = document.createElementNS(svg.namespaceURI, 'circle');
  for (const [name, value] of Object.entries({ 'data-point': id, cx: x, cy: y, r: 6 })) {
    dot.setAttribute(name, value);
  }
  return svg.appendChild(dot);
}

/** Marks the places that can be clicked and those that have been, in place of the last marks. */
export function mark(drawn, usable, picked) {
  for (const added of $('board').querySelectorAll('[data-point], .outline')) added.remove();
  for (const element of drawn.values()) element.removeAttribute('class');
  for (const [name, places] of Object.entries({ usable, picked })) {
    for (const place of places) {
      const element = place.kind === 'point' ? addDot(place) : drawn.get(keyOf(place));
      element?.classList.add(name);
      const shape = place.kind === 'cell' && element?.querySelector(SHAPES);
      if (!shape) continue;
      const outline = shape.cloneNode();
      outline.classList.add('outline');
      shape.after(outline);
    }
  }
}

/** The places under the pointer, from the top down: a piece, those under it, and then their cell. */
export function placesAt({ clientX, clientY }) {
  const found = document.elementsFromPoint(clientX, clientY).flatMap((shape) => {
    return KINDS.flatMap((kind) => shape.closest(`[data-${kind}]`) ?? []);
  });
  return [...new Set(found)].map(placeOf);
}
