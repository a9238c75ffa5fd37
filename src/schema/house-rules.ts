import * as c from '../core/codec/index.js';
import { kindOf } from '../core/house/selection.js';
import type { OptionalRuleInfo } from '../core/optional-rules.js';
import type { JsonSchema } from './json-schema.js';
import { settingOf } from './optional-rules.js';
import { translate } from './translation.js';

/* The codecs of a variant have the printed game's schemas. These add its house rules to them. */

type Rules = readonly OptionalRuleInfo[];

const houseRulesIn = (rules: Rules): Rules => rules.filter((rule) => rule.isOnByDefault);

const plainly = (codec: object): JsonSchema => translate(codec, '', (_path, own) => own);

/** An object's schema, or that of each kind of object, with a change. Any other stays as it is. */
function changed(schema: JsonSchema, change: (object: JsonSchema) => JsonSchema): JsonSchema {
  if (schema.properties) return change(schema);
  return schema.oneOf
    ? { ...schema, oneOf: schema.oneOf.map((one) => changed(one, change)) }
    : schema;
}

function settingsOf(rules: Rules): Record<string, JsonSchema> {
  const recipes = rules.map((rule) => ({
    ...rule,
    parameters: { codec: kindOf(rule.parameters), defaults: rule.parameters },
  }));
  const settings = recipes
    .filter((rule) => rule.isOnByDefault)
    .map((rule): [string, JsonSchema] => {
      const about = 'A house rule. It is on unless it is turned off.';
      const setting = settingOf(rule, recipes, plainly(rule.parameters.codec), about);
      return [rule.id, { ...setting, default: true }];
    });
  return Object.fromEntries(settings);
}

/** The schema of a game's options, with the house rules among its `optionalRules`, if it has any. */
export function withHouseSettings(schema: JsonSchema, rules: Rules): JsonSchema {
  if (houseRulesIn(rules).length === 0) return schema;
  return changed(schema, (options) => {
    const optionalRules = {
      description: 'The optional rules and house rules, each on, off, or on with some parameters.',
      type: ['object', 'null'],
      properties: { ...options.properties?.optionalRules?.properties, ...settingsOf(rules) },
      additionalProperties: false,
    };
    return { ...options, properties: { ...options.properties, optionalRules } };
  });
}

/** The schema of a view, with the `houseRules` that a variant's view has. */
export function withHouseRulesInForce(schema: JsonSchema, rules: Rules): JsonSchema {
  const inForce = houseRulesIn(rules).map(({ id, title, parameters }): [string, JsonSchema] => [
    id,
    { title, ...plainly(kindOf(parameters)) },
  ]);
  const houseRules = {
    description: 'The house rules that are on, each with its parameters.',
    ...plainly(c.object({})),
    properties: Object.fromEntries(inForce),
  };
  return changed(schema, (view) => ({
    ...view,
    properties: { ...view.properties, houseRules },
    required: [...(view.required ?? []), 'houseRules'],
  }));
}
