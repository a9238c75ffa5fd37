import { InvalidArgumentError, Option } from 'commander';
import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { attempt } from '../analysis/attempt.js';
import type { Sweep } from '../analysis/experiment.js';
import { planOf } from '../analysis/plan.js';
import { required, type RuleError } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import type { Json, JsonObject } from '../core/json.js';
import { numbersIn, rangeOf, type Range } from './ranges.js';
import { readingsOf, settle, type Readings } from './typed-values.js';

/** What was typed after each `--vary`, by JSON Pointer. */
export type Varied = ReadonlyMap<string, readonly Word[]>;

/** One value as it was typed. A word without quotes may also stand for a range of numbers. */
type Word = Readings & { readonly range?: Range | null };

/** One whole value, or `null` if the text is none, or only the start of one. */
function valueOf(text: string): Word | null {
  if (text !== 'null' && /^[^"[{,][^,]*$/.test(text)) {
    return Object.assign(readingsOf(text), { range: rangeOf(text) });
  }
  const json = /^(null|".*"|\[.*\]|\{.*\})$/s.test(text) && parseJson(text);
  return json && isRight(json) ? [json.right as Json] : null;
}

const hasLeadingZero = ([word, other]: Readings): boolean =>
  typeof word === 'string' && typeof other === 'number' && /^0\d/.test(word);

/** Values with commas between them: each is JSON, or else a word that needs no quotes. */
function valuesOf(text: string): Word[] {
  const values: Word[] = [];
  let pieces: string[] = [];
  for (const piece of text.split(',')) {
    pieces.push(piece);
    const value = valueOf(pieces.join(',').trim());
    if (value === null) continue;
    values.push(value);
    pieces = [];
  }
  if (pieces.length > 0) {
    throw new InvalidArgumentError('Expected words or JSON values, with commas between them.');
  }
  // Beside 0602, 1002 is a label too, even to an option that would take anything.
  if (!values.some(hasLeadingZero)) return values;
  return values.map((word) => (typeof word[1] === 'string' ? [word[1], word[0]] : word));
}

/** Reads one `--vary`. */
export function variation(text: string, earlier: Varied = new Map()): Varied {
  const [, typed, values] = /^\s*\/?([^=]+?)\s*=(.*)$/s.exec(text) ?? [];
  if (values === undefined) {
    throw new InvalidArgumentError('Expected an option and its values, such as /turnLimit=20,40.');
  }
  const pointer = `/${typed}`;
  if (earlier.has(pointer)) {
    throw new InvalidArgumentError(`${pointer} is varied already. Give all its values at once.`);
  }
  return new Map([...earlier, [pointer, valuesOf(values)]]);
}

/** `--vary`. */
export function varyOption(): Option {
  const about =
    'values for an option or a table cell, such as /turnLimit=20,40 or /turnLimit=10..40:5; repeat it for every combination';
  return new Option('--vary <pointer=values>', about).argParser<Varied | undefined>(variation);
}

type RefusalOf = (values: JsonObject) => Promise<RuleError | null>;

/** Puts its numbers in the place of each range, unless the option takes that very word and no number. */
async function spelledOut(varied: Varied, refusalOf: RefusalOf): Promise<Varied> {
  const spelled = new Map<string, Readings[]>();
  for (const [pointer, words] of varied) {
    const values: Readings[] = [];
    for (const readings of words) {
      const range = readings.range;
      const isWord =
        !range ||
        (!(await refusalOf({ [pointer]: readings[0] })) &&
          (await refusalOf({ [pointer]: range.from })));
      values.push(...(isWord ? [readings] : numbersIn(range).map((value) => [value] as const)));
    }
    spelled.set(pointer, values);
  }
  return spelled;
}

/** Each value as what its option takes, which setting up the sweep's baseline with it tells. */
export async function valuesFor(sweep: Sweep, typed: Varied): Promise<Record<string, Json[]>> {
  const refusalOf: RefusalOf = async (values) => {
    const plan = await attempt(() =>
      planOf(sweep, [{ ...sweep.conditions?.[0], name: '', values }]),
    );
    return isLeft(plan) ? plan.left : null;
  };
  const varied = await spelledOut(typed, refusalOf);
  const firsts = new Map([...varied].map(([pointer, [first]]) => [pointer, required(first)]));
  const baseline = await settle(firsts, refusalOf);
  const vary: Record<string, Json[]> = {};
  for (const [pointer, [, ...rest]] of varied) {
    const values = [baseline];
    for (const readings of rest) {
      const word = new Map([[pointer, readings]]);
      values.push(await settle(word, (one) => refusalOf({ ...baseline, ...one })));
    }
    vary[pointer] = values.map((settled) => settled[pointer] ?? null);
  }
  return vary;
}
