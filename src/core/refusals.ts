import { refusal, type RuleError } from './errors.js';
import type { JsonObject } from './json.js';

/** For each of a game's error codes, the English for its details. */
export type Messages = Readonly<Record<string, (details: never) => string>>;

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
