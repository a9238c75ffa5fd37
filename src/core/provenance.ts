import * as c from './codec/index.js';
import { matchName } from './codec/names.js';
import { isObject } from './json.js';
import type { Provenance } from './ruleset.js';

/** For a state that keeps the provenance of its data. */
export const provenanceCodec: c.Codec<readonly Provenance[]> = c.array(
  c.object({
    path: c.text,
    status: c.oneOf('status', ['second-hand', 'reconstructed']),
    note: c.text,
  }),
);

/** Whether a merge patch leaves nothing of the part of `table` that `path` leads to. */
function replaces(patch: unknown, table: unknown, path: readonly string[]): boolean {
  // `true` in place of an object turns an optional rule on, with all of its defaults.
  if (patch === undefined || (patch === true && isObject(table))) return false;
  if (!isObject(patch) || !isObject(table)) return true;
  const [first, ...rest] = path;
  const keys = first === undefined ? Object.keys(table) : [first];
  const typed = Object.keys(patch);
  return keys.every((key) => replaces(patch[matchName(key, typed) ?? key], table[key], rest));
}

/** The keys that a JSON Pointer passes through. */
export function keysOf(pointer: string): string[] {
  const escaped = pointer.split('/').slice(1);
  return escaped.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Leaves out the notes on default data that the options replace whole. */
export function stillInUse(
  notes: readonly Provenance[],
  defaults: object,
  options: object,
): Provenance[] {
  return notes
    .filter(({ path }) => !replaces(options, defaults, keysOf(path)))
    .map((note) => ({ ...note }));
}
