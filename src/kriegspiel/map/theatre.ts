import { cachedByIdentity } from '../../core/cache.js';
import { required } from '../../core/errors.js';
import { tabulate } from '../../core/json.js';
import type { Flaw } from '../../core/option-errors.js';
import { createBoard, type HexBoard } from '../../hex/board.js';
import type { Offset } from '../../hex/grid.js';
import { hexsideFeatures, type Hexside, type HexsideFeatures } from '../../hex/hexsides.js';
import { EDGES, PLAYERS, tidyLabel, type Edge, type Player, type Terrain } from '../model/names.js';
import type { HalfMap, Join, KriegspielRules } from '../model/tables.js';
import { halfMapFlaws, placesOf, terrainOf, type Place } from './half-map.js';

type Maps = KriegspielRules['maps'];

export interface City {
  readonly nation: Player;
  readonly cells: readonly number[];
}

/** §2 The two half-maps, joined. */
export interface Theatre extends HexBoard {
  readonly terrain: readonly Terrain[];
  /** `null` on the border, where two half-hexes make a whole one. */
  readonly nation: readonly (Player | null)[];
  readonly homeland: Readonly<Record<Player, readonly number[]>>;
  readonly cities: readonly City[];
  readonly cityCells: readonly number[];
  readonly capitals: Readonly<Record<Player, City>>;
  /** The hexsides that a road crosses. */
  readonly roads: HexsideFeatures<true>;
  /** The hexsides that a river crosses. */
  readonly rivers: HexsideFeatures<true>;
  readonly roadSides: readonly Hexside[];
  readonly riverSides: readonly Hexside[];
}

const isSideEdge = (edge: Edge): boolean => edge === 'west' || edge === 'east';

/** §2 A long edge is never joined to a short one. */
export const isJoinable = ({ red, blue }: Join): boolean => isSideEdge(red) === isSideEdge(blue);

/** The edges that can be joined to one that is on offer, or any while none is. */
export const edgesFor = (offered: Edge | null): readonly Edge[] =>
  offered ? EDGES.filter((edge) => isJoinable({ red: edge, blue: offered })) : EDGES;

export function* mapFlaws(maps: Maps): Generator<Flaw> {
  const { red, blue } = maps;
  const columns = [...red.columns, ...blue.columns];
  const repeated = columns.find((column, index) => columns.indexOf(column) !== index);
  if (repeated) yield ['', `two columns are called ${repeated}.`];
  if (red.columns.length !== blue.columns.length || red.rows !== blue.rows) {
    yield ['', 'the half-maps must be of one size, to be joined.'];
  }
  for (const player of PLAYERS) {
    for (const [path, problem] of halfMapFlaws(maps[player])) yield [`/${player}${path}`, problem];
  }
}

/** Red's half stays as it is. Blue's is turned round if need be, and slid up to it. */
function offsetOf(half: HalfMap, player: Player, join: Join, place: Place): Offset {
  const [width, height] = [half.columns.length - 1, 2 * half.rows];
  let { x, y } = place;
  if (player === 'blue') {
    if (join.red === join.blue) [x, y] = [width - x, height - 2 - y];
    x += { west: -width, east: width, north: 0, south: 0 }[join.red];
    y += { west: 0, east: 0, north: -height, south: height }[join.red];
  }
  return { column: x, row: Math.floor(y / 2) };
}

/** A border hex has the terrain of whichever half is not clear. Sea on one half alone is a shore. */
function joinedTerrain([first = 'clear', second = first]: readonly Terrain[]): Terrain {
  if (first !== second && (first === 'sea' || second === 'sea')) return 'river';
  return first === 'clear' ? second : first;
}

interface Part {
  readonly player: Player;
  readonly place: Place;
  readonly offset: Offset;
}

const keyOf = ({ column, row }: Offset): string => `${column},${row}`;

/** §8.1.1 Each playable hex, as its one part or as its two halves, red's first. */
function wholeHexes(maps: Maps, join: Join): Part[][] {
  const hexes = new Map<string, Part[]>();
  for (const player of PLAYERS) {
    for (const place of placesOf(maps[player]).values()) {
      const offset = offsetOf(maps[player], player, join, place);
      hexes.set(keyOf(offset), [...(hexes.get(keyOf(offset)) ?? []), { player, place, offset }]);
    }
  }
  return [...hexes.values()].filter((parts) => parts.length > 1 || !parts[0]?.place.isHalf);
}

function buildTheatre(maps: Maps, join: Join): Theatre {
  const hexes = wholeHexes(maps, join);
  const firsts = hexes.map((parts) => required(parts[0]));
  const labels = new Map(firsts.map(({ offset, place }) => [keyOf(offset), place.label]));
  const offsets = new Map(hexes.flat().map(({ offset, place }) => [place.label, offset]));
  const board = createBoard({
    grid: { orientation: 'flat', shifted: 'odd' },
    offsets: firsts.map(({ offset }) => offset),
    labelling: {
      format: (offset) => required(labels.get(keyOf(offset))),
      parse: (label) => offsets.get(tidyLabel(label) ?? '') ?? null,
    },
  });

  const nation = hexes.map(([only, other]) => (only && !other ? only.player : null));
  const citiesOf = (player: Player): City[] =>
    maps[player].cities.map((city) => ({
      nation: player,
      cells: city.map((hex) => required(board.find(hex))),
    }));
  const cities = tabulate(PLAYERS, citiesOf);
  const sidesOf = (part: 'roads' | 'rivers'): Hexside[] =>
    [...maps.red[part], ...maps.blue[part]].flatMap((chain) =>
      chain.flatMap((hex, step): Hexside[] => {
        const [a, b] = [board.find(hex), board.find(chain[step + 1] ?? '')];
        return a === undefined || b === undefined ? [] : [[a, b]];
      }),
    );
  const indexed = (sides: readonly Hexside[]) =>
    hexsideFeatures<true>(
      board,
      sides.map((side) => [side, true]),
    );
  const [roadSides, riverSides] = [sidesOf('roads'), sidesOf('rivers')];

  return {
    ...board,
    terrain: hexes.map((parts) =>
      joinedTerrain(
        parts.map(({ player, place }) => terrainOf(maps[player]).get(place.label) ?? 'clear'),
      ),
    ),
    nation,
    homeland: tabulate(PLAYERS, (player) => board.cells.filter((cell) => nation[cell] === player)),
    cities: [...cities.red, ...cities.blue],
    cityCells: [...cities.red, ...cities.blue].flatMap(({ cells }) => cells),
    capitals: tabulate(PLAYERS, (player) => required(cities[player][0])),
    roads: indexed(roadSides),
    rivers: indexed(riverSides),
    roadSides,
    riverSides,
  };
}

const theatres = cachedByIdentity<Maps, Map<string, Theatre>>(() => new Map());

export function theatreOf(maps: Maps, join: Join): Theatre {
  const key = `${join.red} ${join.blue}`;
  let theatre = theatres(maps).get(key);
  if (!theatre) theatres(maps).set(key, (theatre = buildTheatre(maps, join)));
  return theatre;
}
