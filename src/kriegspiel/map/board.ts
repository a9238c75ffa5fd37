import { cachedByIdentity } from '../../core/cache.js';
import { tabulate } from '../../core/json.js';
import { UNIT_TYPES, type Terrain, type UnitType, type Weather } from '../model/names.js';
import type { Join, KriegspielRules } from '../model/tables.js';
import { theatreOf, type Theatre } from './theatre.js';

/** One movement factor, in the sixths that costs are counted in. */
export const MF = 6;

const FAIR: Board['climate'] = { slows: 0, mountains: 'open', isWinter: false };

/** The joined half-maps as they are in one kind of weather. */
export interface Board extends Theatre {
  /** §14 What the weather does. */
  readonly climate: NonNullable<KriegspielRules['climate']>[Weather];
  /** Frozen water is clear. */
  readonly surface: readonly Terrain[];
  /** §8.1.3, §14 For each type of unit, the cells that it may enter. */
  readonly admits: Readonly<Record<UnitType, readonly boolean[]>>;
  /** The least that any step costs, in sixths. */
  readonly cheapestStep: number;
  /** §15 In sixths. */
  stepCost(from: number, to: number): number;
  /** §14 Whether snow shuts a cell in, to units and to supply. */
  isSealed(cell: number): boolean;
}

/** §14 The waters inside the freeze border, and the sea of red's that is nearest to it. */
function frozenCells(board: Theatre, { maps }: KriegspielRules): Set<number> {
  const { terrain, nation } = board;
  const area = [...maps.red.freezeArea, ...maps.blue.freezeArea].flatMap(
    (hex) => board.find(hex) ?? [],
  );
  const remoteness = (cell: number) =>
    area.reduce((least, other) => Math.min(least, board.distance(cell, other)), Infinity);
  const [nearest] = board.cells
    .filter((cell) => area.length > 0 && terrain[cell] === 'sea' && nation[cell] === 'red')
    .map((cell) => ({ cell, distance: remoteness(cell) }))
    .sort((a, b) => a.distance - b.distance);
  const cost = (_from: number, to: number) => (terrain[to] === 'sea' ? 1 : Infinity);
  const sea = nearest ? board.reachable(nearest.cell, { budget: Infinity, cost }) : [];
  const waters = area.filter((cell) => terrain[cell] === 'sea' || terrain[cell] === 'river');
  return new Set([...waters, ...sea.map(({ cell }) => cell)]);
}

function buildBoard(rules: KriegspielRules, join: Join, weather: Weather): Board {
  const theatre = theatreOf(rules.maps, join);
  const climate = rules.climate?.[weather] ?? FAIR;
  const frozen = climate.isWinter ? frozenCells(theatre, rules) : new Set();
  const surface = theatre.terrain.map((terrain, cell) => (frozen.has(cell) ? 'clear' : terrain));
  const isOpen = (terrain: Terrain, type: UnitType) =>
    terrain !== 'sea' &&
    !rules.figures.prohibited[terrain]?.includes(type) &&
    (terrain !== 'mountain' || climate.mountains === 'open');
  const sixths = rules.terrainEffects?.sixths;
  // §14 Weather may slow a road, and never makes it faster.
  const road = climate.road ? Math.max(climate.road, sixths?.road ?? MF) : sixths?.road;

  return {
    ...theatre,
    climate,
    surface,
    admits: tabulate(UNIT_TYPES, (type) => surface.map((terrain) => isOpen(terrain, type))),
    cheapestStep: Math.min(road ?? MF, ...(sixths ? Object.values(sixths) : [MF])),
    stepCost(from, to) {
      if (road !== undefined && theatre.roads.between(from, to)) return road;
      if (!sixths) return MF;
      const terrain = surface[to] ?? 'clear';
      return terrain === 'river' && theatre.rivers.between(from, to)
        ? sixths.alongRiver
        : sixths[terrain];
    },
    isSealed: (cell) => climate.mountains === 'sealed' && surface[cell] === 'mountain',
  };
}

const boards = cachedByIdentity<KriegspielRules, (join: Join) => Partial<Record<Weather, Board>>>(
  () => cachedByIdentity(() => ({})),
);

export function boardOf(game: { rules: KriegspielRules; join: Join; weather: Weather }): Board {
  const { rules, join, weather } = game;
  return (boards(rules)(join)[weather] ??= buildBoard(rules, join, weather));
}
