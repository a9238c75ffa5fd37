import type { JsonObject } from './json.js';
import type { DetailsOf, Messages } from './refusals.js';

/** What a decision is about on the board, such as the combat in hand, by the ids of the scene. */
export interface Subject {
  readonly pieces: readonly string[];
  readonly cells: readonly string[];
}

/** What a prompt says, as data for translating it. */
export interface PromptFacts<Code extends string = string, Details = JsonObject> {
  /** Stable, for programs: `'choose-tactic'`. */
  readonly code: Code;
  readonly details: Details;
  readonly about: Subject;
}

/** A prompt's facts with their English. */
export type Prompt<Facts = PromptFacts> = Facts & { readonly message: string };

/** The facts of each prompt in a table of messages, told apart by `code`. */
export type PromptsIn<M extends Messages> = {
  [Code in keyof M & string]: PromptFacts<Code, DetailsOf<M[Code]>>;
}[keyof M & string];

/** The prompts of a viewer who has nothing to decide, in any game. */
export type IdlePrompt =
  | PromptFacts<'waiting', { readonly players: readonly string[]; readonly phase: string }>
  | PromptFacts<'game-over', { readonly winners: readonly string[]; readonly reason: string }>;
