const isTable = (value) => typeof value === 'object' && !Array.isArray(value);

/** The keys that lead to each cell of a table. A list is one cell. */
export const cellsOf = (table) =>
  Object.entries(table).flatMap(([key, value]) =>
    isTable(value) ? cellsOf(value).map((keys) => [key, ...keys]) : [[key]],
  );

export const cellAt = (table, keys) => keys.reduce((part, key) => part[key], table);

/** The merge patch that puts a value in a cell. */
export const patchAt = (keys, value) => keys.reduceRight((patch, key) => ({ [key]: patch }), value);
