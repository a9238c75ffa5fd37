import { refusal, type RuleError } from './errors.js';
import type { JsonObject } from './json.js';

/** For each of a game's error codes, the English for its details. */
export type Messages = Readonly<Record<string, (details: never) => string>>;

/** The details that a message is made from. */
export type DetailsOf<Say> = Say extends () => string
  ? Record<never, never>
  : Say extends (details: infer Details) => string
    ? Details
    : never;

/** The code and the details of each refusal in a table of messages, told apart by `code`. */
export type RefusalsIn<M extends Messages> = {
  [Code in keyof M & string]: { readonly code: Code; readonly details: DetailsOf<M[Code]> };
}[keyof M & string];

/** Gives the function with which a game refuses: a code, the section behind it, and the details. */
export function refuser<M extends Messages>(messages: M) {
  return <Code extends keyof M & string>(
    code: Code,
    rule: string,
    ...given: Parameters<M[Code]>
  ): RuleError<Code> => {
    const [details = {}] = given as unknown as [JsonObject?];
    const say = messages[code] as unknown as (details: JsonObject) => string;
    return refusal(code, rule, say(details), details);
  };
}
