import { shown } from '../core/codec/codec.js';
import { copyJson, isObject } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { defaultsOf } from './defaults.js';
import { withDefinitions } from './definitions.js';
import descriptions from './descriptions.json' with { type: 'json' };
import { withHouseRulesInForce, withHouseSettings } from './house-rules.js';
import type { JsonSchema } from './json-schema.js';
import { withDefaults } from './patches.js';
import { translate, type Describer } from './translation.js';

export const PARTS = ['options', 'action', 'view', 'event'] as const;

/** What a game has a schema of. */
export type SchemaPart = (typeof PARTS)[number];

/**
 * The doc comments in this package's codecs, by ruleset and path, as `npm run descriptions` writes
 * them. Those under `*` are of what `defineGame` gives every game.
 */
const COMMENTS: Partial<Record<string, Partial<Record<string, string>>>> = descriptions;

const isRuleset = (value: unknown): value is Ruleset => isObject(value) && isObject(value.codecs);

function describerOf({ id: ownId, variantOf: id = ownId }: Ruleset): Describer {
  return (path, own) => own ?? COMMENTS[id]?.[path] ?? COMMENTS['*']?.[path];
}

function asOptionsFile(ruleset: Ruleset, schema: JsonSchema): JsonSchema {
  const { properties } = withDefaults(schema, defaultsOf(ruleset, schema));
  if (!properties) return schema;
  const $schema = { description: 'Where an editor finds this schema. The game ignores it.' };
  return { ...schema, properties: { $schema, ...properties } };
}

function completed(ruleset: Ruleset, part: SchemaPart, schema: JsonSchema): JsonSchema {
  const { optionalRules, variantOf } = ruleset;
  if (part === 'options') return asOptionsFile(ruleset, withHouseSettings(schema, optionalRules));
  const hasHouseRules = part === 'view' && variantOf !== undefined;
  return hasHouseRules ? withHouseRulesInForce(schema, optionalRules) : schema;
}

/**
 * The JSON Schema (2020-12) of a game's options, or of one of its actions, views or events. `game` is
 * a ruleset or a toolkit. It throws a `TypeError` at any other `part`.
 */
export function schemaOf(
  game: Ruleset | { readonly ruleset: Ruleset },
  part: SchemaPart,
): JsonSchema {
  const ruleset = isObject(game) && 'ruleset' in game ? game.ruleset : game;
  if (!isRuleset(ruleset)) {
    throw new TypeError(`Expected a ruleset or a toolkit, but found ${shown(game)}.`);
  }
  if (!PARTS.includes(part)) {
    throw new TypeError(
      `There is no schema of ${shown(part)}: expected one of ${PARTS.join(', ')}.`,
    );
  }

  const schema = translate(ruleset.codecs[part], part, describerOf(ruleset));
  const whole = withDefinitions({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: `${ruleset.title}: ${part}`,
    ...completed(ruleset, part, schema),
  });
  return copyJson(whole);
}
