import { refuseOption } from '../../core/option-errors.js';
import type { Modifier } from '../arithmetic/fighters.js';

/* What an umpire adds to the rules: his own modifiers, and the scale of his table. */

/** An umpire's own modifier. A reason without one is refused at `path`. */
export function rulingOf(
  shift: number | undefined,
  reason: string | undefined,
  path: string,
): Modifier | undefined {
  if (shift === undefined && reason !== undefined) {
    refuseOption(path, 'it is the reason for a modifier, and none is given.');
  }
  return shift ? { name: 'umpire', shift, ...(reason !== undefined && { reason }) } : undefined;
}

/** Without this, 4.2 inches at a scale of 0.7 would be just beyond a band that ends at 6. */
const rounded = (inches: number): number => Math.round(inches * 1e9) / 1e9;

/** §1.3 A length that was measured on the table, in the inches of the rules. */
export const unscaled = (inches: number, scale: number): number => rounded(inches / scale);

/** §1.3 A result with its distance in the inches of the table. */
export function scaled<Result extends { readonly distance: number }>(
  result: Result,
  scale: number,
): Result {
  return { ...result, distance: rounded(result.distance * scale) };
}
