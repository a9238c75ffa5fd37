import { inWords } from '../core/english.js';
import type { Prompt, PromptsIn } from '../core/prompt-facts.js';
import { prompter } from '../core/prompts.js';
import type { FieldOfBattleView } from './model/state.js';

const MESSAGES = {
  decide: ({ kind }: { kind: string }) => `Decide: ${inWords(kind)}.`,
};

/** The facts of Field of Battle's prompts, told apart by `code`. */
export type FieldOfBattlePrompt = PromptsIn<typeof MESSAGES>;

const ask = prompter(MESSAGES);

/** What a viewer who is to act must decide. */
export function prompt(view: FieldOfBattleView): Prompt<FieldOfBattlePrompt> {
  return ask('decide', { kind: view.decision?.kind ?? view.phase });
}
