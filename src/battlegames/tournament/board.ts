import { cachedByIdentity } from '../../core/cache.js';
import * as c from '../../core/codec/index.js';
import { drawingCodec, signsOf, type Drawing } from '../../core/drawing.js';
import { caughtRefusal, failure, required, throwRefusal } from '../../core/errors.js';
import { createGrid, HEADINGS, type Heading } from '../../core/grid.js';
import { createLists, lineFrom, REVERSE, type Lists } from './lists.js';
import { tentOpposite, TENTS } from './model/names.js';

/** Where a jouster starts, and which way he rides. */
export interface Lane {
  readonly start: number;
  readonly heading: Heading;
}

/** §6 Two lanes side by side, ridden from opposite ends. */
export interface Course {
  readonly first: Lane;
  readonly second: Lane;
  /** The squares that the two ride between them, until they are corner to corner. */
  readonly run: number;
}

/** One knight's places on the board. */
export interface Camp {
  readonly tent: number;
  /** §4 The square of the lists in front of the tent. */
  readonly front: number;
  readonly pennant: number;
  /** §8 His lane across the lists, from the square next to the pennant. */
  readonly lane: Lane;
}

/** A drawing, read. */
export interface Board extends Lists {
  readonly tilt: Course;
  /** By the number of the tent. */
  camp(tent: number): Camp;
  /** §8 The course between the knight of a tent, who is its first, and the knight opposite. */
  crossing(tent: number): Course;
}

/** §6 The higher die may show a 6, and the other knight cannot ride backwards. */
const SHORTEST_RUN = 6;

function wrong(problem: string): never {
  return throwRefusal(failure('invalid-options', problem));
}

function courseOf(lists: Lists, first: Lane, second: Lane, name: string): Course {
  const ends = `${name}, from ${lists.grid.label(first.start)} to ${lists.grid.label(second.start)},`;
  const length = lists.ahead(first.start, second.start, first.heading);
  const isAbreast = lists.aside(first.start, second.start, first.heading) === 1;
  if (second.heading !== REVERSE[first.heading] || !isAbreast) {
    wrong(`${ends} must be two lanes side by side, ridden from opposite ends.`);
  }
  if (length <= SHORTEST_RUN) wrong(`${ends} must be at least ${SHORTEST_RUN + 2} squares long.`);
  if ([first, second].some(({ start, heading }) => lists.toEdge(start, heading) < length)) {
    wrong(`${ends} leaves the lists.`);
  }
  return { first, second, run: length - 1 };
}

function readTilt(lists: Lists, signs: readonly string[]): Course {
  const { grid } = lists;
  const [start, end] = [signs.indexOf('='), signs.lastIndexOf('=')];
  if (start < 0) wrong('the board has no tilt (=).');
  const isBetween = (cell: number): boolean =>
    grid.distance(start, cell) + grid.distance(cell, end) === grid.distance(start, end);
  const stray = grid.cells.find((cell) => isBetween(cell) !== (signs[cell] === '='));
  if (stray !== undefined) {
    wrong(`the squares of the tilt must fill a rectangle, which ${grid.label(stray)} spoils.`);
  }
  const heading =
    lists.ahead(start, end, 'east') > lists.ahead(start, end, 'south') ? 'east' : 'south';
  return courseOf(lists, { start, heading }, { start: end, heading: REVERSE[heading] }, 'the tilt');
}

/** The one cell that has a sign, and the way from it into the lists. */
function readPost(lists: Lists, signs: readonly string[], sign: string): [number, Lane] {
  const { grid } = lists;
  const [cell, last] = [signs.indexOf(sign), signs.lastIndexOf(sign)];
  if (cell < 0) wrong(`the board has no ${sign}.`);
  if (cell !== last) wrong(`${sign} is in both ${grid.label(cell)} and ${grid.label(last)}.`);
  const [heading, ...others] = HEADINGS.filter((way) => lists.toEdge(cell, way) > 0);
  if (!heading || others.length > 0) {
    wrong(`${sign} in ${grid.label(cell)} must be next to exactly one square of the lists.`);
  }
  return [cell, { start: cell + lists.stride(heading), heading }];
}

function ensureApart(lists: Lists, cells: readonly number[], problem: string): void {
  const seen = new Set<number>();
  for (const cell of cells) {
    if (seen.has(cell)) wrong(`${lists.grid.label(cell)} ${problem}.`);
    seen.add(cell);
  }
}

const readBoard = cachedByIdentity((drawing: Drawing): Board => {
  const rows = signsOf(drawing);
  const signs = rows.flat();
  const grid = createGrid(signs.length / rows.length, rows.length);
  const lists = createLists(
    grid,
    signs.map((sign) => sign === '.' || sign === '='),
  );
  const tilt = readTilt(lists, signs);

  const camps = TENTS.map((number): Camp => {
    const [tent, { start: front }] = readPost(lists, signs, `t${number}`);
    const [pennant, lane] = readPost(lists, signs, `p${number}`);
    return { tent, front, pennant, lane };
  });
  const camp = (tent: number): Camp => required(camps[tent - 1], 'the tent');
  const crossings = TENTS.map((tent) => {
    const name = `the course of p${tent} and p${tentOpposite(tent)}`;
    return courseOf(lists, camp(tent).lane, camp(tentOpposite(tent)).lane, name);
  });

  const posts = [tilt.first.start, tilt.second.start, ...camps.map(({ front }) => front)];
  ensureApart(lists, posts, 'is in front of a tent, and cannot serve another or end the tilt');
  const ridden = camps.flatMap(({ pennant, lane: { heading } }) =>
    lineFrom(lists, pennant, heading, lists.toEdge(pennant, heading)),
  );
  ensureApart(lists, ridden, 'is in the lanes of two pennants');

  const crossing = (tent: number): Course => required(crossings[tent - 1], 'the tent');
  return { ...lists, tilt, camp, crossing };
});

/** The board of a state or a view. */
export function boardOf({ rules }: { readonly rules: { readonly board: Drawing } }): Board {
  return readBoard(rules.board);
}

const LEGEND = {
  knows: (sign: string) => /^([-.=]|[tp][1-8])$/.test(sign),
  summary: '. lists, = beside the tilt, - outside, t1 to t8 tents, p1 to p8 pennants',
};

/** A drawing on which all three days can be played. */
export const boardCodec = c.refine(drawingCodec(LEGEND), (drawing) => {
  try {
    readBoard(drawing);
    return null;
  } catch (error) {
    return caughtRefusal(error).message;
  }
});
