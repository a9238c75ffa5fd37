import { shown } from '../core/codec/codec.js';
import { required, type RuleError } from '../core/errors.js';
import type { Json, JsonObject } from '../core/json.js';

/*
 * A command line has only words: `1002` may be a number or a hex, and `no` a boolean or an id.
 * So the option or the term that a word is for decides.
 */

/** What a word may stand for, the likelier first. */
export type Readings = readonly [likely: Json, other?: Json];

/** The readings of a word that has no quotes. */
export function readingsOf(word: string): Readings {
  if (/^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/.test(word)) {
    return [JSON.parse(word) as Json, word];
  }
  if (/^(true|yes|false|no)$/i.test(word)) return [word, /^(true|yes)$/i.test(word)];
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(word) ? [word, Number(word)] : [word];
}

/**
 * Picks a reading for each name. `refusalOf` tries them. A word takes its other reading if that
 * gets past a refusal, and is not of the wrong kind itself.
 */
export async function settle(
  words: ReadonlyMap<string, Readings>,
  refusalOf: (values: JsonObject) => Promise<RuleError | null> | RuleError | null,
): Promise<JsonObject> {
  let values = Object.fromEntries([...words].map(([name, [likely]]) => [name, likely]));
  const unsure = new Set([...words.keys()].filter((name) => words.get(name)?.[1] !== undefined));
  let refusal = unsure.size > 0 ? await refusalOf(values) : null;
  // One refusal hides the next, so each that is mended gives every word another try.
  for (let waiting = [...unsure]; refusal && waiting.length > 0;) {
    const name = required(waiting.shift());
    const other = required(words.get(name)?.[1]);
    const next = await refusalOf({ ...values, [name]: other });
    if (next?.message === refusal.message || next?.message.includes(`found ${shown(other)}.`)) {
      continue;
    }
    unsure.delete(name);
    [values, refusal, waiting] = [{ ...values, [name]: other }, next, [...unsure]];
  }
  return values;
}
