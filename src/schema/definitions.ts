import { mapSubschemas, split, type JsonSchema } from './json-schema.js';

/** A schema with less JSON than this is easier to read in its place. */
const WORTH_NAMING = 240;

/** How many times each schema would be written, if what is inside a repeated one is written once. */
function countsIn(root: JsonSchema): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (schema: JsonSchema): JsonSchema => {
    const text = JSON.stringify(split(schema)[1]);
    const before = counts.get(text) ?? 0;
    counts.set(text, before + 1);
    return before === 0 ? mapSubschemas(schema, count) : schema;
  };
  count(root);
  return counts;
}

/** A name that is not `taken`, and needs no escape in a `$ref`. */
function freshName(wanted: string, taken: readonly string[]): string {
  const plain = wanted.replace(/[^\w-]/g, '-');
  let name = plain;
  for (let number = 2; taken.includes(name); number++) name = `${plain}-${number}`;
  return name;
}

/**
 * A schema whose large, repeated parts are in `$defs`, each named after the first property that has
 * it. Titles, descriptions and defaults stay in their places.
 */
export function withDefinitions(root: JsonSchema): JsonSchema {
  const counts = countsIn(root);
  const names = new Map<string, string>();
  const definitions = new Map<string, JsonSchema>();

  const shortenParts = (schema: JsonSchema, key: string): JsonSchema =>
    mapSubschemas(schema, (inner, innerKey = key) => shorten(inner, innerKey));

  function shorten(schema: JsonSchema, key: string): JsonSchema {
    const [notes, demands] = split(schema);
    const text = JSON.stringify(demands);
    if (text.length < WORTH_NAMING || counts.get(text) === 1) return shortenParts(schema, key);
    let name = names.get(text);
    if (name === undefined) {
      name = freshName(key, [...names.values()]);
      names.set(text, name);
      definitions.set(name, shortenParts(demands, key));
    }
    return { ...notes, $ref: `#/$defs/${name}` };
  }

  const short = shortenParts(root, 'part');
  return definitions.size === 0 ? short : { ...short, $defs: Object.fromEntries(definitions) };
}
