/** Some items by their keys, each group in the order of the whole. Node 20 lacks `Map.groupBy`. */
export function groupedBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Gives the items that have a key. They are grouped at the first question. */
export function indexBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): (key: Key) => readonly Item[] {
  let groups: Map<Key, Item[]> | undefined;
  return (key) => (groups ??= groupedBy(items, keyOf)).get(key) ?? [];
}
