import { isObject, type Json } from '../core/json.js';
import { mapValues, orNull, type JsonSchema } from './json-schema.js';

/** To change a table from one kind to another, a patch removes the members of the first. */
function patchOfVariant(variant: JsonSchema): JsonSchema {
  const patch = patchOf(variant);
  return patch.additionalProperties === false
    ? { ...patch, additionalProperties: { type: 'null' } }
    : patch;
}

/**
 * The schema of a merge patch of a table. Any member may be left out, and `null` may remove one that
 * the table can do without. A list is given whole.
 */
export function patchOf(table: JsonSchema): JsonSchema {
  const { required = [], minProperties, oneOf, ...rest } = table;
  const { properties, additionalProperties, anyOf } = table;
  const member = (schema: JsonSchema, key: string) =>
    required.includes(key) ? patchOf(schema) : orNull(patchOf(schema));

  return {
    ...rest,
    ...(properties && { properties: mapValues(properties, member) }),
    ...(isObject(additionalProperties) && {
      additionalProperties: orNull(patchOf(additionalProperties)),
    }),
    ...(anyOf && { anyOf: anyOf.map(patchOf) }),
    // Without its tag, a patch may fit more than one kind.
    ...(oneOf && { anyOf: oneOf.map(patchOfVariant) }),
  };
}

/** The schema of an object, with the `default` of each member that has one. */
export function withDefaults(schema: JsonSchema, defaults: unknown): JsonSchema {
  if (!schema.properties || !isObject(defaults)) return schema;
  const properties = mapValues(schema.properties, (member, key) =>
    defaults[key] === undefined ? member : { ...member, default: defaults[key] as Json },
  );
  return { ...schema, properties };
}
