import { required } from '../../core/errors.js';
import type { Point } from '../../core/plane.js';
import type { ScenePiece } from '../../core/scene.js';
import { layoutOf, type Layout } from '../../render/scene/layout.js';
import { star } from '../../render/scene/map.js';
import { at, element, type Attributes, type Content, type Markup } from '../../render/svg.js';
import type { Board } from '../explain/explanation.js';
import { binSize } from '../explain/places.js';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function boxAround(corners: readonly Point[], margin: number): Box {
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point) =>
    corners.reduce((most, corner) => pick(most, corner[axis]), corners[0]?.[axis] ?? 0);
  const [x, y] = [edge(Math.min, 'x') - margin, edge(Math.min, 'y') - margin];
  const [east, south] = [edge(Math.max, 'x') + margin, edge(Math.max, 'y') + margin];
  return { x, y, width: east - x, height: south - y };
}

function viewBoxOf(picture: string): Box {
  const numbers = /\bviewBox="([^"]*)"/.exec(picture)?.[1]?.trim() ?? '';
  const [x = 0, y = 0, width = 0, height = 0] = numbers.split(/[\s,]+/).map(Number);
  return { x, y, width, height };
}

/** No picture is taller than this, in the page's ems. */
const TALLEST = 26;

/** Nor is a cell wider than this. */
const WIDEST_CELL = 6;

/** A board with no more cells than this has room in each for a figure, or for several pieces. */
const FEW_CELLS = 40;

/** A board that the page holds once, and that any number of pictures are drawn on. */
export class Backdrop {
  readonly layout: Layout;
  /** The board itself, without its picture's caption and key. */
  readonly box: Box;

  constructor(
    readonly board: Board,
    private readonly id: string,
    trodden: readonly string[],
  ) {
    const { table } = board;
    const layout = (this.layout = layoutOf({ ...board, pieces: [], fields: [] }));
    this.box = table
      ? boxAround(
          [
            { x: 0, y: 0 },
            { x: table.width, y: table.depth },
          ].map(layout.project),
          2,
        )
      : boxAround(
          this.cellsInUse(trodden).map(({ id }) => required(layout.centres.get(id))),
          layout.reach + 1,
        );
  }

  get isRoomy(): boolean {
    return !this.board.table && this.board.cells.length <= FEW_CELLS;
  }

  /** A game of a few areas may have cells that are only for actions to name. They have a terrain of their own. */
  private cellsInUse(trodden: readonly string[]): Board['cells'] {
    const { cells } = this.board;
    if (!this.isRoomy) return cells;
    const used = cells.filter(({ id, mark }) => mark !== undefined || trodden.includes(id));
    const isUsed = (terrain: string) => used.some((cell) => cell.terrain === terrain);
    return cells.filter(
      ({ terrain, impassable }) => used.length === 0 || impassable || isUsed(terrain),
    );
  }

  /** The width of a cell, or of a square of an open table. */
  get pitch(): number {
    const { table } = this.board;
    return table ? binSize(table) * table.picture.scale : this.layout.pitch;
  }

  /** As an image, a game's own SVG can run no script and cannot restyle the page. */
  definitions(): Content {
    const { board, id, layout, pitch } = this;
    const href = `data:image/svg+xml;base64,${Buffer.from(board.picture).toString('base64')}`;
    const square = { x: -pitch / 2, y: -pitch / 2, width: pitch, height: pitch };
    const [shape, outline] = board.table
      ? ['rect', square]
      : [layout.shape.element, layout.shape.outline];
    return [
      element('image', { id, href, ...viewBoxOf(board.picture) }),
      element(shape, { id: `${id}-cell`, ...outline }),
    ];
  }

  /** Where a piece is in the picture. */
  spotOf(place: ScenePiece['at']): Point | undefined {
    const { centres, project } = this.layout;
    return typeof place === 'string' ? centres.get(place) : place ? project(place) : undefined;
  }

  /** The middle of a place of a heat map. */
  middleOf(place: string): Point | undefined {
    const { table } = this.board;
    if (!table) return this.spotOf(place);
    const [x = 0, y = 0] = place.split(',').map((bin) => (Number(bin) + 0.5) * binSize(table));
    return this.spotOf({ x, y });
  }

  /** The outline of a cell, or of a square of an open table. */
  cell({ x, y }: Point, attributes: Attributes, ...content: Content[]): Markup {
    return element('use', { href: `#${this.id}-cell`, x, y, ...attributes }, content);
  }

  /** A star on each of some cells, where it covers that of the default picture. */
  stars(ids: readonly string[]): Content {
    const scale = Math.max(1, this.box.width / 600).toFixed(2);
    return ids.map((id) => {
      const centre = this.layout.centres.get(id);
      if (!centre) return null;
      const corner = { x: centre.x + this.layout.room / 2 + 2, y: centre.y };
      return element('g', { transform: `${at(corner)} scale(${scale})` }, star({ x: 0, y: 0 }));
    });
  }

  /** Some marks on the board, which is faded so that they stand out. */
  picture(label: string, ...marks: Content[]): Markup {
    const { x, y, width, height } = this.box;
    const widest = Math.min(TALLEST / height, WIDEST_CELL / this.pitch) * width;
    const attributes = {
      class: 'board',
      viewBox: [x, y, width, height].map(Math.round).join(' '),
      style: `max-width: ${widest.toFixed(1)}rem`,
      role: 'img',
      'aria-label': label,
    };
    return element(
      'svg',
      attributes,
      element('use', { href: `#${this.id}`, class: 'ground' }),
      marks,
    );
  }
}
