/**
 * Remembers what `build` made of each object for as long as that object lives. This is how lookups
 * over a state's constant parts stay out of the state.
 */
export function cachedByIdentity<Key extends object, Value>(
  build: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  // A game asks about the same object many times in a row, and a comparison beats a lookup.
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key === key) return last.value;
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = build(key)));
    last = { key, value };
    return value;
  };
}

/** Works out each answer once. It is for questions that are asked often while nothing changes. */
export function memoized<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, { readonly value: Value }>();
  return (key) => {
    let answer = known.get(key);
    if (!answer) known.set(key, (answer = { value: find(key) }));
    return answer.value;
  };
}
