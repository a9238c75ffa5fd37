import { canonicalJson, isObject } from './json.js';
import { refuseOption } from './option-errors.js';

/** The keys that lead to each cell in which a table differs from its default. A list, or a part that is gone, is one cell. */
function changedCells(base: unknown, table: unknown): string[][] {
  if (base === table) return [];
  if (!isObject(table)) return canonicalJson(base) === canonicalJson(table) ? [] : [[]];
  const before = isObject(base) ? base : {};
  return [...new Set([...Object.keys(before), ...Object.keys(table)])]
    .sort()
    .flatMap((key) => changedCells(before[key], table[key]).map((keys) => [key, ...keys]));
}

/** Refuses the table at `path` if it changes a cell for which `causeOf` can say why play never uses it. */
export function refuseUnusedCells(
  path: string,
  base: object,
  table: object,
  causeOf: (keys: readonly string[]) => string | null,
): void {
  for (const keys of changedCells(base, table)) {
    const cause = causeOf(keys);
    if (cause) refuseOption([path, ...keys].join('/'), `it would have no effect, since ${cause}.`);
  }
}
