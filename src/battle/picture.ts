import { describeResult } from '../core/engine/ending.js';
import { capitalised, inWords } from '../core/english.js';
import { adopted } from '../core/ownership.js';
import { findHexside, type Hexside } from '../hex/hexsides.js';
import { COLOURS, counter, type Counter } from '../render/counter.js';
import { hexPainter, type HexPainter } from '../render/hex-map.js';
import { element, picture, segment, type Markup } from '../render/svg.js';
import { isTroop } from './armies.js';
import { cellOf } from './bare-board.js';
import { abilitiesOf, boardOf, longestMove, strengthAt, terrainSeen, type Board } from './board.js';
import { PLAYERS, type UnitType } from './model/names.js';
import type { BattleView } from './model/view.js';
import { nounOf } from './naming.js';

function hexes(view: BattleView, board: Board, painter: HexPainter): Markup[] {
  const terrainAt = terrainSeen(view);
  return board.cells.map((cell) => painter.hex(cell, terrainAt(cell)));
}

function bridge(painter: HexPainter, [a, b]: Hexside): Markup {
  const [from, to] = [painter.centre(a), painter.centre(b)];
  const along = (share: number) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  return segment([along(0.44), along(0.56)], { stroke: '#5b4226', 'stroke-width': 18 });
}

function lines(view: BattleView, board: Board, painter: HexPainter): Markup {
  const sides = (labels: readonly string[]) =>
    labels.map((label) => findHexside(board, label)).filter((side) => side !== undefined);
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
        painter.border(board.zones[player]).map((side) => painter.side(side)),
      ),
    ),
    sides(bridges).map((side) => bridge(painter, side)),
  );
}

/** The symbol, over the unit's strength where it stands and its move. */
function face(
  board: Board,
  type: UnitType | null,
  cell: number,
): Pick<Counter, 'symbol' | 'factors'> {
  if (type === null) return { symbol: null, factors: '?' };
  if (type === 'headquarters') return { symbol: type, factors: 'HQ' };
  const { card } = board.rules;
  return {
    symbol: card.units[type]?.counter ?? 'infantry',
    factors: `${strengthAt(board, type, cell)}-${abilitiesOf(card, type).move}`,
  };
}

function hoverText(board: Board, { player, type, at }: Omit<BattleView['units'][number], 'id'>) {
  const name = `${capitalised(player)}'s ${nounOf(type)} in ${at}`;
  if (!isTroop(type)) return name;
  const abilities = abilitiesOf(board.rules.card, type);
  const strength = strengthAt(board, type, cellOf(board, at));
  const longest = longestMove(abilities);
  const strategic = longest > abilities.move ? `, or ${longest} without attacking` : '';
  return `${name}: strength ${strength}, moves ${abilities.move}${strategic}`;
}

function counters(view: BattleView, board: Board, painter: HexPainter): Markup[] {
  return view.units.map(({ id, player, type, at: hex }) => {
    const cell = cellOf(board, hex);
    const title = hoverText(board, { player, type, at: hex });
    const height = view.makingRoom?.displaced === id ? 2 : 0;
    return counter(
      { id, title, colour: COLOURS[player], ...face(board, type, cell) },
      painter.centre(cell),
      height,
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
export function renderBattle(given: BattleView): string {
  const view = adopted(given);
  const board = boardOf(view);
  const painter = hexPainter(board);
  const layers = [hexes, lines, counters].map((layer) => layer(view, board, painter));
  return picture(caption(view), painter.extent(), layers);
}
