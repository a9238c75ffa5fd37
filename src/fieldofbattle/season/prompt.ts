import { required } from '../../core/errors.js';
import type { Prompt } from '../../core/prompt-facts.js';
import { createRandom } from '../../core/random.js';
import type { HouseHooks } from '../model/house-hooks.js';
import { PLAYERS } from '../model/names.js';
import { prompt as battlePrompt } from '../prompt.js';
import { determinize } from './knowledge.js';
import { lookupsOf } from './lookups.js';
import type { CampaignFrame } from './model/frames.js';
import type { SeasonOfBattleView } from './model/state.js';
import { BATTLE_PROMPTS } from './prompts/battle.js';
import { CAMPAIGN_PROMPTS } from './prompts/campaign.js';
import { ask, type SeasonOfBattlePrompt } from './prompts/messages.js';
import type { Prompts } from './prompts/occasion.js';

/** A played battle has prompts of its own, and nobody is ever asked in the other two. */
type Asking = Exclude<CampaignFrame['kind'], 'battle' | 'take-field' | 'end-of-season'>;

const PROMPTS: Prompts<Asking> = { ...CAMPAIGN_PROMPTS, ...BATTLE_PROMPTS };

/** What a viewer who is to act must decide. */
export function prompt(view: SeasonOfBattleView, house?: HouseHooks): Prompt<SeasonOfBattlePrompt> {
  if (view.battle) return battlePrompt(view.battle, house);
  const player = required(PLAYERS.find((one) => one === view.viewer));
  const decision = required(view.decision);
  // The rules' own questions need a whole campaign. No prompt reads what is guessed for it.
  const lookups = lookupsOf(determinize(view, createRandom(0)));
  const say = PROMPTS[decision.kind as Asking] as (
    ...occasion: [typeof lookups, typeof player, CampaignFrame]
  ) => Prompt<SeasonOfBattlePrompt>;
  return say(lookups, player, decision);
}

/** A spectator too is told that a battle on a real table waits for the umpire, and not for a player. */
export function waiting(view: SeasonOfBattleView): Prompt<SeasonOfBattlePrompt> | undefined {
  if (view.pending.at(-1)?.kind !== 'report') return undefined;
  return ask('await-report', { area: view.front, attacker: required(view.engagement).attacker });
}
