import type { PromptFacts } from './prompt-facts.js';

/* Types under which a misspelt name does not compile, while a name that is known only at run time does. */

/** The type of an argument that is one of some `Known` names, or else a plain `string`. */
export type Name<Given extends string, Known extends string> = string extends Given
  ? Given
  : Given extends Known
    ? Given
    : Known;

type LettersOf<Text> = Text extends `${infer First}${infer Rest}` ? First | LettersOf<Rest> : never;

/** A key that is written out matches this before it matches `string`. */
type WrittenName = `${LettersOf<'abcdefghijklmnopqrstuvwxyz'>}${string}`;

// The bundler of declarations would drop a type that only an index signature names.
interface NoOtherNames extends Readonly<Record<WrittenName, undefined>> {}

/** A table with a value under each `Known` name. Any other name that is written out gives `undefined`. */
export type ByName<Known extends string, Value> = Readonly<Record<string, Value>> &
  (string extends Known ? unknown : Readonly<Record<Known, Value>> & NoOtherNames);

/** The names that one game uses, beside those of its players. */
export interface Names {
  readonly scenario: string;
  readonly metric: string;
  /** The `reason` of a result. */
  readonly ending: string;
  /** What a house rule may hook into. */
  readonly hooks: object;
  /** The `code` of each refusal, with its `details`. */
  readonly refusal: { readonly code: string };
  /** The `code` of each prompt, with its `details`. */
  readonly prompt: PromptFacts;
}
