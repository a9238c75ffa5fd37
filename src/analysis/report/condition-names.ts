import { valueText } from '../conditions.js';
import type { ConditionSummary, SweepSummary } from '../summary.js';

/* A pointer is too long to repeat in every row and sentence. */

/** The end of a pointer that tells it from some others. */
function tailOf(pointer: string, all: readonly string[]): string {
  const keys = pointer.split('/');
  for (let start = keys.length - 1; start > 0; start--) {
    const tail = keys.slice(start).join('/');
    const isShared = all.some((other) => other !== pointer && other.endsWith(`/${tail}`));
    if (!isShared && !/^\d+$/.test(tail)) return tail;
  }
  return pointer;
}

function nameOf({ name, values }: ConditionSummary, hasKeys: boolean): string {
  const texts = Object.entries(values).map(
    ([pointer, value]) => [pointer, valueText(value)] as const,
  );
  const suffix = texts.map((pair) => pair.join('=')).join(' ');
  const given = name.slice(0, name.length - suffix.length).trimEnd();
  const parts = texts.map(([pointer, text]) =>
    hasKeys ? `${tailOf(pointer, Object.keys(values))}=${text}` : text,
  );
  return [given, ...parts].filter(Boolean).join(', ');
}

/** A sweep whose conditions are named by their values, and if it `hasKeys` by the ends of their pointers too. */
export function withShortNames(sweep: SweepSummary, hasKeys = true): SweepSummary {
  const names = new Map(sweep.conditions.map((each) => [each.name, nameOf(each, hasKeys)]));
  const short = (name: string): string => names.get(name) ?? name;
  const conditions = sweep.conditions.map((each) => ({ ...each, name: short(each.name) }));
  const { crossCheck } = sweep;
  if (!crossCheck) return { ...sweep, conditions };
  const stars = crossCheck.stars.map((star) => ({ ...star, condition: short(star.condition) }));
  return { ...sweep, conditions, crossCheck: { ...crossCheck, stars } };
}
