import { cachedByIdentity, memoized } from '../core/cache.js';
import { bareBoardOf, cellOf, type BareBoard } from './bare-board.js';
import type { HouseHooks } from './house/hooks.js';
import { TILE_TERRAINS, type Terrain, type UnitType } from './model/names.js';
import type { BattleRules, CardRow, PeriodCard, TerrainMap } from './model/tables.js';
import type { BattleView } from './model/view.js';

/** A row of the card, without what only buying needs. */
export type Abilities = Omit<CardRow, 'counter'>;

/** §2.2 A headquarters is the same in every period. */
const HEADQUARTERS: Abilities = { strength: { clear: 0 }, move: 0, cost: 0 };

const NOT_ON_CARD: Abilities = { strength: {}, move: 0, cost: 0 };

export function abilitiesOf(card: PeriodCard, type: UnitType): Abilities {
  return type === 'headquarters' ? HEADQUARTERS : (card.units[type] ?? NOT_ON_CARD);
}

/** §5.3 How far a unit can move if it gives up its attack. */
export function longestMove({ move, strategicMove = move }: Abilities): number {
  return Math.max(move, strategicMove);
}

/** The house rules that apply to a board in one turn. */
export interface House {
  readonly hooks: HouseHooks;
  readonly turn: number;
  /** The same board without them. */
  readonly printed: Board;
}

/** The board with its tiles, and the rules that apply to it. */
export interface Board extends BareBoard {
  readonly rules: BattleRules;
  readonly house: House | null;
  terrainAt(cell: number): Terrain;
  /** A type of unit's plain strength in each cell that it may enter. */
  strengths(type: UnitType): readonly (number | undefined)[];
  /** §5 Whether the card lets a type of unit into the terrain of a cell. */
  admits(type: UnitType, cell: number): boolean;
  /** §5.2 Whether a unit can move from a cell to its neighbour, as far as rivers go. */
  isPassable(from: number, to: number): boolean;
}

function buildBoard(rules: BattleRules, tiles: TerrainMap): Board {
  const board = bareBoardOf(rules.board);
  const terrain = board.cells.map((): Terrain => 'clear');
  for (const kind of TILE_TERRAINS) {
    for (const label of tiles[kind]) terrain[cellOf(board, label)] = kind;
  }
  const strengths = memoized((type: UnitType) => {
    const { strength } = abilitiesOf(rules.card, type);
    return terrain.map((kind) => strength[kind]);
  });
  return {
    ...board,
    rules,
    house: null,
    terrainAt: (cell) => terrain[cell] ?? 'clear',
    strengths,
    admits: (type, cell) => strengths(type)[cell] !== undefined,
    isPassable: (from, to) => rules.crossing.fordable || board.waters.between(from, to) !== 'river',
  };
}

const boards = cachedByIdentity((rules: BattleRules) =>
  cachedByIdentity((terrain: TerrainMap) => buildBoard(rules, terrain)),
);

/** The board of a plain state or view. Given a draft, it would be built afresh on every call. */
export function boardOf(game: { rules: BattleRules; terrain: TerrainMap }): Board {
  return boards(game.rules)(game.terrain);
}

/** A search goes to and fro among a few turns, and a long game must not keep a board for each. */
const TURNS_KEPT = 8;

const houseBoards = cachedByIdentity((printed: Board) =>
  cachedByIdentity((hooks: HouseHooks) => {
    const kept: Board[] = [];
    return (turn: number): Board => {
      const known = kept[turn % TURNS_KEPT];
      if (known?.house?.turn === turn) return known;
      return (kept[turn % TURNS_KEPT] = { ...printed, house: { hooks, turn, printed } });
    };
  }),
);

/** The board of a state under any house rules. What is remembered of it holds for them alone. */
export function boardUnder(
  game: { rules: BattleRules; terrain: TerrainMap; turn: number },
  hooks: HouseHooks | undefined,
): Board {
  return hooks ? houseBoards(boardOf(game))(hooks)(game.turn) : boardOf(game);
}

/** The house rules of a board, if any of them uses a hook. */
export function houseWith({ house }: Board, hook: keyof HouseHooks): House | null {
  return house && house.hooks[hook].length > 0 ? house : null;
}

/** The board as movement sees it: the printed one, unless a house rule changes what a step costs. */
export function groundOf(board: Board): Board {
  return board.house && !houseWith(board, 'moveCost') ? board.house.printed : board;
}

export const strengthAt = (board: Board, type: UnitType, cell: number): number =>
  board.strengths(type)[cell] ?? 0;

/** Gives the terrain that a viewer sees in each cell, with the tiles that it has laid in secret. */
export function terrainSeen(view: BattleView): (cell: number) => Terrain {
  const board = boardOf(view);
  const laid = new Map(
    view.laidTiles.flatMap(({ tile, hexes }) =>
      hexes.map((hex) => [hex, view.rules.tiles[tile]?.terrain]),
    ),
  );
  return (cell) => laid.get(board.label(cell)) ?? board.terrainAt(cell);
}
