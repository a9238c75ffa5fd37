import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { entriesInOrder, keysInOrder } from '../../core/key-order.js';
import { rotate, translate, type Hex } from '../../hex/coordinates.js';
import { fromOffset } from '../../hex/grid.js';
import { numericLabels } from '../../hex/labels.js';
import { bareBoardOf, cellOf, GRID, type BareBoard } from '../bare-board.js';
import { TILES } from '../data/board.js';
import { PLAYERS, type Player, type TILE_TERRAINS } from '../model/names.js';
import type { LaidTile } from '../model/state.js';
import type { BattleRules } from '../model/tables.js';
import { checkInland, checkTileSite } from './user-defined.js';

const USUAL_TILES = Object.keys(TILES);

/** A tile in one position. */
export interface Site {
  readonly tile: string;
  readonly terrain: (typeof TILE_TERRAINS)[number];
  /** In rising order. */
  readonly cells: readonly number[];
}

/** Every way to lay a shape, in any of its six turns, on some cells. */
function positionsOf(
  board: BareBoard,
  shape: readonly Hex[],
  open: ReadonlySet<number>,
): number[][] {
  const positions = new Map<string, number[]>();
  const pivot = required(shape[0]);
  for (let sixths = 0; sixths < 6; sixths++) {
    const offsets = shape.map((hex) => rotate(translate(hex, pivot, -1), sixths));
    for (const anchor of open) {
      const cells = offsets.map(
        (offset) => board.cellAt(translate(board.hex(anchor), offset)) ?? -1,
      );
      if (!cells.every((cell) => open.has(cell))) continue;
      const position = [...new Set(cells)].sort((a, b) => a - b);
      positions.set(position.join(), position);
    }
  }
  return [...positions.values()];
}

/** §4.3 Where each faction could lay each of its tiles on an empty board. */
export const sitesOf = cachedByIdentity((rules: BattleRules): Record<Player, Site[]> => {
  const board = bareBoardOf(rules.board);
  return tabulate(PLAYERS, (player) => {
    const open = new Set(board.halves[player].filter((cell) => !checkTileSite(board, cell)));
    return entriesInOrder(rules.tiles, USUAL_TILES).flatMap(([tile, { terrain, shape }]) => {
      const hexes = shape.map((label) => fromOffset(required(numericLabels.parse(label)), GRID));
      return positionsOf(board, hexes, open).map((cells) => ({ tile, terrain, cells }));
    });
  });
});

export function siteOf(rules: BattleRules, { tile, hexes }: LaidTile): Site {
  const cells = hexes.map((label) => cellOf(bareBoardOf(rules.board), label)).sort((a, b) => a - b);
  return { tile, terrain: required(rules.tiles[tile], 'the tile').terrain, cells };
}

/** §4.3 Two cells, one of each tile, where they overlap or where different terrains touch. */
export function clashOf(board: BareBoard, a: Site, b: Site): [number, number] | null {
  for (const cell of a.cells) {
    for (const other of b.cells) {
      if (cell === other) return [cell, other];
      if (a.terrain !== b.terrain && board.areAdjacent(cell, other)) return [cell, other];
    }
  }
  return null;
}

export function tilesInHand(rules: BattleRules, laid: readonly { tile: string }[]): string[] {
  return keysInOrder(rules.tiles, USUAL_TILES).filter(
    (name) => !laid.some(({ tile }) => tile === name),
  );
}

/** §4.3 Where a headquarters may stand among a faction's tiles. */
export function headquartersSites(
  board: BareBoard,
  player: Player,
  laid: readonly Site[],
): number[] {
  return board.zones[player].filter(
    (cell) => !checkInland(board, cell) && !laid.some(({ cells }) => cells.includes(cell)),
  );
}

/** Whether the remaining tiles and the headquarters can all still be placed. */
export function canFinishLaying(
  rules: BattleRules,
  player: Player,
  laid: readonly Site[],
): boolean {
  const board = bareBoardOf(rules.board);
  const sites = sitesOf(rules)[player];
  const isOpenTo = (tile: string, site: Site) =>
    site.tile === tile && !laid.some((other) => clashOf(board, site, other));
  const [next, ...later] = tilesInHand(rules, laid);

  // Looking ahead saves trying every way to lay the next tiles when a later piece has no place.
  if (headquartersSites(board, player, laid).length === 0) return false;
  if (!later.every((tile) => sites.some((site) => isOpenTo(tile, site)))) return false;
  if (next === undefined) return true;
  return sites.some(
    (site) => isOpenTo(next, site) && canFinishLaying(rules, player, [...laid, site]),
  );
}
