import { abilitiesOf, fieldOf, type Field } from '../battle/field.js';
import { cellOf } from '../battle/map.js';
import { PLAYERS, type Player, type Terrain, type UnitType } from '../battle/model/names.js';
import type { BattleView } from '../battle/model/view.js';
import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords } from '../core/english.js';
import { findHexside, type Hexside } from '../hex/hexsides.js';
import { hexPainter, type HexPainter } from './hex-map.js';
import { natoSymbol } from './nato.js';
import { at, element, picture, segment, type Content, type Markup } from './svg.js';

const RADIUS = 34;

const COLOURS: Readonly<Record<Player, string>> = { red: '#b5342c', blue: '#24589e' };

/** Each terrain has a mark as well as a colour. */
const GROUND: Readonly<Record<Terrain, { fill: string; mark: string }>> = {
  clear: { fill: '#f1edd8', mark: '' },
  hills: { fill: '#d9b980', mark: 'M-24 8q11-24 22 0M-4 2q13-26 28 6' },
  woods: { fill: '#93bd80', mark: 'M-25 8l7-18l7 18zM-7 14l7-20l7 20zM11 8l7-18l7 18z' },
  town: {
    fill: '#c4c2c0',
    mark: 'M-25 9v-10l7-7l7 7v10zM-7 14v-12l7-7l7 7v12zM11 9v-10l7-7l7 7v10z',
  },
};

function ground(view: BattleView, field: Field, painter: HexPainter): Markup[] {
  const laid = new Map(
    view.laidTiles.flatMap(({ tile, hexes }) =>
      hexes.map((hex) => [hex, view.rules.tiles[tile]?.terrain]),
    ),
  );
  return field.board.cells.map((cell) => {
    const { fill, mark } = GROUND[laid.get(field.board.label(cell)) ?? field.terrainAt(cell)];
    const decoration = mark
      ? element('path', { d: mark, fill: 'none', stroke: '#000', opacity: 0.4 })
      : null;
    return painter.hex(cell, fill, decoration);
  });
}

function bridge(painter: HexPainter, [a, b]: Hexside): Markup {
  const [from, to] = [painter.centre(a), painter.centre(b)];
  const along = (share: number) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return segment([along(0.44), along(0.56)], { stroke: '#5b4226', 'stroke-width': 18 });
}

function lines(view: BattleView, field: Field, painter: HexPainter): Markup {
  const sides = (labels: readonly string[]) =>
    labels.map((label) => findHexside(field.board, label)).filter((side) => side !== undefined);
  const { rivers, bridges } = view.rules.board;
  return element(
    'g',
    { 'pointer-events': 'none' },
    element(
      'g',
      { stroke: '#58a6dc', 'stroke-width': 6, 'stroke-linecap': 'round' },
      sides(rivers).map((side) => painter.side(side)),
    ),
    PLAYERS.map((player) =>
      element(
        'g',
        { stroke: COLOURS[player], 'stroke-width': 2, 'stroke-dasharray': '5 4' },
        painter.border(field.zones[player]).map((side) => painter.side(side)),
      ),
    ),
    sides(bridges).map((side) => bridge(painter, side)),
  );
}

/** The symbol, over the unit's strength where it stands and its move. */
function face(field: Field, type: UnitType | null, cell: number): Content {
  const lettering = { fill: '#fff', 'font-weight': 'bold' };
  if (type === null) return element('text', { y: 7, 'font-size': 20, ...lettering }, '?');
  const { card } = field.rules;
  const { strength, move } = abilitiesOf(card, type);
  const symbol = type === 'headquarters' ? type : (card.units[type]?.counter ?? 'infantry');
  const factors =
    type === 'headquarters' ? 'HQ' : `${strength[field.terrainAt(cell)] ?? 0}-${move}`;
  return [
    element('g', { transform: 'translate(0 -6)' }, natoSymbol(symbol)),
    element('text', { y: 14, 'font-size': 10, ...lettering }, factors),
  ];
}

function counters(view: BattleView, field: Field, painter: HexPainter): Markup[] {
  return view.units.map(({ id, player, type, at: hex }) => {
    const cell = cellOf(field, hex);
    const { x, y } = painter.centre(cell);
    const shift = view.makingRoom?.displaced === id ? 9 : 0;
    return element(
      'g',
      { 'data-piece': id, transform: at({ x: x + shift, y: y + 2 + shift }) },
      element('title', {}, `${id}: ${player} ${inWords(type ?? 'face-down unit')} in ${hex}`),
      element('rect', {
        x: -18,
        y: -18,
        width: 36,
        height: 36,
        rx: 3,
        fill: COLOURS[player],
        stroke: '#111',
      }),
      face(field, type, cell),
    );
  });
}

function caption({ result, turn, toMove, phase, rules }: BattleView): string {
  const title = `Battle, ${inWords(rules.period)} period`;
  if (result) return `${title}. ${describeResult(result)}`;
  const isInTurn = phase === 'movement' || phase === 'combat' || phase === 'advance';
  return `${title}. ${isInTurn ? `Turn ${turn}: ${toMove}'s ${phase} phase` : capitalised(phase)}.`;
}

/**
 * A view of Battle as an SVG picture. Each hex is a group with its label in `data-cell`, and each
 * unit one with its id in `data-piece`.
 */
export function renderBattle(view: BattleView): string {
  const field = fieldOf(view);
  const painter = hexPainter(field.board, RADIUS);
  const layers = [ground, lines, counters].map((layer) => layer(view, field, painter));
  return picture(caption(view), painter.extent(), layers);
}
