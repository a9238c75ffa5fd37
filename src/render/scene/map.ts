import { required } from '../../core/errors.js';
import type { Scene, SceneHexside } from '../../core/scene.js';
import type { Point } from '../../hex/pixels.js';
import { markOf } from '../ground.js';
import { at, element, segment, type Attributes, type Markup } from '../svg.js';
import { tile } from '../tile.js';
import { apart, type Layout } from './layout.js';
import { strokeOf, wordsOf, type Ground, type Stroke } from './looks.js';

const STAR = 'M0-7l2 4.6l4.8.4l-3.6 3.2l1 4.8l-4.2-2.5l-4.2 2.5l1-4.8l-3.6-3.2l4.8-.4z';

const GOLD = '#f5c518';

/** The sign of a marked cell: gold, or its holder's colour with a gold edge. */
export function star(centre: Point, colour?: string): Markup {
  const paint = colour ? { fill: colour, stroke: GOLD } : { fill: GOLD, stroke: '#5b4226' };
  return element('path', { d: STAR, transform: at(centre), ...paint });
}

/** Every cell, with its terrain and any mark as hover text. */
export function drawCells(
  { cells }: Scene,
  { shape, centres }: Layout,
  grounds: ReadonlyMap<string, Ground>,
): Markup[] {
  return cells.map(({ id, terrain, mark }) => {
    const { fill, kind } = required(grounds.get(terrain));
    const title = element('title', {}, `${id}: ${wordsOf(terrain)}`, mark ? `. ${mark}` : null);
    return tile(shape, id, required(centres.get(id)), fill, [title, markOf(kind)]);
  });
}

/** The stars of the marked cells, each where a counter leaves it in sight. */
export function drawMarks(
  { cells }: Scene,
  { centres, room }: Layout,
  colours: ReadonlyMap<string, string>,
): Markup[] {
  return cells
    .filter(({ mark }) => mark)
    .map(({ id, holder }) => {
      const { x, y } = required(centres.get(id));
      return star({ x: x + room / 2 + 2, y }, holder && colours.get(holder));
    });
}

/** A stroke as the attributes of a line. */
export const penOf = ({ colour, width, dashes, course }: Stroke): Attributes => ({
  stroke: colour,
  'stroke-width': width,
  'stroke-dasharray': dashes,
  // A cell's label shows through a road.
  opacity: course === 'across' ? 0.6 : undefined,
  'stroke-linecap': dashes || course === 'over' ? 'butt' : 'round',
});

function endsOf({ between, feature }: SceneHexside, layout: Layout): [Point, Point] {
  const [from, to] = between.map((id) => layout.centres.get(id));
  if (!from || !to || from === to) {
    throw new RangeError(
      `The scene's ${feature} at ${between.join('|')} is not between two of its cells.`,
    );
  }
  const { course } = strokeOf(feature);
  if (course === 'across') return [from, to];

  const onward = { x: to.x - from.x, y: to.y - from.y };
  const way = course === 'over' ? onward : { x: -onward.y, y: onward.x };
  const half = (course === 'over' ? 8 : layout.side / 2) / apart(from, to);
  const end = (share: number): Point => ({
    x: (from.x + to.x) / 2 + share * way.x,
    y: (from.y + to.y) / 2 + share * way.y,
  });
  return [end(-half), end(half)];
}

/** Rivers, then the roads over them, and then bridges. */
export function drawHexsides({ hexsides = [] }: Scene, layout: Layout): Markup[] {
  return ['along', 'across', 'over'].flatMap((course) =>
    hexsides
      .filter(({ feature }) => strokeOf(feature).course === course)
      .map((side) => segment(endsOf(side, layout), penOf(strokeOf(side.feature)))),
  );
}
