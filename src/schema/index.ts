export type { JsonSchema } from './json-schema.js';
export { schemaOf, type SchemaPart } from './schema-of.js';
