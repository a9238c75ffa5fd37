import { isLeft } from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { DESCRIPTION } from '../core/codec/described.js';
import type { Fields, Recipe, RuleRecipe } from '../core/codec/recipe.js';
import { tabulate } from '../core/json.js';
import { mapSubschemas, mapValues, orNull, type JsonSchema } from './json-schema.js';
import { settingOf } from './optional-rules.js';
import { patchOf } from './patches.js';

/** Gives the description of what is at a path, such as `action/move/to`. `own` is the codec's. */
export type Describer = (path: string, own: string | undefined) => string | undefined;

/** Where a codec is met. */
interface Place {
  readonly path: string;
  /** Whether it reads what play has made, where the guards against outsize input do not hold. */
  readonly isStored: boolean;
  readonly describe: Describer;
  /** Each codec is translated once, at the first path that leads to it. */
  readonly done: Map<Recipe, JsonSchema>;
}

const NO_MEMBERS = { type: 'object', properties: {}, additionalProperties: false };

const within = (place: Place, key: string): Place => ({ ...place, path: `${place.path}/${key}` });

const recipeOf = (codec: object) => (codec as { readonly recipe?: Recipe }).recipe;

const descriptionOf = (part: object) => (part as { readonly [DESCRIPTION]?: string })[DESCRIPTION];

function withDescription(schema: JsonSchema, description: string | undefined): JsonSchema {
  return description === undefined
    ? schema
    : Object.assign({ description }, schema, { description });
}

/** The keyword for a maximum, unless it is a guard that does not hold here. */
function atMost(keyword: string, most: number, isGuard: boolean, { isStored }: Place): JsonSchema {
  return isGuard && isStored ? {} : { [keyword]: most };
}

function ofMember(field: Fields[string], place: Place): JsonSchema {
  const codec = 'optional' in field ? field.optional : field;
  const description = place.describe(place.path, descriptionOf(field) ?? descriptionOf(codec));
  const schema = withDescription(ofCodec(codec, place), description);
  return 'optional' in field ? orNull(schema) : schema;
}

function ofObject(fields: Fields, place: Place): JsonSchema {
  const required = Object.entries(fields)
    .filter(([, field]) => !('optional' in field) && isLeft(field.validate(undefined, [])))
    .map(([key]) => key);
  return {
    type: 'object',
    properties: mapValues(fields, (field, key) => ofMember(field, within(place, key))),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

function ofVariant(tag: string, name: string, fields: Fields, place: Place): JsonSchema {
  const description = place.describe(place.path, descriptionOf(fields));
  const { properties, required = [] } = ofObject(fields, place);
  return {
    title: name,
    ...(description !== undefined && { description }),
    type: 'object',
    properties: { [tag]: { const: name }, ...properties },
    required: [...new Set([tag, ...required])],
    additionalProperties: false,
  };
}

/** Keys that can be listed are properties, so that an editor offers them. */
function ofRecord(key: t.Any, value: t.Any, place: Place): JsonSchema {
  const names = ofCodec(key, place);
  const member = ofCodec(value, within(place, '*'));
  if (names.enum) {
    return { ...NO_MEMBERS, properties: tabulate(names.enum.map(String), () => member) };
  }
  const usual = Array.isArray(names.examples) ? names.examples.map(String) : [];
  return {
    type: 'object',
    ...(usual.length > 0 && { properties: tabulate(usual, () => member) }),
    ...(names.type !== undefined && { propertyNames: names }),
    ...(Object.keys(member).length > 0 && { additionalProperties: member }),
  };
}

function ofRules(rules: readonly RuleRecipe[], place: Place): JsonSchema {
  const settings = rules.map((rule): [string, JsonSchema] => {
    const here = within(place, rule.id);
    const about = here.describe(here.path, descriptionOf(rule));
    const parameters = rule.parameters ? ofCodec(rule.parameters.codec, here) : NO_MEMBERS;
    return [rule.id, settingOf(rule, rules, parameters, about)];
  });
  return { ...NO_MEMBERS, properties: Object.fromEntries(settings) };
}

/** A codec, or a schema in which codecs stand. */
function ofKeywords(given: object, place: Place): JsonSchema {
  if ('validate' in given) return ofCodec(given, place);
  return mapSubschemas(given as JsonSchema, (inner, key) =>
    ofKeywords(inner, key === undefined ? place : within(place, key)),
  );
}

function ofRecipe(recipe: Recipe, place: Place): JsonSchema {
  switch (recipe[0]) {
    case 'keywords':
      return ofKeywords(recipe[1], place);
    case 'refined': {
      const [, codec, keywords = {}] = recipe;
      return { ...ofCodec(codec, place), ...ofKeywords(keywords, place) };
    }
    case 'text': {
      const [, guard, keywords] = recipe;
      const length = 'enum' in keywords ? {} : atMost('maxLength', guard, true, place);
      return { type: 'string', ...length, ...ofKeywords(keywords, place) };
    }
    case 'integer':
    case 'number': {
      const [type, minimum, max, guard] = recipe;
      const range = { minimum, ...atMost('maximum', max ?? guard, max === undefined, place) };
      // JSON has no infinity.
      const limits = Object.entries(range).filter(([, limit]) => Number.isFinite(limit));
      return { type, ...Object.fromEntries(limits) };
    }
    case 'names':
      // Validators refuse an empty `enum`.
      return recipe[1].length > 0
        ? { type: 'string', enum: [...new Set(recipe[1])] }
        : { type: 'string', not: {} };
    case 'list': {
      const [, item, minItems, most, isGuard] = recipe;
      return {
        type: 'array',
        items: ofCodec(item, within(place, '*')),
        ...(minItems > 0 && { minItems }),
        ...(most < Infinity && atMost('maxItems', most, isGuard, place)),
      };
    }
    case 'record':
      return ofRecord(recipe[1], recipe[2], place);
    case 'object':
      return ofObject(recipe[1], place);
    case 'variants': {
      const [, tag, members] = recipe;
      const oneOf = Object.entries(members).map(([name, fields]) =>
        ofVariant(tag, name, fields, within(place, name)),
      );
      return { type: 'object', oneOf };
    }
    case 'nullable':
      return orNull(ofCodec(recipe[1], place));
    case 'patch':
      return patchOf(ofCodec(recipe[1], place));
    case 'stored':
      return ofCodec(recipe[1], { ...place, isStored: true, done: new Map() });
    case 'rules':
      return ofRules(recipe[1], place);
  }
}

function ofCodec(codec: object, place: Place): JsonSchema {
  const recipe = recipeOf(codec);
  // Nothing is known of a codec that was made with io-ts itself.
  if (!recipe) return {};
  const schema = place.done.get(recipe) ?? ofRecipe(recipe, place);
  place.done.set(recipe, schema);
  return withDescription(schema, descriptionOf(codec));
}

/** The schema of a codec, with every part written out in its place. Paths begin with `path`. */
export function translate(codec: object, path: string, describe: Describer): JsonSchema {
  return ofCodec(codec, { path, describe, isStored: false, done: new Map() });
}
