import { TERRAINS, type Counter, type Terrain } from '../model/names.js';
import type { CardRow } from '../model/tables.js';

/** The number in a printed cell, such as `3,2†,4‡`, that has the wanted mark. */
function valueIn(cell: string, mark: RegExp): number | undefined {
  const part = cell.split(',').find((value) => mark.test(value));
  return part === undefined ? undefined : Number.parseInt(part, 10);
}

function byTerrain(cells: string, mark: RegExp): Partial<Record<Terrain, number>> {
  const values = cells.split(/ +/).map((cell) => valueIn(cell, mark));
  return Object.fromEntries(
    TERRAINS.map((terrain, i) => [terrain, values[i]] as const).filter(([, n]) => n !== undefined),
  );
}

/** Reads a row of a period card as it is printed. */
export function row(counter: Counter, strengths: string, move: string, cost: number): CardRow {
  const strategicMove = valueIn(move, /\*/);
  return {
    counter,
    strength: byTerrain(strengths, /^\d+$/),
    ...(strengths.includes('†') && { opposing: byTerrain(strengths, /†/) }),
    ...(strengths.includes('‡') && { attacked: byTerrain(strengths, /‡/) }),
    move: Number.parseInt(move, 10),
    ...(strategicMove !== undefined && { strategicMove }),
    cost,
  };
}
