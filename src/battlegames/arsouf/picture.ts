import { adopted, capitalised, describeResult, required } from '../../core/index.js';
import { findHexside } from '../../hex/index.js';
import { svg, type Attributes, type HexPainter, type Markup } from '../../render/index.js';
import { boardOf, cellOf, startsOf, terrainOf, type Board } from './board.js';
import { troopOf } from './lookups.js';
import type { ArsoufView } from './model.js';
import { nameOf, NAMES, SIDE_NAMES } from './naming.js';

const SIDES = { crusaders: '#b5342c', moslems: '#1f7048' };

function lines({ rules }: ArsoufView, board: Board, painter: HexPainter): Markup {
  const water = (labels: readonly string[], style: Attributes) =>
    labels.map((label) =>
      painter.side(required(findHexside(board, label)), {
        stroke: '#58a6dc',
        'stroke-width': 8,
        ...style,
      }),
    );
  const area = (side: keyof typeof SIDES) =>
    painter
      .border(startsOf(board, side))
      .map((border) => painter.side(border, { stroke: SIDES[side], 'stroke-width': 2 }));
  return svg.element(
    'g',
    { 'pointer-events': 'none' },
    water(rules.board.river, { 'stroke-linecap': 'round' }),
    water(rules.board.ford, { 'stroke-dasharray': '4 5' }),
    area('crusaders'),
    area('moslems'),
  );
}

/** A long name is squeezed to the counter's width. */
function lettering(type: string): Markup {
  const [word = ''] = type.split('-');
  const squeeze = word.length > 7 ? { textLength: 33, lengthAdjust: 'spacingAndGlyphs' } : {};
  return svg.element(
    'text',
    { y: 15.5, 'font-size': 8.5, fill: '#fff', ...squeeze },
    word.charAt(0).toUpperCase() + word.slice(1),
  );
}

/** A piece shows its fighting value over its name. A wounded one is struck through. */
function pieces(view: ArsoufView, board: Board, painter: HexPainter): Markup[] {
  return view.units.map((unit) => {
    const { id, player, type, at, wounded } = unit;
    const badge = [
      lettering(type),
      wounded
        ? svg.element('path', { d: 'M-18 18L18-18', stroke: '#ffd24a', 'stroke-width': 3 })
        : null,
    ];
    const factors = `${troopOf(view.rules, unit).value}`;
    const name = capitalised(nameOf(view, id, { hex: at }).full);
    const title = `${name}: fighting value ${factors}${wounded ? ', wounded' : ''}`;
    return svg.counter(
      { id, title, colour: SIDES[player], symbol: null, factors, badge },
      painter.centre(cellOf(board, at)),
    );
  });
}

/**
 * A view of Arsouf as an SVG picture. Each hex is a group with its label in `data-cell`, and each piece
 * one with its id in `data-piece`.
 */
export function renderArsouf(given: ArsoufView): string {
  const view = adopted(given);
  const board = boardOf(view.rules.board);
  const painter = svg.hexPainter(board);
  const arrivals = view.offBoard.filter(({ fate }) => fate === 'arrived').length;
  const status = view.result
    ? describeResult(view.result, NAMES)
    : `Turn ${view.turn}: ${SIDE_NAMES[view.toMove]}' ${view.phase}. Arrivals: ${arrivals}.`;
  const hexes = board.cells.map((cell) => painter.hex(cell, terrainOf(board, cell)));
  return svg.picture(
    `Arsouf. ${status}`,
    painter.extent(),
    hexes,
    lines(view, board, painter),
    pieces(view, board, painter),
  );
}
