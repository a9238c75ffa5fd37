import { signsOf, type Drawing } from './drawing.js';
import { canonicalJson, isObject } from './json.js';
import { refuseOption } from './option-errors.js';

/** Some settings, each as a JSON Pointer, and why play would be the same with their defaults. */
export type Idle = readonly [cause: string, ...paths: string[]];

function valueAt(settings: unknown, path: string): unknown {
  return path
    .split('/')
    .slice(1)
    .reduce((part, key) => (isObject(part) ? part[key] : undefined), settings);
}

/** Refuses the first idle setting that has been changed. To repeat a default changes nothing, and is allowed. */
export function refuseIdleSettings(settings: object, defaults: object, idle: Iterable<Idle>): void {
  for (const [cause, ...paths] of idle) {
    for (const path of paths) {
      const [given, usual] = [settings, defaults].map((part) =>
        canonicalJson(valueAt(part, path) ?? null),
      );
      if (given !== usual) refuseOption(path, `it would have no effect, since ${cause}.`);
    }
  }
}

/** Whether two limits come to the same where no more than `most` is possible anyway. */
export function isSameUpTo(most: number, limit: number, other: number): boolean {
  return Math.min(most, limit) === Math.min(most, other);
}

/** Whether a drawing differs from another, but only in signs that have the same meaning in their cells. */
export function isOnlyRedrawn(
  drawing: Drawing,
  usual: Drawing,
  meaningOf: (sign: string, cell: number) => string,
): boolean {
  const [own, other] = [signsOf(drawing), signsOf(usual)];
  const read = (rows: typeof own) => [rows.length, ...rows.flat().map(meaningOf)].join();
  return own.join() !== other.join() && read(own) === read(other);
}
