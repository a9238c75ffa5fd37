import { unknownName } from '../../core/codec/names.js';
import { listed } from '../../core/english.js';
import { LIMITS } from '../../core/limits.js';
import type { Flaw } from '../../core/option-errors.js';
import type { HexBoard } from '../board.js';
import { boardOf, costIn } from './ground.js';
import { findHexside } from '../hexsides.js';
import type { Labelling } from '../labels.js';
import type { HexCounter, HexTable } from './fields.js';
import type { HexMap } from './map.js';
import type { HexTables, Named } from './tables.js';

/* What codecs cannot see: the parts of a game's data that disagree with each other. */

const keysOf = (table: Named<unknown> = {}): string[] => Object.keys(table).sort();

function* unknown(
  path: string,
  what: string,
  names: readonly string[],
  table: Named<unknown>,
): Iterable<Flaw> {
  for (const name of names) {
    if (!Object.hasOwn(table, name)) yield [path, unknownName(what, name, keysOf(table))];
  }
}

function* offMap(path: string, hexes: readonly string[], map: HexMap): Iterable<Flaw> {
  for (const hex of hexes) {
    if (map.hexes[hex] === undefined) yield [path, `the map has no hex ${hex}.`];
  }
}

/** A drawing does not show which columns lie lower, so this names the neighbours. */
function strayHexside(board: HexBoard, label: string): string {
  const [hex = ''] = label.split('|');
  const cell = board.find(hex);
  const around = cell === undefined ? [] : board.neighbours(cell).map(board.label).sort();
  const hint = around.length > 0 ? ` ${hex} touches ${listed(around)}.` : '';
  return `${label} is not between two neighbours on the map.${hint}`;
}

/** One die is rolled, whatever the odds. */
function* unevenColumns({ results }: HexTables['combat']): Iterable<Flaw> {
  const columns = keysOf(results).map((odds) => ({ odds, faces: results[odds]?.length ?? 0 }));
  const most = Math.max(...columns.map(({ faces }) => faces));
  const longest = columns.find(({ faces }) => faces === most);
  for (const { odds, faces } of columns.filter(({ faces }) => faces < most)) {
    const problem = `it has ${faces} results, but ${longest?.odds} has ${most}. Each column needs one for each face of the die.`;
    yield [`/tables/combat/results/${odds}`, problem];
  }
}

function* flawsInMap(map: HexMap, tables: HexTables, labelling: Labelling): Iterable<Flaw> {
  const hexes = keysOf(map.hexes);
  if (hexes.length === 0 || hexes.length > LIMITS.cells) {
    yield ['/map/hexes', `a map has from 1 to ${LIMITS.cells} hexes.`];
    return;
  }
  for (const hex of hexes) {
    const terrain = map.hexes[hex] ?? '';
    if (Object.hasOwn(tables.terrain, terrain)) continue;
    const problem = unknownName('terrain', terrain, keysOf(tables.terrain));
    yield [`/map/hexes/${hex}`, `${problem} Each terrain needs an entry in tables.terrain.`];
  }
  yield* unknown('/map/hexsides', 'hexside feature', keysOf(map.hexsides), tables.hexsides);
  const board = boardOf(map, labelling);
  for (const feature of keysOf(map.hexsides)) {
    const stray = map.hexsides[feature]?.find((label) => !findHexside(board, label));
    if (stray) yield [`/map/hexsides/${feature}`, strayHexside(board, stray)];
  }
}

function* flawsInTables(map: HexMap, tables: HexTables): Iterable<Flaw> {
  const { terrain, hexsides, unitTypes, zoc, victory } = tables;
  for (const name of keysOf(terrain)) {
    yield* unknown(
      `/tables/terrain/${name}/costFor`,
      'type of unit',
      keysOf(terrain[name]?.costFor),
      unitTypes,
    );
  }
  for (const name of keysOf(hexsides)) {
    const { costFor, rateFor, cancels = [] } = hexsides[name] ?? {};
    const path = `/tables/hexsides/${name}`;
    yield* unknown(`${path}/costFor`, 'type of unit', keysOf(costFor), unitTypes);
    yield* unknown(`${path}/rateFor`, 'type of unit', keysOf(rateFor), unitTypes);
    yield* unknown(`${path}/cancels`, 'hexside feature', cancels, hexsides);
  }
  if (zoc.kind === 'cost' && zoc.enter + zoc.leave === 0) {
    yield ['/tables/zoc', 'a zone of the kind "cost" needs a cost to "enter" or to "leave".'];
  }
  yield* unevenColumns(tables.combat);
  yield* offMap('/tables/victory/hexes', keysOf(victory.hexes), map);
}

/** The flaws of a map and its tables. */
export function flawsInGround(map: HexMap, tables: HexTables, labelling: Labelling): Flaw[] {
  return [...flawsInMap(map, tables, labelling), ...flawsInTables(map, tables)];
}

type Forces = Pick<
  HexTable,
  'map' | 'tables' | 'units' | 'reinforcements' | 'eliminated' | 'control'
>;

/** The flaws of the units and of who holds what, on ground that has none. */
export function* flawsInForces(forces: Forces): Iterable<Flaw> {
  const { map, tables, units, reinforcements, control } = forces;
  const ids = new Set<string>();
  for (const list of ['units', 'reinforcements', 'eliminated'] as const) {
    for (const [index, { id, type }] of forces[list].entries()) {
      yield* unknown(`/position/${list}/${index}/type`, 'type of unit', [type], tables.unitTypes);
      if (ids.has(id)) yield [`/position/${list}/${index}/id`, `two units have the id "${id}".`];
      ids.add(id);
    }
  }
  const holders = new Map<string, string>();
  for (const [index, { at, player }] of units.entries()) {
    const path = `/position/units/${index}/at`;
    yield* offMap(path, [at], map);
    if ((holders.get(at) ?? player) !== player) yield [path, `both sides have units in ${at}.`];
    holders.set(at, player);
  }
  for (const [index, { entry }] of reinforcements.entries()) {
    yield* offMap(`/position/reinforcements/${index}/entry`, entry, map);
  }
  for (const hex of keysOf(control)) {
    if (tables.victory.hexes[hex] === undefined) {
      yield ['/position/control', `${hex} is not a victory hex.`];
    }
  }
}

/** Whether a unit could never have come into a hex: its terrain is prohibited, and no road leads there. */
export function isOutOfPlace({ map, tables }: Forces, { type }: HexCounter, hex: string): boolean {
  if (costIn(tables.terrain[map.hexes[hex] ?? ''] ?? {}, type, 1) < Infinity) return false;
  return !keysOf(map.hexsides).some((name) => {
    const { rate, rateFor } = tables.hexsides[name] ?? {};
    const isRoad = (rateFor?.[type] ?? rate) !== undefined;
    return isRoad && map.hexsides[name]?.some((label) => label.split('|').includes(hex));
  });
}
