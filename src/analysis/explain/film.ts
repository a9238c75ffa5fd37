import type { Match } from '../../core/match/match.js';
import type { Scene } from '../../core/scene.js';
import { renderScene } from '../../render/scene/draw.js';
import { layoutOf } from '../../render/scene/layout.js';
import type { Toolkit } from '../../toolkit.js';
import type { Chronicle } from './chronicle.js';
import type { Board, Film } from './explanation.js';
import { surfaceOf } from './places.js';
import { onBoard, positionOf, type Position } from './position.js';

/** The last shows the end of the game. */
const FRAMES = 4;

const GROUP = /<g\b([^>]*?)(\/?)>|<\/g>/g;
const CELL = /\bdata-cell="/;
const DATA = /\b(data-[a-z-]+)="([^"]*)"/g;
const SHIFT = /\btransform="translate\((-?[\d.]+)[ ,]+(-?[\d.]+)\)"/;

/** Whether a picture has its cells just where the scene's layout does, so that heat can be laid over it. */
function isAligned(picture: string, scene: Scene): boolean {
  if (scene.table) return true;
  const key = (x: number, y: number) => `${Math.floor(x + 0.4)} ${Math.floor(y + 0.4)}`;
  const found = new Set<string>();
  const shifted: boolean[] = [];
  for (const [, attributes, isEmpty] of picture.matchAll(GROUP)) {
    if (attributes === undefined) shifted.pop();
    if (attributes === undefined || isEmpty) continue;
    const [, x, y] = SHIFT.exec(attributes) ?? [];
    if (CELL.test(attributes) && !shifted.includes(true)) found.add(key(Number(x), Number(y)));
    shifted.push(attributes.includes('transform='));
  }
  const rounded = (value: number) => Math.round(value * 100) / 100;
  const centres = [...layoutOf(scene).centres.values()];
  return centres.every(({ x, y }) => found.has(key(rounded(x), rounded(y))));
}

/** Hides each element that has a piece's id in a `data-` attribute: the piece, and any markers. */
function withoutPieces(picture: string, { pieces }: Scene): string {
  const ids = new Set(pieces.map(({ id }) => id));
  const names = Array.from(picture.matchAll(DATA), ([, name, id = '']) =>
    ids.has(id) ? name : [],
  );
  const hidden = [...new Set(['data-piece', ...names.flat()])].filter(
    (name) => name !== 'data-cell',
  );
  const style = `<style>[${hidden.join('],[')}]{display:none}</style>`;
  return picture.replace(/(?=<\/svg>\s*$)/, style);
}

/** The game's own picture with its pieces hidden, or else the default picture of its scene. */
function boardOf(toolkit: Toolkit, { state, scene, viewer }: Position): Board {
  const { cells, hexsides, table } = scene;
  const own = toolkit.render?.(toolkit.ruleset.view(state, viewer)) ?? '';
  const canHide = own.includes('data-piece=') || scene.pieces.every(({ at }) => at === null);
  const picture =
    canHide && /\bviewBox="/.test(own) && isAligned(own, scene)
      ? withoutPieces(own, scene)
      : renderScene({ ...scene, pieces: [] });
  return { cells, ...(hexsides && { hexsides }), ...(table && { table }), picture };
}

/** Some pictures of a game that a chronicle has followed to its end. */
export function filmOf(toolkit: Toolkit, { timeline, roster }: Chronicle, end: Match): Film {
  const players = toolkit.ruleset.players(end.state);
  const moments = [...new Set(timeline.steps(FRAMES - 1)), end];
  return moments.map(({ state, length }, index) => {
    const position = positionOf(toolkit, state);
    const since = moments[index - 1]?.length ?? 0;
    const losses = roster.lives.flatMap(({ seat, death }) => {
      const isHere = death?.place?.startsWith(surfaceOf(position.scene));
      const isNew = isHere && death && death.length > since && death.length <= length;
      return isNew ? { player: players[seat] ?? null, at: death.at } : [];
    });
    const board = boardOf(toolkit, position);
    return { turn: position.turn, board, pieces: onBoard(position), losses };
  });
}
