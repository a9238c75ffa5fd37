import { inWords } from '../../core/english.js';
import { required } from '../../core/errors.js';
import { groupedBy } from '../../core/groups.js';
import type { Point } from '../../core/plane.js';
import type { ScenePiece } from '../../core/scene.js';
import { at, element, type Content, type Markup } from '../../render/svg.js';
import type { Example, Frame } from '../explain/explanation.js';
import { withoutCommand } from '../explain/words.js';
import type { Backdrop } from './board.js';
import { note, type Colours } from './sides.js';

type Placed = Pick<ScenePiece, 'player' | 'at'>;

/** Pictures of a board that is wider than this stand two to a row, so that its pieces can be made out. */
const WIDE = 900;

const colourOf = (colours: Colours, { player }: Placed): string =>
  colours.get(player ?? '') ?? '#7d7461';

/** Draws each of some things at its place, side by side where several share one. `size` is its width. */
function spread<T extends Placed>(
  backdrop: Backdrop,
  items: readonly T[],
  draw: (item: T, spot: Point, size: number) => Content,
): Content {
  const stacks = groupedBy(items, (item) => JSON.stringify(item.at));
  const room = (backdrop.board.table ? 0.7 : 0.85) * backdrop.pitch;
  return Array.from(stacks.values(), (stack) => {
    const centre = backdrop.spotOf(required(stack[0]).at);
    const columns = Math.ceil(Math.sqrt(stack.length));
    const rows = Math.ceil(stack.length / columns);
    const size = room / Math.max(columns, backdrop.isRoomy ? 2 : 1);
    return stack.map((item, index) => {
      if (!centre) return null;
      const x = centre.x + size * ((index % columns) - (columns - 1) / 2);
      const y = centre.y + size * (Math.floor(index / columns) - (rows - 1) / 2);
      return draw(item, { x, y }, size);
    });
  });
}

/** A piece with a frontage and a facing is a block behind its front edge, and any other a lettered disc. */
function token({ board }: Backdrop, piece: ScenePiece, size: number): Content {
  const { width, depth, facing } = piece.figures;
  const scale = board.table?.picture.scale;
  if (scale && width && depth && facing !== undefined) {
    const block = { x: (-width * scale) / 2, width: width * scale, height: depth * scale };
    return element('rect', { ...block, transform: `rotate(${Math.round(facing)})` });
  }
  const [letter = '?'] = (piece.type ?? '').toUpperCase();
  return [element('circle', { r: size / 2 }), element('text', { y: 0.25 * size }, letter)];
}

function cross(size: number, colour: string): Markup {
  const arm = Math.round(0.36 * size);
  const d = `M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}`;
  return element('path', { d, stroke: colour, 'stroke-width': arm / 2 });
}

function drawFrame(frame: Frame, backdrop: Backdrop, colours: Colours, caption: string): Markup {
  const draw = (item: Placed | ScenePiece, spot: Point, size: number): Content => {
    const [transform, fill] = [at(spot), colourOf(colours, item)];
    if (!('figures' in item)) return element('g', { transform }, cross(size, fill));
    const title = element('title', {}, `${item.player} ${inWords(item.type ?? 'piece')}`);
    const attributes = { transform, fill, 'font-size': 0.7 * size };
    return element('g', attributes, title, token(backdrop, item, size));
  };
  const { pieces, losses } = frame;
  const layers = backdrop.isRoomy ? [[...pieces, ...losses]] : [losses, pieces];
  const marks = layers.map((items) => spread(backdrop, items, draw));
  return element(
    'figure',
    {},
    backdrop.picture(caption, marks),
    element('figcaption', {}, caption),
  );
}

/** One game as a row of pictures under a heading, with the command that replays it. */
export function strip(
  heading: string,
  example: Example,
  backdrops: readonly Backdrop[],
  colours: Colours,
): Content {
  const { frames, command } = example;
  const pictures = frames.map((frame, index) => {
    const stage = index === frames.length - 1 ? ', the end' : index === 0 ? ', the start' : '';
    const caption = `Turn ${frame.turn}${stage}`;
    return drawFrame(frame, required(backdrops[frame.board]), colours, caption);
  });
  const isWide = frames.some(({ board }) => required(backdrops[board]).box.width > WIDE);
  return [
    element('h3', {}, heading),
    element('div', { class: isWide ? 'maps' : 'strip' }, pictures),
    command ? element('pre', { class: 'command' }, command) : note(withoutCommand(example)),
  ];
}
