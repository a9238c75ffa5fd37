import { isRight } from 'fp-ts/lib/Either.js';
import { isObject, type Json } from '../core/json.js';
import type { Ruleset } from '../core/ruleset.js';
import { mapValues, type JsonSchema } from './json-schema.js';

/*
 * Defaults live in a game's `setup`, so they are found by trial: the default of an option is the one
 * value that sets up the same game as leaving it out does, in every scenario.
 */

/** Options that can be set up, and the state that they give. */
interface Trial {
  readonly options: Readonly<Record<string, unknown>>;
  readonly state: object;
  readonly text: string;
}

/** A state may note which options were given, and that is no part of the game. */
const textOf = (state: object): string =>
  JSON.stringify(state, (key, part: unknown) => (key === 'provenance' ? undefined : part));

function trialOf(ruleset: Ruleset, options: unknown): Trial | null {
  const start = ruleset.setup(options, 0);
  if (!isRight(start) || !isObject(options)) return null;
  return { options, state: start.right, text: textOf(start.right) };
}

/** The values worth trying: all of a few, or else what the state keeps under the option's name. */
function candidatesFor(key: string, schema: JsonSchema, state: object): Json[] {
  if (schema.enum) return schema.enum.filter((choice) => choice !== null);
  if ([schema.type].flat().includes('boolean')) return [false, true];
  const kept = [state, ...(Object.values(state) as unknown[])]
    .filter(isObject)
    .map((table) => table[key]);
  return [...new Set(kept)].filter((one) => typeof one === 'number' || typeof one === 'string');
}

/** The defaults of those options that are one number, name or switch, whatever the scenario. */
export function defaultsOf(
  ruleset: Ruleset,
  { properties = {} }: JsonSchema,
): Record<string, Json | undefined> {
  const scenarios = Object.values(ruleset.scenarios).map(({ options }) => options);
  const trials = [{}, ...scenarios].flatMap((options) => trialOf(ruleset, options) ?? []);

  return mapValues(properties, (schema, key) => {
    const isSameWith = (value: Json, { options, text }: Trial) =>
      trialOf(ruleset, { ...options, [key]: value })?.text === text;
    const [first, ...others] = trials.filter(({ options }) => options[key] === undefined);
    if (!first) return undefined;
    const [found, rival] = candidatesFor(key, schema, first.state).filter((value) =>
      isSameWith(value, first),
    );
    if (found === undefined || rival !== undefined) return undefined;
    return others.every((trial) => isSameWith(found, trial)) ? found : undefined;
  });
}
