import { InvalidArgumentError } from 'commander';
import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { attempt } from '../analysis/attempt.js';
import type { Sweep } from '../analysis/experiment.js';
import { planOf } from '../analysis/plan.js';
import { required } from '../core/errors.js';
import { parseJson } from '../core/json-text.js';
import type { Json, JsonObject } from '../core/json.js';
import { readingsOf, settle, type Readings } from './typed-values.js';

/** What was typed after each `--vary`, by JSON Pointer. */
export type Varied = ReadonlyMap<string, readonly Readings[]>;

/** One whole value, or `null` if the text is none, or only the start of one. */
function valueOf(text: string): Readings | null {
  if (text !== 'null' && /^[^"[{,][^,]*$/.test(text)) return readingsOf(text);
  const json = /^(null|".*"|\[.*\]|\{.*\})$/s.test(text) && parseJson(text);
  return json && isRight(json) ? [json.right as Json] : null;
}

const hasLeadingZero = ([word, other]: Readings): boolean =>
  typeof word === 'string' && typeof other === 'number' && /^0\d/.test(word);

/** Values with commas between them: each is JSON, or else a word that needs no quotes. */
function valuesOf(text: string): Readings[] {
  const values: Readings[] = [];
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
  return values.map(([likely, other]) =>
    typeof other === 'string' ? [other, likely] : [likely, other],
  );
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

/** Each value as what its option takes, which setting up the sweep's baseline with it tells. */
export async function valuesFor(sweep: Sweep, varied: Varied): Promise<Sweep['vary']> {
  async function refusalOf(values: JsonObject) {
    const plan = await attempt(() =>
      planOf(sweep, [{ ...sweep.conditions?.[0], name: '', values }]),
    );
    return isLeft(plan) ? plan.left : null;
  }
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
