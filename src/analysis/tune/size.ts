import type { Json, JsonObject } from '../../core/json.js';

/** How large a change is. Fewer options changed is smaller, and then fewer steps. */
export interface Size {
  readonly options: number;
  readonly steps: number;
}

/** Below 0 if the first is the smaller, and 0 if they are as large. */
export const compareSizes = (one: Size, other: Size): number =>
  one.options - other.options || one.steps - other.steps;

/** A step is the mean gap between the listed numbers. Any other change of a value is one step. */
function stepsBetween(from: Json | undefined, to: Json, listed: readonly Json[]): number {
  const numbers = listed.filter((value) => typeof value === 'number');
  if (typeof from !== 'number' || typeof to !== 'number' || numbers.length < 2) return 1;
  const step = (Math.max(...numbers) - Math.min(...numbers)) / (numbers.length - 1);
  return Math.abs(to - from) / step;
}

/** The size of some changes from today's values. All three are by JSON Pointer. */
export function sizeOf(
  changes: JsonObject,
  today: JsonObject,
  lists: Readonly<Record<string, readonly Json[]>>,
): Size {
  const each = Object.entries(changes).map(([pointer, to]) =>
    stepsBetween(today[pointer], to, lists[pointer] ?? []),
  );
  // Rounded, so that 0.1 up and 0.1 down are as large.
  const steps = Number(each.reduce((sum, one) => sum + one, 0).toFixed(6));
  return { options: each.length, steps };
}
