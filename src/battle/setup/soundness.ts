import { entriesOf } from '../../core/json.js';
import { LIMITS } from '../../core/limits.js';
import type { Flaw } from '../../core/option-errors.js';
import { findHexside } from '../../hex/hexsides.js';
import { bareBoardOf } from '../bare-board.js';
import { TILE_TERRAINS } from '../model/names.js';
import type { BoardTable, PeriodCard, TerrainMap } from '../model/tables.js';
import { strangeType } from '../unit-types.js';

/* What the shape of a table cannot say: that its parts agree. Set-up and `violations` both ask. */

export function* boardFlaws(table: BoardTable): Generator<Flaw> {
  const board = bareBoardOf(table);
  if (table.setupRows * 2 >= table.rows) yield ['/setupRows', "the factions' rows would overlap."];
  for (const [index, side] of table.rivers.entries()) {
    if (!findHexside(board, side)) yield [`/rivers/${index}`, `the board has no hexside ${side}.`];
  }
  for (const [index, side] of table.bridges.entries()) {
    if (!table.rivers.includes(side)) {
      yield [`/bridges/${index}`, `${side} has no river to bridge.`];
    }
  }
}

/** With their headquarters, two armies of this size make the most units that a state can hold. */
const LARGEST_ARMY = LIMITS.units / 2 - 1;

function* sizeFlaws(path: string, counts: Partial<Record<string, number>>): Generator<Flaw> {
  const size = entriesOf(counts).reduce((total, [, count]) => total + count, 0);
  if (size > LARGEST_ARMY) yield [path, `an army has at most ${LARGEST_ARMY} units, not ${size}.`];
}

export function* cardFlaws(card: PeriodCard): Generator<Flaw> {
  for (const [type, row] of entriesOf(card.units)) {
    if ((row.strategicMove ?? row.move) < row.move) {
      yield [`/units/${type}/strategicMove`, `it is less than the normal move of ${row.move}.`];
    }
  }
  for (const [mark, types] of entriesOf(card.triggers)) {
    for (const [index, type] of types.entries()) {
      yield* strangeType(card, `/triggers/${mark}/${index}`, type);
    }
  }
  for (const [name, army] of entriesOf(card.armies)) {
    for (const [type] of entriesOf(army)) yield* strangeType(card, `/armies/${name}/${type}`, type);
    yield* sizeFlaws(`/armies/${name}`, army);
  }
  yield* sizeFlaws('/counters', card.counters);
}

export function* terrainFlaws(table: BoardTable, terrain: TerrainMap): Generator<Flaw> {
  const board = bareBoardOf(table);
  const seen = new Map<string, string>();
  for (const kind of TILE_TERRAINS) {
    for (const [index, hex] of terrain[kind].entries()) {
      const earlier = seen.get(hex);
      if (board.find(hex) === undefined) {
        yield [`/${kind}/${index}`, `the board has no hex ${hex}.`];
      }
      if (earlier) yield [`/${kind}/${index}`, `${hex} is given as ${earlier} already.`];
      seen.set(hex, kind);
    }
  }
}
