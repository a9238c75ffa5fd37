import { isLeft, type Either } from 'fp-ts/lib/Either.js';
import { decode } from '../core/codec/codec.js';
import * as c from '../core/codec/index.js';
import { matchName, unknownName } from '../core/codec/names.js';
import { throwRefusal, type RuleError } from '../core/errors.js';
import type { JsonObject } from '../core/json.js';

/** One thing that a question is told. A name such as `firer.*` takes a whole family of terms. */
export interface Term<A> {
  readonly about: string;
  readonly codec: c.Codec<A>;
  readonly isNeeded: boolean;
  readonly fallback?: A;
}

export type Terms = Readonly<
  Record<string, Omit<Term<unknown>, 'codec'> & { codec: { name: string } }>
>;

/** The values of some terms, once they are read. */
export type Given<T extends Terms> = {
  readonly [Name in keyof T]: T[Name] extends Term<infer A> ? A : never;
};

/** A term that must be given. */
export function needs<A>(about: string, codec: c.Codec<A>): Term<A> {
  return { about, codec, isNeeded: true };
}

/** A term that may be left out. */
export function may<A>(about: string, codec: c.Codec<A>): Term<A | undefined>;
export function may<A>(about: string, codec: c.Codec<A>, fallback: NoInfer<A>): Term<A>;
export function may<A>(about: string, codec: c.Codec<A>, fallback?: A): Term<A> {
  return { about, codec, isNeeded: false, fallback };
}

/** A term that is false unless it is given. */
export const flag = (about: string): Term<boolean> => may(about, c.boolean, false);

/** The fields of a family of terms, less the one that is a term of its own. */
export function fieldsBut(field: string, term: string): c.Codec<JsonObject> {
  return c.refine(c.jsonObject, (fields) =>
    matchName(field, Object.keys(fields))
      ? `give the ${field} as ${term}=…, not as a field.`
      : null,
  );
}

/** A list, which a command line writes with commas. `2*archers` stands for two of them. */
export function listOf<A>(item: c.Codec<A>, most: number): c.Codec<readonly A[]> {
  const list = c.array(item, 1, most);
  const repeated = (entry: string): string[] => {
    const [, count = 1, name = entry] = /^\s*(\d{1,4})\s*[*x](.*)$/i.exec(entry) ?? [];
    return Array<string>(Number(count)).fill(name);
  };
  return c.custom(`a list of ${item.name.replace(/^one of /, '')}`, (input, context) =>
    list.validate(typeof input === 'string' ? input.split(',').flatMap(repeated) : input, context),
  );
}

/** Throws the refusal of a question that cannot be answered as it was put. */
export function refuseQuestion(problem: string, term?: string): never {
  const message = `Invalid ${term === undefined ? 'question' : `term "${term}"`}: ${problem}`;
  return throwRefusal({ code: 'invalid-question', message, details: { term: term ?? null } });
}

/** The answer of a codec or a calculator. What it finds wrong is thrown as the fault of a term. */
export function orRefuseTerm<A>(answer: Either<RuleError, A>): A {
  if (!isLeft(answer)) return answer.right;
  const { path, problem } = answer.left.details ?? {};
  if (typeof path !== 'string' || typeof problem !== 'string') return throwRefusal(answer.left);
  const keys = path.split('/').filter((key) => key !== '' && !/^\d+$/.test(key));
  const term = keys.join('.').replace('.*', '').replaceAll('~1', '/');
  return refuseQuestion(problem, term || undefined);
}

/** Gathers `firer.cover` and its like under `firer.*`, and refuses a name that is not known. */
function byName(terms: Terms, typed: JsonObject): Record<string, unknown> {
  const names = Object.keys(terms);
  const gathered: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(typed)) {
    const [, family, member] = /^([^.]+)\.(.+)$/.exec(key) ?? [];
    const name = matchName(family === undefined ? key : `${family}.*`, names);
    if (name === undefined) refuseQuestion(unknownName('term', key, names));
    if (member === undefined && name in gathered) refuseQuestion('it is given twice.', name);
    gathered[name] =
      member === undefined ? value : { ...(gathered[name] as object), [member]: value };
  }
  return gathered;
}

/** Checks what was typed, and fills in the defaults. A refusal is thrown. */
export function readTerms<T extends Terms>(terms: T, input: unknown): Given<T> {
  const typed = byName(terms, orRefuseTerm(decode(c.jsonObject, input, 'invalid-options')));
  const values = Object.entries(terms).map(([name, { about, isNeeded, fallback, ...term }]) => {
    const codec = term.codec as c.Codec<unknown>;
    if (name in typed) {
      return [name, orRefuseTerm(decode(codec, typed[name], 'invalid-options', `/${name}`))];
    }
    if (isNeeded) refuseQuestion(`it is missing. ${about} Expected ${codec.name}.`, name);
    return [name, fallback];
  });
  return Object.fromEntries(values) as Given<T>;
}
