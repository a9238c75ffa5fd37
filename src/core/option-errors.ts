import { invalid } from './codec/codec.js';
import { throwRefusal, type RuleError } from './errors.js';
import { LIMITS } from './limits.js';

/* Set-up has many ways to fail. These throw a refusal, which `catchRefusal` turns into a `Left`. */

/** A fault, with its place in a table as a JSON Pointer. */
export type Flaw = readonly [path: string, problem: string];

export function refuseIf(error: RuleError | null): void {
  if (error) throwRefusal(error);
}

/** Refuses the option at a JSON Pointer, with a sentence that says what is wrong. */
export function refuseOption(path: string, problem: string): never {
  return throwRefusal(invalid('invalid-options', path, problem));
}

/** Refuses the option at `path` if it brings too many units, on the board and off it, into the game. */
export function refuseOutsize(
  path: string,
  ...lists: readonly (readonly unknown[] | undefined)[]
): void {
  const units = lists.reduce((total, list) => total + (list?.length ?? 0), 0);
  if (units <= LIMITS.units) return;
  refuseOption(
    path,
    `a game has at most ${LIMITS.units} units, on the board and off it, not ${units}.`,
  );
}

/** Refuses the option at `base` with the first of its flaws, if there is one. */
export function refuseFlaws(base: string, flaws: Iterable<Flaw>): void {
  for (const [path, problem] of flaws) refuseOption(base + path, problem);
}

/** Refuses an option or an optional rule that another would leave without effect. */
export function refuseIdle(
  options: object,
  inForce: object,
  overridden: Readonly<Record<string, readonly string[]>>,
): void {
  const given: Record<string, unknown> = { ...options, ...inForce };
  for (const [winner, losers] of Object.entries(overridden)) {
    const idle = given[winner] ? losers.find((name) => given[name]) : undefined;
    if (idle === undefined) continue;
    const path = idle in inForce ? `/optionalRules/${idle}` : `/${idle}`;
    refuseOption(path, `it would have no effect together with "${winner}".`);
  }
}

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
