import type { PromptsIn } from '../../../core/prompt-facts.js';
import { prompter } from '../../../core/prompts.js';
import type { FieldOfBattlePrompt } from '../../prompts/messages.js';
import { BATTLE_MESSAGES } from './battle-messages.js';
import { CAMPAIGN_MESSAGES } from './campaign-messages.js';

const MESSAGES = { ...CAMPAIGN_MESSAGES, ...BATTLE_MESSAGES };

/** The facts of a campaign's prompts, and of those in its battles, told apart by `code`. */
export type SeasonOfBattlePrompt = PromptsIn<typeof MESSAGES> | FieldOfBattlePrompt;

/** One of the campaign's own prompts. */
export const ask = prompter(MESSAGES);
