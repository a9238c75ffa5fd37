import { isObject } from '../../core/json.js';

const text = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);

/** An object's members, or a list's by their ids if all have one. Anything else is compared whole. */
function membersOf(value: unknown): Map<string, unknown> | null {
  if (isObject(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value)) return null;
  const byId = new Map<string, unknown>();
  for (const item of value as unknown[]) {
    if (isObject(item) && typeof item.id === 'string') byId.set(item.id, item);
  }
  return byId.size === value.length ? byId : null;
}

/** How one view differs from another, a line for each value: `units.gun.at: 0605 → 0606`. */
export function changesBetween(before: unknown, after: unknown, path = ''): string[] {
  if (before === after) return [];
  if (after === undefined) return [`${path}: gone`];
  if (before === undefined || before === null) return [`${path}: ${text(after)}`];
  const [old, now] = [membersOf(before), membersOf(after)];
  if (!old || !now) {
    return text(before) === text(after) ? [] : [`${path}: ${text(before)} → ${text(after)}`];
  }
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    changesBetween(old.get(key), now.get(key), path === '' ? key : `${path}.${key}`),
  );
}
