import { cachedByIdentity } from '../cache.js';
import { canonicalJson, isObject } from '../json.js';
import { owned } from '../ownership.js';
import { digestOf } from './seen.js';

/* A view has its game's tables as `rules`. So has a view inside it, such as a campaign's engagement. */

type Parts = Record<string, unknown>;

const digestOfTables = /* @__PURE__ */ cachedByIdentity((rules: object) =>
  digestOf(canonicalJson(rules)),
);

const isView = (part: unknown): part is Parts => isObject(part) && 'viewer' in part;

/** A view without the tables whose digests are `held`, and the digests of all that it had. */
export function withoutTables(view: object, held: readonly string[]) {
  const digests: string[] = [];
  const lean = (parts: Parts, path: string): Parts => {
    const kept = Object.entries(parts).flatMap(([key, part]): [string, unknown][] => {
      if (key !== 'rules' || !isObject(part)) return [[key, isView(part) ? lean(part, key) : part]];
      const digest = digestOf(path + digestOfTables(owned(part)));
      digests.push(digest);
      return held.includes(digest) ? [] : [[key, part]];
    });
    return Object.fromEntries(kept);
  };
  return { view: lean(view as Parts, ''), digests };
}

/** A view with the tables that it lacks, from an earlier one. */
export function withTables(view: object, earlier: unknown): object {
  if (!isObject(earlier)) return view;
  const whole = Object.entries(view).map(([key, part]): [string, unknown] => [
    key,
    isView(part) ? withTables(part, earlier[key]) : part,
  ]);
  return { ...('rules' in earlier && { rules: earlier.rules }), ...Object.fromEntries(whole) };
}
