import { fieldOf, troopOf, type Field } from './field.js';
import type { ArsoufView } from './model.js';
import { describeResult } from '../../core/engine/ending.js';
import { capitalised, inWords } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { adopted } from '../../core/ownership.js';
import { findHexside } from '../../hex/hexsides.js';
import { COLOURS, counter } from '../../render/counter.js';
import type { GroundKind } from '../../render/ground.js';
import { hexPainter, type HexPainter } from '../../render/hex-map.js';
import { element, picture, type Attributes, type Markup } from '../../render/svg.js';

const SIDES = { crusaders: COLOURS.red, moslems: '#1f7048' };

function kindOf({ isTown, isMarsh, isRoad }: Field, cell: number): GroundKind {
  if (isTown[cell]) return 'town';
  if (isMarsh[cell]) return 'marsh';
  return isRoad[cell] ? 'road' : 'clear';
}

function lines({ rules }: ArsoufView, field: Field, painter: HexPainter): Markup {
  const water = (labels: readonly string[], style: Attributes) =>
    labels.map((label) =>
      painter.side(required(findHexside(field.board, label)), {
        stroke: '#58a6dc',
        'stroke-width': 8,
        ...style,
      }),
    );
  const area = (side: keyof typeof SIDES) =>
    painter
      .border(field.starts[side])
      .map((border) => painter.side(border, { stroke: SIDES[side], 'stroke-width': 2 }));
  return element(
    'g',
    { 'pointer-events': 'none' },
    water(rules.board.river, { 'stroke-linecap': 'round' }),
    water(rules.board.ford, { 'stroke-dasharray': '4 5' }),
    area('crusaders'),
    area('moslems'),
  );
}

/** A long name is squeezed to the counter's width. */
function nameOf(type: string): Markup {
  const [word = ''] = type.split('-');
  const squeeze = word.length > 7 ? { textLength: 33, lengthAdjust: 'spacingAndGlyphs' } : {};
  return element(
    'text',
    { y: 15.5, 'font-size': 8.5, fill: '#fff', ...squeeze },
    capitalised(word),
  );
}

/** A piece shows its fighting value over its name. A wounded one is struck through. */
function pieces({ rules, units }: ArsoufView, { board }: Field, painter: HexPainter): Markup[] {
  return units.map((unit) => {
    const { id, player, type, at, wounded } = unit;
    const badge = [
      nameOf(type),
      wounded
        ? element('path', { d: 'M-18 18L18-18', stroke: '#ffd24a', 'stroke-width': 3 })
        : null,
    ];
    const title = `${id}: ${wounded ? 'wounded ' : ''}${inWords(type)} in ${at}`;
    const factors = `${troopOf(rules, unit).value}`;
    return counter(
      { id, title, colour: SIDES[player], symbol: null, factors, badge },
      painter.centre(required(board.find(at))),
    );
  });
}

/**
 * A view of Arsouf as an SVG picture. Each hex is a group with its label in `data-cell`, and each piece
 * one with its id in `data-piece`.
 */
export function renderArsouf(given: ArsoufView): string {
  const view = adopted(given);
  const field = fieldOf(view.rules.board);
  const painter = hexPainter(field.board);
  const arrivals = view.offBoard.filter(({ fate }) => fate === 'arrived').length;
  const status = view.result
    ? describeResult(view.result)
    : `Turn ${view.turn}: ${view.toMove}' ${view.phase}. Arrivals: ${arrivals}.`;
  const hexes = field.board.cells.map((cell) => painter.hex(cell, kindOf(field, cell)));
  return picture(
    `Arsouf. ${status}`,
    painter.extent(),
    hexes,
    lines(view, field, painter),
    pieces(view, field, painter),
  );
}
