/* global document, CSS */
import { $ } from './dom.js';

const SHAPES = 'polygon, rect, circle, ellipse, path, polyline';

/** A piece or a cell in the picture. A piece that is off the board has none. */
export const drawn = ({ kind, id }) => $('board').querySelector(`[data-${kind}=${CSS.escape(id)}]`);

function addDot(name, { id, x, y }) {
  const svg = $('board').firstElementChild;
  const dot = svg.appendChild(document.createElementNS(svg.namespaceURI, 'circle'));
  const attributes = { class: `added ${name}`, 'data-point': id, cx: x, cy: y };
  for (const [key, value] of Object.entries(attributes)) dot.setAttribute(key, value);
}

/** Gives some places the class `name`, and takes it from all others. A cell gets an outline too. */
export function mark(name, places = []) {
  for (const added of $('board').querySelectorAll(`.added.${name}`)) added.remove();
  for (const marked of $('board').querySelectorAll(`.${name}`)) marked.classList.remove(name);
  for (const place of places) {
    if (place.kind === 'point') addDot(name, place);
    else drawn(place)?.classList.add(name);
    const shape = place.kind === 'cell' && drawn(place)?.querySelector(SHAPES);
    if (!shape) continue;
    shape.insertAdjacentElement('afterend', shape.cloneNode()).classList.add('added', name);
  }
}

/** Draws a seat's view, with what is in hand and what has just happened. The library escapes all text. */
export function draw({ render }, { view, promptFacts: { about } }, changes) {
  $('board').innerHTML = render?.(view) ?? 'This game has no picture. Give it a scene.';
  const pieces = about.pieces.map((id) => ({ kind: 'piece', id }));
  mark('in-hand', [...pieces, ...about.cells.map((id) => ({ kind: 'cell', id }))]);
  mark('moved', changes?.moved);
  mark('lost', changes?.lost);
}

/** The places under the pointer, from the top down: a piece, those under it, and then their cell. */
export function placesAt({ clientX, clientY }) {
  return document.elementsFromPoint(clientX, clientY).flatMap((shape) =>
    ['point', 'piece', 'cell'].flatMap((kind) => {
      const id = shape.closest(`[data-${kind}]`)?.dataset[kind];
      return id === undefined ? [] : { kind, id };
    }),
  );
}
