import { refuseOption } from '../core/option-errors.js';

/** Refuses a list in a `position` that has an id twice, or one that is not among `known`. */
export function checkIds(
  list: string,
  ids: readonly string[],
  known: readonly { readonly id: string }[],
  expected: string,
): void {
  const unnamed = new Set(known.map(({ id }) => id));
  for (const [index, id] of ids.entries()) {
    if (unnamed.delete(id)) continue;
    refuseOption(`/position/${list}/${index}`, `"${id}" is not ${expected}, or is named twice.`);
  }
}
