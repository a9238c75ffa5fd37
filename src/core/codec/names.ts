import { shown } from './codec.js';

const MOST_LISTED = 12;

/** A name without the letter case and stray spaces that people type. */
export function tidyName(name: string): string {
  return name.trim().toLowerCase();
}

/** The known name that `name` spells, in any letter case and with any spaces around it. */
export function matchName<Name extends string>(
  name: string,
  known: readonly Name[],
): Name | undefined {
  if (known.includes(name as Name)) return name as Name;
  const tidy = tidyName(name);
  return known.find((candidate) => tidyName(candidate) === tidy);
}

/** The fewest letters to add, remove or change. A library's would weigh on every browser bundle. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    let [diagonal, left] = [i, i + 1];
    row = row.map((above, j) => {
      if (j > 0) left = Math.min(above + 1, left + 1, diagonal + (from[i] === to[j - 1] ? 0 : 1));
      diagonal = above;
      return left;
    });
  }
  return row[to.length] ?? 0;
}

/** Says that a name is unknown, and suggests the nearest known one. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const start = `unknown ${what} ${shown(name)}.`;
  if (known.length === 0) return start;
  const typed = tidyName(name.slice(0, 100));
  const nearest = known.reduce((best, other) =>
    distance(typed, other) < distance(typed, best) ? other : best,
  );
  const isClose = distance(typed, tidyName(nearest)) <= Math.max(2, nearest.length / 3);
  if (isClose || known.length > MOST_LISTED) return `${start} Did you mean "${nearest}"?`;
  return `${start} Expected one of: ${known.join(', ')}.`;
}
