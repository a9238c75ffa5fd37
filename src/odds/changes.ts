import { listed } from '../core/english.js';
import { isObject } from '../core/json.js';
import type { BaseState, Ruleset } from '../core/ruleset.js';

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

/** A value and the one that takes its place. Two lists leave out the items that both begin or end with. */
function replacement(before: unknown, after: unknown): string {
  if (!Array.isArray(before) || !Array.isArray(after)) return `${text(before)} → ${text(after)}`;
  const shortest = Math.min(before.length, after.length);
  const agreeAt = (index: number) => text(before.at(index)) === text(after.at(index));
  let [head, tail] = [0, 0];
  while (head < shortest && agreeAt(head)) head++;
  while (head + tail < shortest && agreeAt(-1 - tail)) tail++;
  const middle = (list: unknown[]) => {
    const items = list.slice(head, list.length - tail).map((item) => JSON.stringify(item));
    return `[${[...(head > 0 ? ['…'] : []), ...items, ...(tail > 0 ? ['…'] : [])].join(',')}]`;
  };
  return `${middle(before)} → ${middle(after)}`;
}

/** How one view differs from another, a line for each value: `units.gun.at: 0605 → 0606`. */
function changesBetween(before: unknown, after: unknown, path = ''): string[] {
  if (before === after) return [];
  if (after === undefined) return [`${path}: gone`];
  if (before === undefined || before === null) return [`${path}: ${text(after)}`];
  const [old, now] = [membersOf(before), membersOf(after)];
  if (!old || !now) {
    return text(before) === text(after) ? [] : [`${path}: ${replacement(before, after)}`];
  }
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((key) =>
    changesBetween(old.get(key), now.get(key), path === '' ? key : `${path}.${key}`),
  );
}

/** Lists how later states differ from one, as the players see it. What only some see names them. */
export function changesFrom(ruleset: Ruleset, state: BaseState): (next: BaseState) => string[] {
  const views = ruleset
    .players(state)
    .map((player) => [player, ruleset.view(state, player)] as const);
  return (next) => {
    const seenBy = new Map<string, string[]>();
    for (const [player, view] of views) {
      for (const change of changesBetween(view, ruleset.view(next, player))) {
        seenBy.set(change, [...(seenBy.get(change) ?? []), player]);
      }
    }
    return [...seenBy].map(([change, players]) =>
      players.length < views.length ? `${change} (for ${listed(players)})` : change,
    );
  };
}
