import { required } from '../../core/errors.js';
import type { Point } from '../../core/plane.js';
import { element, type Content, type Markup } from '../../render/svg.js';
import type { Explanation, Heat, HeatMap } from '../explain/explanation.js';
import { LAYERS, type Layer } from '../explain/story.js';
import { hottest } from '../explain/words.js';
import type { Backdrop } from './board.js';
import { exact, figure } from './figures.js';
import { paragraph, section } from './page.js';
import { note, swatch, type Colours } from './sides.js';

const MEANINGS: Readonly<Record<Layer, string>> = {
  stands: 'Standing: pieces there at any one time, on average',
  fights: 'Fighting: times in a game that a piece attacks from there, or is attacked there',
  dies: 'Dying: pieces lost there in a game',
};

/** Each shade's opacity, and its least heat as a share of the hottest. A place with less is left bare. */
const SHADES = [0.9, 0.68, 0.47, 0.29, 0.13];
const FLOORS = [0.7, 0.4, 0.2, 0.08, 0.025];

/** One crowded cell, such as a camp, would wash out the rest, so the scale goes by the few hottest. */
function scaleOf(heats: readonly Heat[]): number[] {
  const amounts = heats.flatMap((heat) => Object.values(heat)).sort((a, b) => b - a);
  const rank = Math.floor(amounts.length / 50);
  return FLOORS.map((share) => Number((share * (amounts[rank] ?? 0)).toPrecision(1)));
}

/** `place` is for a shade so dark that it hides the board's own lettering. */
function label({ x, y }: Point, place: string, amount: number): Content {
  const size = Math.min(9, 85 / place.length).toFixed(1);
  return [
    element('text', { class: 'amount', x, y: y - 9, style: `font-size: ${size}px` }, place),
    element('text', { class: 'amount', x, y: y + 8 }, figure(amount)),
  ];
}

function shading(backdrop: Backdrop, heat: Heat, floors: readonly number[]): Content {
  const { table } = backdrop.board;
  return Object.entries(heat).map(([place, amount]) => {
    const [middle, shade] = [backdrop.middleOf(place), floors.findIndex((low) => amount >= low)];
    if (!middle) return null;
    const title = element('title', {}, table ? figure(amount) : `${place}: ${figure(amount)}`);
    return [
      shade < 0 ? null : backdrop.cell(middle, { 'fill-opacity': SHADES[shade] }, title),
      backdrop.isRoomy ? label(middle, shade === 0 || shade === 1 ? place : '', amount) : null,
    ];
  });
}

function legend(floors: readonly number[], colour: string): Markup {
  const steps = floors.map((low, shade) =>
    element('span', {}, swatch(colour, SHADES[shade]), `${exact(low)}+`),
  );
  return element('div', { class: 'key' }, steps.toReversed());
}

function layerOf(
  layer: Layer,
  { sides, surface }: HeatMap,
  backdrop: Backdrop,
  marks: readonly string[],
  colours: Colours,
): Content {
  const floors = scaleOf(sides.map((side) => side[layer]));
  if (floors[0] === 0) return null;
  const maps = sides.map(({ id, [layer]: heat }) => {
    const [colour, title] = [required(colours.get(id)), `${id}. ${MEANINGS[layer]}`];
    const worst = surface === 'cells' && !backdrop.isRoomy ? hottest(heat, 3).join(', ') : '';
    return element(
      'figure',
      {},
      element('figcaption', {}, element('b', {}, id), worst && `: most in ${worst}`),
      backdrop.picture(
        title,
        element('g', { fill: colour }, shading(backdrop, heat, floors)),
        backdrop.stars(marks),
      ),
      legend(floors, colour),
    );
  });
  return [element('h3', {}, MEANINGS[layer]), element('div', { class: 'maps' }, maps)];
}

function notesOn({ isTerrainVaried, marks }: Explanation, { board }: Backdrop): string {
  const marked = board.cells.filter(({ id }) => marks.includes(id));
  const meanings = new Set(marked.flatMap(({ mark }) => mark?.split(':')[0] ?? []));
  return [
    meanings.size > 0 ? `Stars show the marked cells (${[...meanings].join(', ')}).` : '',
    board.table ? 'The table is cut into squares, and a piece counts in one of them.' : '',
    isTerrainVaried ? 'The terrain differs from game to game, and that of one game is drawn.' : '',
  ]
    .join(' ')
    .trim();
}

/** Heat maps of where each side stands, fights and dies. */
export function heatSection(
  explanation: Explanation,
  backdrops: readonly Backdrop[],
  colours: Colours,
): Content {
  const parts = explanation.maps.map((map) => {
    const backdrop = map.board === null ? undefined : backdrops[map.board];
    if (!backdrop) return paragraph('None of the games below could be drawn on this board.');
    const notes = notesOn(explanation, backdrop);
    const layers = LAYERS.map((layer) => layerOf(layer, map, backdrop, explanation.marks, colours));
    return [notes === '' ? null : note(notes), layers];
  });
  const none = paragraph('No piece stood on the board.');
  return section('Where each side stands, fights and dies', parts.length > 0 ? parts : none);
}
