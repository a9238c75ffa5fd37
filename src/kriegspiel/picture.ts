import { describeResult } from '../core/engine/ending.js';
import { capitalised } from '../core/english.js';
import { required } from '../core/errors.js';
import { entriesInOrder } from '../core/key-order.js';
import { adopted } from '../core/ownership.js';
import type { Hexside } from '../hex/hexsides.js';
import type { Point } from '../hex/pixels.js';
import { boardOf, type Board } from './map/board.js';
import { PLAYERS, type UnitType } from './model/names.js';
import type { OffBoardUnit, Pool, Unit } from './model/pieces.js';
import type { KriegspielView } from './model/state.js';
import { factorsOf, numberOf, titleOf } from './naming.js';
import { COLOURS, counter, type Counter } from '../render/counter.js';
import type { GroundKind } from '../render/ground.js';
import { hexPainter, type HexPainter } from '../render/hex-map.js';
import type { NatoSymbol } from '../render/nato.js';
import { at, element, picture, segment, type Attributes, type Markup } from '../render/svg.js';

interface Canvas {
  readonly view: KriegspielView;
  readonly board: Board;
  readonly painter: HexPainter;
}

const centreOf = ({ board, painter }: Canvas, hex: string) =>
  painter.centre(required(board.find(hex)));

function kindOf({ terrain, surface }: Board, cell: number): GroundKind {
  if (surface[cell] !== terrain[cell]) return 'ice';
  return terrain[cell] === 'city' ? 'town' : (terrain[cell] ?? 'clear');
}

function hexes({ board, painter }: Canvas): Markup[] {
  return board.cells.map((cell) => painter.hex(cell, kindOf(board, cell)));
}

function lines({ board, painter }: Canvas): Markup {
  const crossing = (sides: readonly Hexside[], style: Attributes) =>
    element(
      'g',
      { 'stroke-linecap': 'round', ...style },
      sides.map(([a, b]) => segment([painter.centre(a), painter.centre(b)])),
    );
  return element(
    'g',
    { 'pointer-events': 'none' },
    crossing(board.riverSides, { stroke: '#58a6dc', 'stroke-width': 6, opacity: 0.7 }),
    crossing(board.roadSides, { stroke: '#5b4226', 'stroke-width': 2.5, opacity: 0.8 }),
    PLAYERS.map((player) =>
      element(
        'g',
        { stroke: COLOURS[player], 'stroke-width': 3 },
        painter.border(board.homeland[player]).map((side) => painter.side(side)),
      ),
    ),
  );
}

const massings = ({ pending }: KriegspielView) =>
  pending.filter((frame) => frame.kind === 'massing');

/** Capitals, installations and strikes, each as a word at the foot of its hex. */
function signs(canvas: Canvas): Markup[] {
  const { view, board } = canvas;
  const suspected = view.pending.flatMap((frame) => {
    if (frame.kind === 'strike') return frame.marked;
    return frame.kind === 'open-strike' ? (frame.target ?? []) : [];
  });
  const all = [
    ...PLAYERS.flatMap((player) => [
      ...board.capitals[player].cells.map((cell) => ({
        hex: board.label(cell),
        word: 'capital',
        fill: COLOURS[player],
      })),
      ...entriesInOrder(view.factions[player].sites, ['camp', 'rocket', 'icbm']).flatMap(
        ([word, hex]) => (hex ? { hex, word, fill: COLOURS[player] } : []),
      ),
    ]),
    ...view.depots.flatMap(({ player, hexes: [hex = ''], isWorking }) =>
      isWorking ? { hex, word: 'supply', fill: COLOURS[player] } : [],
    ),
    ...suspected.map((hex) => ({ hex, word: 'target?', fill: '#c56a00' })),
    ...massings(view).map(({ target }) => ({ hex: target, word: 'target', fill: '#c56a00' })),
    ...view.strikes.map(({ hex }) => ({ hex, word: 'struck', fill: '#c56a00' })),
  ];
  return [...new Map(all.map((sign) => [sign.hex, sign])).values()].map(({ hex, word, fill }) =>
    element(
      'g',
      { transform: at(centreOf(canvas, hex)), 'pointer-events': 'none' },
      element('rect', { x: -18, y: 20.5, width: 36, height: 9, fill }),
      element('text', { y: 27.5, 'font-size': 7.5, fill: '#fff' }, word.toUpperCase()),
    ),
  );
}

function symbolOf(type: UnitType): NatoSymbol {
  if (type === 'combined-arms') return 'mechanised-infantry';
  return type === 'field-artillery' ? 'artillery' : type;
}

function faceOf(
  view: KriegspielView,
  unit: Unit | OffBoardUnit,
  ...notes: (string | false)[]
): Counter {
  const { id, player, type, corps, reduced } = unit;
  const title = [
    `${capitalised(player)}'s ${titleOf(view, unit, true)}`,
    corps !== '-' && `of ${corps} corps`,
    reduced && 'at half strength',
    ...notes,
  ];
  return {
    id,
    title: title.filter(Boolean).join(', '),
    colour: COLOURS[player],
    symbol: symbolOf(type),
    factors: factorsOf(unit),
  };
}

function counterOf(view: KriegspielView, unit: Unit, isCommitted: boolean): Counter {
  const { reduced, fortified } = unit;
  return {
    ...faceOf(view, unit, fortified && 'fortified', isCommitted && 'committed to the attack'),
    badge: [
      isCommitted
        ? element('circle', { cx: -17, cy: -17, r: 4.5, fill: '#ffb100', stroke: '#111' })
        : null,
      reduced ? element('path', { d: 'M-17 17v-9l9 9z', fill: '#fff' }) : null,
      fortified
        ? element('rect', {
            x: -20,
            y: -20,
            width: 40,
            height: 40,
            fill: 'none',
            stroke: '#111',
            'stroke-width': 4,
            'stroke-dasharray': '5 5',
          })
        : null,
    ],
  };
}

function counters(canvas: Canvas): Markup[] {
  const { logistics, units } = canvas.view;
  const trains = logistics.map((unit) => {
    const { id, player, at: hex } = unit;
    const face: Counter = {
      id,
      title: `${capitalised(player)}'s ${titleOf(canvas.view, unit, true)}`,
      colour: COLOURS[player],
      symbol: 'supply',
      factors: 'LOG',
    };
    return { hex, face };
  });
  const committed = massings(canvas.view).flatMap(({ attackers }) => attackers);
  const pieces = [
    ...trains,
    ...units.map((unit) => ({
      hex: unit.at,
      face: counterOf(canvas.view, unit, committed.includes(unit.id)),
    })),
  ];
  const heights = new Map<string, number>();
  return pieces.map(({ hex, face }) => {
    const height = heights.get(hex) ?? 0;
    heights.set(hex, height + 1);
    return counter(face, centreOf(canvas, hex), Math.min(height, 3));
  });
}

const WAITING: readonly Pool[] = ['reserve', 'rebuilt', 'returning', 'escaping'];
const TRAY = { width: 44, height: 54, top: 46 };

/** The viewer's units that have yet to enter, in rows under the map. Gives their lowest point too. */
function tray(view: KriegspielView, map: readonly Point[]) {
  const { offBoard, viewer } = view;
  const waiting = offBoard.filter(
    ({ player, pool }) => player === viewer && WAITING.includes(pool),
  );
  const left = map.reduce((least, { x }) => Math.min(least, x), Infinity);
  const right = map.reduce((most, { x }) => Math.max(most, x), -Infinity);
  const bottom = map.reduce((most, { y }) => Math.max(most, y), -Infinity);
  const across = Math.max(1, Math.floor((right - left) / TRAY.width));
  const placeOf = (index: number): Point => ({
    x: left + TRAY.width * ((index % across) + 0.5),
    y: bottom + TRAY.top + TRAY.height * Math.floor(index / across),
  });
  if (waiting.length === 0) return { content: null, extent: [] };
  const heading = { x: left + 4, y: bottom + 20, 'font-size': 14, 'text-anchor': 'start' };
  const content = [
    element('text', heading, 'Off the map'),
    waiting.map((unit, index) => {
      const badge = element('text', { y: 30, 'font-size': 11 }, `no. ${numberOf(view, unit)}`);
      return counter({ ...faceOf(view, unit, 'off the map'), badge }, placeOf(index));
    }),
  ];
  return { content, extent: [{ x: left, y: placeOf(waiting.length - 1).y + 32 }] };
}

function caption({ result, turn, toMove, phase, month, weather }: KriegspielView): string {
  if (result) return `Kriegspiel. ${describeResult(result)}`;
  if (phase === 'map' || phase === 'deployment') return `Kriegspiel. ${capitalised(phase)}.`;
  return `Kriegspiel. Turn ${turn}${month ? ` (${capitalised(month)}, ${weather})` : ''}: ${toMove}'s ${phase} phase.`;
}

/**
 * A view of Kriegspiel as an SVG picture. Each hex is a group with its label in `data-cell`, and each
 * unit one with its id in `data-piece`. The viewer's units that have yet to enter lie under the map.
 */
export function renderKriegspiel(given: KriegspielView): string {
  const view = adopted(given);
  const board = boardOf(view);
  const canvas = { view, board, painter: hexPainter(board) };
  const map = canvas.painter.extent();
  const waiting = tray(view, map);
  return picture(
    caption(view),
    [...map, ...waiting.extent],
    [hexes, lines, signs, counters].map((layer) => layer(canvas)),
    waiting.content,
  );
}
