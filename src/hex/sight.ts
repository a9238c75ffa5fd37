import type { HexBoard } from './board.js';
import { DIRECTIONS, distance, rotate, translate, type Hex } from './coordinates.js';

/** What blocks a line of sight. */
export interface SightRule {
  /** Whether a cell hides what lies behind it. The line's two ends are not asked. */
  blocks(cell: number): boolean;
  /** Whether the hexside between two neighbours does, such as a crest. The lower cell is first. */
  blocksHexside?(a: number, b: number): boolean;
  /**
   * A line that runs along a hexside is blocked if `both` of the hexes beside it block, which is
   * the default, or if `either` does.
   */
  readonly alongHexside?: 'both' | 'either';
  /** Whether a hex that the board lacks blocks. By default it does not. */
  readonly holesBlock?: boolean;
}

/** From one hex whose inside a line crosses to the next. */
interface Stride {
  readonly to: Hex;
  /** The two hexes between which the line runs on the way, if it follows a hexside. */
  readonly beside?: readonly [Hex, Hex];
}

/** Each hexside: the step across it, and its ends, clockwise, in thirds of a step from the centre. */
const SIDES = /* @__PURE__ */ DIRECTIONS.map((step) => ({
  step,
  first: translate(step, rotate(step, -1)),
  last: translate(step, rotate(step, 1)),
}));

const cross = (a: Hex, b: Hex): number => a.q * b.r - a.r * b.q;

/** Where the line from `start` in the direction of `heading` goes when it leaves a hex. */
function strideFrom(here: Hex, start: Hex, heading: Hex): Stride {
  const centre = 3 * cross(heading, translate(here, start, -1));
  // Positive to the right of the line, and 0 on it.
  const aside = (corner: Hex): number => centre + cross(heading, corner);

  for (const { step, first, last } of SIDES) {
    if (aside(first) >= 0 || aside(last) < 0) continue;
    const left = translate(here, step);
    if (aside(last) > 0) return { to: left };

    // It leaves by a corner, from which a hexside runs straight on away from the centre.
    const right = translate(here, rotate(step, 1));
    if (centre === 0) return { to: translate(here, last), beside: [left, right] };
    return { to: centre > 0 ? right : left };
  }
  throw new RangeError('A line of sight must join two whole hexes.');
}

function hexBlocks(board: HexBoard, rule: SightRule, hex: Hex): boolean {
  const cell = board.cellAt(hex);
  return cell === undefined ? (rule.holesBlock ?? false) : rule.blocks(cell);
}

function sideBlocks(board: HexBoard, rule: SightRule, from: Hex, to: Hex): boolean {
  if (!rule.blocksHexside) return false;
  const [a, b] = [board.cellAt(from), board.cellAt(to)];
  if (a === undefined || b === undefined) return false;
  return rule.blocksHexside(Math.min(a, b), Math.max(a, b));
}

function strideIsBlocked(board: HexBoard, rule: SightRule, from: Hex, stride: Stride): boolean {
  const { to, beside } = stride;
  if (!beside) return sideBlocks(board, rule, from, to);

  const isShut = (hex: Hex): boolean =>
    hexBlocks(board, rule, hex) ||
    sideBlocks(board, rule, from, hex) ||
    sideBlocks(board, rule, hex, to);
  if (rule.alongHexside !== 'either') return beside.every(isShut);
  return beside.some(isShut) || sideBlocks(board, rule, ...beside);
}

/**
 * Whether the straight line between the centres of two cells is clear. The answer is exact, and the
 * same from either end. A hex that the line touches only at a corner does not block it.
 */
export function lineOfSight(board: HexBoard, from: number, to: number, rule: SightRule): boolean {
  const { alongHexside = 'both' } = rule;
  if (!['both', 'either'].includes(alongHexside)) {
    throw new RangeError(`alongHexside must be "both" or "either", not "${alongHexside}".`);
  }
  const [start, end] = [board.hex(from), board.hex(to)];
  const heading = translate(end, start, -1);

  for (let here = start; distance(here, end) > 0;) {
    if (here !== start && hexBlocks(board, rule, here)) return false;
    const stride = strideFrom(here, start, heading);
    if (strideIsBlocked(board, rule, here, stride)) return false;
    here = stride.to;
  }
  return true;
}

/** The cells within `range` to which a cell has a line of sight, itself included, in order. */
export function fieldOfView(
  board: HexBoard,
  from: number,
  rule: SightRule,
  range = Infinity,
): number[] {
  return board.cells.filter(
    (cell) => board.distance(from, cell) <= range && lineOfSight(board, from, cell, rule),
  );
}
