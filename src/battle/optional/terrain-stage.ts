import type { FrameRules } from '../../core/engine/frames.js';
import type { ActionOf, FrameOf } from '../../core/engine/game.js';
import { required } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import { firstRefusal } from '../../core/optional-rules.js';
import { bareBoardOf } from '../bare-board.js';
import type { Lookups } from '../lookups.js';
import type { Battle, BattleError } from '../model/game.js';
import { PLAYERS, TILE_TERRAINS, type Player } from '../model/names.js';
import type { BattleState, LaidTile } from '../model/state.js';
import type { BattleRules } from '../model/tables.js';
import { refuse } from '../refusals.js';
import { placeUnit } from '../setup/deployment.js';
import {
  canFinishLaying,
  clashOf,
  headquartersSites,
  siteOf,
  sitesOf,
  tilesInHand,
  type Site,
} from './tile-sites.js';
import { checkTypeName } from '../unit-types.js';
import { checkInland, checkTileSite } from './user-defined.js';

type Stage = FrameOf<Battle, 'terrain'>;

const sitesIn = (rules: BattleRules, laid: readonly LaidTile[]): Site[] =>
  laid.map((tile) => siteOf(rules, tile));

const headquartersOf = (state: BattleState, player: Player) =>
  state.units.find((unit) => unit.player === player);

function checkCompany(rules: BattleRules, player: Player, laid: readonly Site[], site: Site) {
  const board = bareBoardOf(rules.board);
  const clash = firstRefusal(laid, (other) => clashOf(board, site, other));
  if (clash) {
    return refuse('tiles-clash', '§4.3', {
      hex: board.label(clash[0]),
      other: board.label(clash[1]),
    });
  }
  return canFinishLaying(rules, player, [...laid, site]) ? null : refuse('no-room-left', '§4.3');
}

/** §4.3 Why a faction may not lay a tile beside those that it has laid. */
export function checkTile(
  rules: BattleRules,
  player: Player,
  laid: readonly LaidTile[],
  tile: LaidTile,
): BattleError | null {
  const board = bareBoardOf(rules.board);
  if (!tilesInHand(rules, laid).includes(tile.tile)) {
    return refuse('tile-not-in-hand', '§4.3', { tile: tile.tile });
  }
  const misplaced = firstRefusal(tile.hexes, (hex) => {
    const cell = board.find(hex);
    if (cell === undefined) return refuse('off-board', '§5', { hex });
    return board.halves[player].includes(cell)
      ? checkTileSite(board, cell)
      : refuse('outside-own-half', '§4.3', { hex });
  });
  if (misplaced) return misplaced;

  const site = siteOf(rules, tile);
  const isSame = (other: Site) =>
    other.tile === site.tile && other.cells.join() === site.cells.join();
  if (!sitesOf(rules)[player].some(isSame)) {
    return refuse('wrong-shape', '§4.3', { tile: tile.tile, hexes: tile.hexes });
  }
  return checkCompany(rules, player, sitesIn(rules, laid), site);
}

/** §4.3 The headquarters comes last: in the clear, behind the set-up line, and off the edge. */
function checkHeadquarters(
  { state: { rules } }: Lookups,
  { player, unitType, to }: ActionOf<Battle, 'deploy'>,
  { laid }: Stage,
): BattleError | null {
  if (unitType !== 'headquarters' || tilesInHand(rules, laid[player]).length > 0) {
    return checkTypeName(rules.card, unitType) ?? refuse('tiles-first', '§4.3');
  }
  const board = bareBoardOf(rules.board);
  const cell = board.find(to);
  if (cell === undefined) return refuse('off-board', '§5', { hex: to });
  if (!board.zones[player].includes(cell)) return refuse('beyond-setup-line', '§4.3', { hex: to });
  const cover = sitesIn(rules, laid[player]).find(({ cells }) => cells.includes(cell));
  return cover
    ? refuse('prohibited-terrain', '§4.3', { unitType, hex: to, terrain: cover.terrain })
    : checkInland(board, cell);
}

/** Each way to lay a tile that a faction still holds. */
export function listTiles(
  rules: BattleRules,
  player: Player,
  tiles: readonly LaidTile[],
): ActionOf<Battle, 'place-tile'>[] {
  const { label } = bareBoardOf(rules.board);
  const laid = sitesIn(rules, tiles);
  const inHand = tilesInHand(rules, laid);
  const sites = sitesOf(rules)[player];
  return sites
    .filter((site) => inHand.includes(site.tile) && !checkCompany(rules, player, laid, site))
    .map(({ tile, cells }) => ({ type: 'place-tile', player, tile, hexes: cells.map(label) }));
}

/** The cells that are open to a faction's headquarters. It has none until all its tiles are laid. */
export function headquartersCells(rules: BattleRules, player: Player, laid: readonly LaidTile[]) {
  if (tilesInHand(rules, laid).length > 0) return [];
  return headquartersSites(bareBoardOf(rules.board), player, sitesIn(rules, laid));
}

/** §4.3 Faction defined: both factions lay out their halves at once, in secret. */
export const terrainStage: FrameRules<Battle, 'terrain'> = {
  toAct: ({ state }) => PLAYERS.filter((player) => !headquartersOf(state, player)),

  actions: {
    'place-tile': {
      list: ({ state }, player, { laid }, unit) =>
        unit === undefined ? listTiles(state.rules, player, laid[player]) : [],
      check: ({ state }, action, { laid }) =>
        checkTile(state.rules, action.player, laid[action.player], action),
      effect(_game, { player, tile, hexes }, referee, { laid }) {
        laid[player].push({ tile, hexes: hexes.toSorted() });
        referee.emit?.({ type: 'tile-placed', player, tile, hexes: hexes.toSorted() });
      },
    },
    deploy: {
      candidates: ({ state, board }, player, { laid }) =>
        headquartersCells(state.rules, player, laid[player]).map((cell) => ({
          unitType: 'headquarters',
          to: board.label(cell),
        })),
      check: checkHeadquarters,
      effect: placeUnit,
    },
  },

  resolve(game, referee, { laid }) {
    const { state, board } = referee.before;
    const sites = sitesIn(state.rules, [...laid.red, ...laid.blue]);
    const terrain = tabulate(TILE_TERRAINS, (kind) =>
      sites.flatMap((site) => (site.terrain === kind ? site.cells.map(board.label) : [])).sort(),
    );
    const headquarters = tabulate(PLAYERS, (player) =>
      board.label(required(headquartersOf(state, player)).at),
    );
    game.terrain = terrain;
    game.stack.pop();
    referee.emit?.({ type: 'terrain-revealed', terrain, headquarters });
  },
};
