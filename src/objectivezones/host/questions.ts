import type { Either } from 'fp-ts/lib/Either.js';
import { decode } from '../../core/codec/codec.js';
import * as c from '../../core/codec/index.js';
import { catchRefusal, failure, orThrow, throwRefusal, type RuleError } from '../../core/errors.js';
import { refuseFlaws } from '../../core/option-errors.js';
import { toHitNumbers, type Volley } from '../arithmetic/volleys.js';
import { flawsOf, profileOf, type ZoneProfile } from '../arithmetic/zones.js';
import { tablesWith } from '../game/setup.js';
import { digit } from '../model/names.js';
import { zoneKindFields, type ZoneKind, type ZoneTables } from '../model/tables.js';

/** The answer to a host game's question, or the reason that the question is malformed. */
export type Answer<A> = Either<RuleError<'invalid-options' | 'invalid-faces'>, A>;

/** Laid over the tables, as in a game. */
export const tablesField = { tables: c.optional(c.patch<ZoneTables>()) };

export const zoneFields = { zone: c.object(zoneKindFields), ...tablesField };

/** Decodes a question, and answers it. */
export function answer<Question, A>(
  codec: c.Codec<Question>,
  input: unknown,
  work: (question: Question) => A,
): Answer<A> {
  return catchRefusal(() => work(orThrow(decode(codec, input, 'invalid-options'))));
}

/** Decodes a question about a zone, and answers it with the zone's profile and the tables. */
export function answerFor<Question extends { zone: ZoneKind; tables?: object }, A>(
  codec: c.Codec<Question>,
  input: unknown,
  work: (question: Question, zone: ZoneProfile, tables: ZoneTables) => A,
): Answer<A> {
  return answer(codec, input, (question) => {
    const tables = tablesWith(question.tables);
    refuseFlaws('/zone', flawsOf(tables, question.zone));
    return work(question, profileOf(tables, question.zone), tables);
  });
}

/** The hits of some volleys, for the digits that their dice show in order. */
export function hitsOf(volleys: readonly Volley[], input: unknown): number {
  const digits = orThrow(decode(c.array(digit), input, 'invalid-faces'));
  const numbers = toHitNumbers(volleys);
  if (digits.length !== numbers.length) {
    const details = { given: digits.length, wanted: numbers.length };
    throwRefusal(
      failure('invalid-faces', `This takes ${details.wanted} dice, not ${details.given}.`, details),
    );
  }
  return digits.filter((shown, index) => shown <= (numbers[index] ?? 0)).length;
}
