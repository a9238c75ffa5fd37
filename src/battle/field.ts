import { cachedByIdentity } from '../core/cache.js';
import { cellOf, mapOf, type BareMap } from './map.js';
import { TILE_TERRAINS, type Terrain, type UnitType } from './model/names.js';
import type { BattleRules, CardRow, PeriodCard, TerrainMap } from './model/tables.js';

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
export interface Field extends BareMap {
  readonly rules: BattleRules;
  terrainAt(cell: number): Terrain;
  /** §5 Whether the card lets a type of unit into the terrain of a cell. */
  admits(type: UnitType, cell: number): boolean;
  /** §5.2 Whether a unit can move from a cell to its neighbour, as far as rivers go. */
  isPassable(from: number, to: number): boolean;
}

function buildField(rules: BattleRules, tiles: TerrainMap): Field {
  const map = mapOf(rules.board);
  const terrain = map.board.cells.map((): Terrain => 'clear');
  for (const kind of TILE_TERRAINS) {
    for (const label of tiles[kind]) terrain[cellOf(map, label)] = kind;
  }
  const terrainAt = (cell: number): Terrain => terrain[cell] ?? 'clear';
  return {
    ...map,
    rules,
    terrainAt,
    admits: (type, cell) => abilitiesOf(rules.card, type).strength[terrainAt(cell)] !== undefined,
    isPassable: (from, to) => rules.crossing.fordable || map.waters.between(from, to) !== 'river',
  };
}

const fields = cachedByIdentity((rules: BattleRules) =>
  cachedByIdentity((terrain: TerrainMap) => buildField(rules, terrain)),
);

/** The field of a plain state or view. Given a draft, it would be built afresh on every call. */
export function fieldOf(game: { rules: BattleRules; terrain: TerrainMap }): Field {
  return fields(game.rules)(game.terrain);
}
