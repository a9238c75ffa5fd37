/**
 * Remembers what `build` made of each object for as long as that object lives. This is how lookups
 * over a state's constant parts stay out of the state.
 */
export function cachedByIdentity<Key extends object, Value>(
  build: (key: Key) => Value,
): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) cache.set(key, (value = build(key)));
    return value;
  };
}
