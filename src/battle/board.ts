import { cachedByIdentity, memoized } from '../core/cache.js';
import { bareBoardOf, cellOf, type BareBoard } from './bare-board.js';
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

/** The board with its tiles, and the rules that apply to it. */
export interface Board extends BareBoard {
  readonly rules: BattleRules;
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
