import leven from 'leven';
import { shown } from './codec.js';

const MOST_LISTED = 30;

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

/** The known name that `name` is nearest to, if a slip could account for the difference. */
export function nearName(name: string, known: readonly string[]): string | undefined {
  const typed = tidyName(name.slice(0, 100));
  const near = known
    .map((other) => ({ other, slips: leven(typed, tidyName(other)) }))
    .filter(({ other, slips }) => slips < other.length && slips <= Math.max(2, other.length / 3));
  return near.sort((a, b) => a.slips - b.slips)[0]?.other;
}

/** Says that a name is unknown, and suggests a known one that is near, or else lists them. */
export function unknownName(what: string, name: string, known: readonly string[]): string {
  const start = `unknown ${what} ${shown(name)}.`;
  const near = nearName(name, known);
  if (near !== undefined) return `${start} Did you mean "${near}"?`;
  if (known.length === 0 || known.length > MOST_LISTED) return start;
  return `${start} Expected one of: ${known.join(', ')}.`;
}
