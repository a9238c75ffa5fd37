import { describeResult } from '../../core/engine/ending.js';
import { inWords, listed } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import { COLOURS } from '../../render/counter.js';
import { fillOf } from '../../render/ground.js';
import { squarePainter, type SquarePainter } from '../../render/square-map.js';
import { at, element, picture, segment, type Content, type Markup } from '../../render/svg.js';
import { boardOf, type Board } from './board.js';
import { lineFrom } from './lists.js';
import { TENTS, type Player } from './model/names.js';
import type { TournamentView } from './model/view.js';
import { knightName, NAMES, properName } from './naming.js';

type Unit = TournamentView['units'][number];

const LIVERIES: Readonly<Record<Player, string>> = {
  ...COLOURS,
  green: '#2c7a3f',
  yellow: '#a87b00',
};
const VACANT = '#999';
const MEADOW = '#c5d9b0';

/** Outlines about the centre of a square. */
const TENT = 'M-19 22v-18l19-20l19 20v18zM0 22v-16';
const PENNANT = 'M-14 22v-36l34 11l-34 11';
const HORSE = 'M-15 9q1-9 9-14l-7 2l-4-4l10-11l2-5l4 4q13 4 11 28z';
const SHIELD = 'M-13-17h22v12q0 10-11 15q-11-5-11-15z';

const lettering = (text: string, x: number, y: number, size: number, fill = '#fff'): Markup =>
  element('text', { x, y, 'font-size': size, 'font-weight': 'bold', fill }, text);

/** The tents and pennants, in their knights' colours, by cell. */
function campsOf(view: TournamentView, board: Board): Map<number, Content> {
  const marks = new Map<number, Content>();
  for (const number of TENTS) {
    const knight = [...view.units, ...view.eliminated].find(({ tent }) => tent === number);
    const paint = { fill: knight ? LIVERIES[knight.player] : VACANT, stroke: '#222' };
    const { tent, pennant } = board.camp(number);
    marks.set(tent, [element('path', { d: TENT, ...paint }), lettering(`${number}`, 0, 3, 12)]);
    marks.set(pennant, [
      element('path', { d: PENNANT, ...paint }),
      lettering(`${number}`, -6, 1, 11),
    ]);
  }
  return marks;
}

/** The barrier between the two lanes. It is down on the third day, and only its line shows. */
function barrier(view: TournamentView, board: Board, { centre }: SquarePainter): Markup {
  const { first, second, run } = board.tilt;
  const length = (run + 1) * board.stride(first.heading);
  const between = (a: number, b: number) => ({
    x: (centre(a).x + centre(b).x) / 2,
    y: (centre(a).y + centre(b).y) / 2,
  });
  const isDown = view.phase === 'opening-joust' || view.phase === 'melee';
  return segment(
    [between(first.start, second.start - length), between(first.start + length, second.start)],
    {
      'data-tilt': isDown ? 'down' : 'up',
      stroke: '#6b4a22',
      'stroke-width': isDown ? 1.5 : 6,
      'stroke-dasharray': isDown ? '4 6' : undefined,
      'stroke-linecap': 'round',
    },
  );
}

/** §6 A jouster's marker: its initial for its owner, and its back for all others. */
function markerOf(view: TournamentView, id: string): Content {
  const jouster = view.joust?.find(({ unit }) => unit === id);
  if (!jouster?.chosen) return null;
  return [
    element('circle', { cx: 18, cy: -18, r: 9, fill: '#fff', stroke: '#111' }),
    lettering(jouster.marker?.charAt(0).toUpperCase() ?? '?', 18, -14, 12, '#111'),
  ];
}

function piece(view: TournamentView, unit: Unit, transform: string): Markup {
  const { id, player, type, prowess } = unit;
  return element(
    'g',
    { 'data-piece': id, transform },
    element('title', {}, `${knightName(view, id)}: ${inWords(type)}, prowess ${prowess}`),
    element('rect', {
      x: -23,
      y: -24,
      width: 46,
      height: 47,
      rx: 6,
      fill: LIVERIES[player],
      stroke: '#111',
    }),
    element('path', { d: type === 'mounted' ? HORSE : SHIELD, fill: '#fff' }),
    lettering(`${prowess}`, 16, 8, 14),
    lettering(properName(id).slice(0, 8), 0, 19, 8),
    markerOf(view, id),
  );
}

function captionOf({ result, champion, turn, phase, toAct }: TournamentView): string {
  if (!result) return `Turn ${turn}, ${inWords(phase)}: ${listed(toAct)} to act`;
  return champion === null
    ? describeResult(result, NAMES)
    : `${properName(champion)} is champion for ${listed(result.winners)}`;
}

/** Draws a view of Tournament as SVG. A piece shows a horse or a shield, and the knight's prowess. */
export function renderTournament(given: TournamentView): string {
  const view = adopted(given);
  const board = boardOf(view);
  const { grid, tilt } = board;
  const painter = squarePainter(grid);
  const camps = campsOf(view, board);
  const lanes = new Set(
    [tilt.first, tilt.second].flatMap(({ start, heading }) => [
      start,
      ...lineFrom(board, start, heading, tilt.run + 1),
    ]),
  );
  const floorOf = (cell: number) =>
    board.contains(cell) ? fillOf(lanes.has(cell) ? 'road' : 'clear') : MEADOW;

  return picture(
    captionOf(view),
    painter.extent(),
    grid.cells.map((cell) => painter.square(cell, floorOf(cell), camps.get(cell))),
    barrier(view, board, painter),
    view.units.map((unit) => piece(view, unit, at(painter.centre(required(grid.find(unit.at)))))),
  );
}
