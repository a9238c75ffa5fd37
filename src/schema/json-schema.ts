import { isObject, type Json } from '../core/json.js';

/** A JSON Schema of the draft 2020-12. The keywords that a form needs are typed. */
export interface JsonSchema {
  readonly $schema?: string;
  /** `#/$defs/` and a key of the root's `$defs`. */
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, JsonSchema>>;
  readonly title?: string;
  readonly description?: string;
  readonly default?: Json;
  readonly type?: string | readonly string[];
  readonly const?: Json;
  readonly enum?: readonly Json[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly pattern?: string;
  readonly items?: JsonSchema;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: JsonSchema | boolean;
  readonly anyOf?: readonly JsonSchema[];
  readonly oneOf?: readonly JsonSchema[];
  readonly [keyword: string]: unknown;
}

/** A table with each value changed. */
export function mapValues<A, B>(
  table: Readonly<Record<string, A>>,
  change: (value: A, key: string) => B,
): Record<string, B> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}

const HOLDS_ONE = [
  'items',
  'additionalProperties',
  'propertyNames',
  'contains',
  'not',
  'if',
  'then',
  'else',
];
const HOLDS_A_LIST = ['anyOf', 'oneOf', 'allOf', 'prefixItems'];
const HOLDS_A_TABLE = ['properties', 'patternProperties', 'dependentSchemas'];

/** A schema with each schema directly inside it changed. `key` is that of a property. */
export function mapSubschemas(
  schema: JsonSchema,
  change: (inner: JsonSchema, key?: string) => JsonSchema,
): JsonSchema {
  const changed = (inner: unknown, key?: string) => (isObject(inner) ? change(inner, key) : inner);
  return mapValues(schema, (value, keyword) => {
    if (HOLDS_ONE.includes(keyword)) return changed(value);
    if (HOLDS_A_TABLE.includes(keyword) && isObject(value)) return mapValues(value, changed);
    const isList = HOLDS_A_LIST.includes(keyword) && Array.isArray(value);
    return isList ? value.map((inner) => changed(inner)) : value;
  });
}

/** What a schema says to people, and what it demands of a value. */
export function split(schema: JsonSchema): [notes: JsonSchema, demands: JsonSchema] {
  const { title, description, default: usual, ...demands } = schema;
  const notes = Object.entries({ title, description, default: usual });
  return [Object.fromEntries(notes.filter(([, note]) => note !== undefined)), demands];
}

/** Keywords that could refuse `null` even where `type` allows it. */
const FOR_ANY_TYPE = ['const', 'oneOf', 'anyOf', 'allOf', 'not', 'if'];

/** A schema that takes `null` too. */
export function orNull(schema: JsonSchema): JsonSchema {
  const [notes, demands] = split(schema);
  const { type, anyOf, enum: choices } = demands;
  const keywords = Object.keys(demands);
  if (keywords.length === 0) return schema;

  if (type !== undefined && !FOR_ANY_TYPE.some((keyword) => keyword in demands)) {
    return {
      ...schema,
      type: [...new Set([type, 'null'].flat())],
      ...(choices && { enum: [...new Set([...choices, null])] }),
    };
  }
  const ways = anyOf && keywords.length === 1 ? anyOf : [demands];
  return { ...notes, anyOf: [...ways.filter((way) => way.type !== 'null'), { type: 'null' }] };
}
