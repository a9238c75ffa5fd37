import { capitalised } from '../../core/english.js';
import type { ScenePiece } from '../../core/scene.js';
import type { Point } from '../../hex/pixels.js';
import { counter } from '../counter.js';
import { at, element, type Markup } from '../svg.js';
import type { Layout } from './layout.js';
import { symbolOf, wordsOf } from './looks.js';

const NOBODYS = '#7d7461';

/** A counter's side, with a gap. */
const SLOT = 38;

/** The names that flags usually have: `isReduced`, `moved`, `spent`. */
const FLAG = /^(is|has)[A-Z]|[^e]ed$|^(spent|lost|shaken|absent|ready|faceDown)$/;

const isFlag = ([name, value]: [string, number]): boolean =>
  FLAG.test(name) && (value === 0 || value === 1);

function labelOf({ label, type, figures }: ScenePiece): string {
  const factors = Object.entries(figures).filter((figure) => !isFlag(figure));
  const printed = factors.slice(0, 2).map(([, value]) => value);
  return label ?? (printed.join('-') || (type === null ? '?' : ''));
}

function hoverText({ id, player, type, at: place, figures }: ScenePiece): string {
  const owner = player === null ? '' : `${player} `;
  const where = typeof place === 'string' ? ` in ${place}` : '';
  const name = `${capitalised(owner + wordsOf(type ?? 'unknown piece'))} (${id})${where}`;
  const facts = Object.entries(figures).flatMap(([figure, value]) => {
    if (!isFlag([figure, value])) return `${wordsOf(figure)} ${value}`;
    return value ? wordsOf(figure) : [];
  });
  return facts.length > 0 ? `${name}: ${facts.join(', ')}` : name;
}

/** A line of a counter, made smaller if it would not fit. */
function lettering(text: string, y: number, largest: number): Markup {
  const size = Math.min(largest, 52 / text.length);
  return element('text', { y, 'font-size': size, fill: '#fff', 'font-weight': 'bold' }, text);
}

/** A type that suggests no symbol has the start of its name in the symbol's place. */
function counterOf(piece: ScenePiece, colour: string): Markup {
  const { id, type } = piece;
  const symbol = type === null ? null : symbolOf(type);
  const name = type === null || symbol ? null : Array.from(wordsOf(type)).slice(0, 8).join('');
  const badge = [
    name === null ? null : lettering(name, -3, 10),
    type === null ? lettering(labelOf(piece), 7, 20) : lettering(labelOf(piece), 14, 10),
  ];
  const face = { id, title: hoverText(piece), colour, symbol, factors: '', badge };
  return counter(face, { x: 0, y: 0 });
}

/** Where one of a stack stands, and how large, so that each can be read and clicked. */
function slotOf(index: number, count: number, room: number): Point & { scale: number } {
  if (count === 2 && room < 2 * SLOT) {
    const shift = index === 0 ? -9 : 9;
    return { x: shift, y: 2 - shift, scale: 0.7 };
  }
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const step = Math.min(SLOT, room / columns);
  return {
    x: step * ((index % columns) - (columns - 1) / 2),
    y: step * (Math.floor(index / columns) - (rows - 1) / 2),
    scale: step / SLOT,
  };
}

/** The pieces that stand together at one spot of the picture. */
export interface Stack {
  readonly centre: Point;
  readonly pieces: ScenePiece[];
}

/** The stacks on the board. A piece whose place is no cell of the scene is off it. */
export function stacksIn(pieces: readonly ScenePiece[], layout: Layout): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const piece of pieces) {
    const place = piece.at;
    const centre =
      typeof place === 'string' ? layout.centres.get(place) : place && layout.project(place);
    if (!centre) continue;
    const stack = stacks.get(at(centre)) ?? { centre, pieces: [] };
    stack.pieces.push(piece);
    stacks.set(at(centre), stack);
  }
  return [...stacks.values()];
}

/** The counters of a stack, within a square of side `room`. */
export function drawStack(
  { centre, pieces }: Stack,
  room: number,
  colours: ReadonlyMap<string | null, string>,
): Markup[] {
  return pieces.map((piece, index) => {
    const { x, y, scale } = slotOf(index, pieces.length, room);
    const transform = `${at({ x: centre.x + x, y: centre.y + y })} scale(${scale.toFixed(3)})`;
    return element('g', { transform }, counterOf(piece, colours.get(piece.player) ?? NOBODYS));
  });
}
