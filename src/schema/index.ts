/**
 * JSON Schemas of a game's options, actions, views and events. This entry point also runs in a browser.
 *
 * @module sandtable/schema
 */

export type { JsonSchema } from './json-schema.js';
export { schemaOf, type SchemaPart } from './schema-of.js';
