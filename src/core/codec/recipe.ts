import type * as t from 'io-ts';

/* What a codec keeps of its making. Only `sandtable/schema` reads it. */

/** The codec of each member of an object. */
export type Fields = Readonly<Record<string, t.Any | { readonly optional: t.Any }>>;

/** Some keywords of JSON Schema, without `$ref`. A codec may stand wherever a schema does. */
export type Keywords = Readonly<Record<string, unknown>>;

/** An optional rule, as its setting is described. */
export interface RuleRecipe {
  readonly id: string;
  readonly title: string;
  readonly section: string;
  readonly requires?: readonly string[];
  readonly requiresOneOf?: readonly (readonly string[])[];
  readonly excludes?: readonly string[];
  readonly parameters?: { readonly codec: t.Any; readonly defaults: unknown };
}

/** What a codec was made of. A `guard` is a maximum that does not hold for what play has made. */
export type Recipe =
  | readonly [kind: 'keywords', schema: Keywords | t.Any]
  | readonly [kind: 'refined', codec: t.Any, keywords: Keywords | undefined]
  | readonly [kind: 'text', guard: number, keywords: Keywords]
  | readonly [kind: 'integer' | 'number', min: number, max: number | undefined, guard: number]
  | readonly [kind: 'names', names: readonly string[]]
  | readonly [kind: 'list', item: t.Any, min: number, most: number, isGuard: boolean]
  | readonly [kind: 'record', key: t.Any, value: t.Any]
  | readonly [kind: 'object', fields: Fields]
  | readonly [kind: 'variants', tag: string, members: Readonly<Record<string, Fields>>]
  | readonly [kind: 'nullable' | 'patch' | 'stored', codec: t.Any]
  | readonly [kind: 'rules', rules: readonly RuleRecipe[]];
