import type { Referee } from '../../../core/engine/frames.js';
import type { ErrorOf } from '../../../core/engine/game.js';
import type { BorderRaidersPrompt } from '../prompt-messages.js';
import type { BorderRaidersErrorCode, BorderRaidersRefusal } from '../refusals.js';
import type { BorderRaidersAction } from './actions.js';
import type { BorderRaidersEvent } from './events.js';
import type { Player, Prize } from './names.js';
import type { BorderRaidersState } from './state.js';
import type { BorderRaidersView } from './view.js';

/** §8 One side's prospects in a fight. */
export interface Prospects {
  readonly units: readonly string[];
  readonly fightingValue: number;
  /** The chance that the other side loses. */
  readonly wins: number;
  /** Each final score that it can make, lowest first. */
  readonly scores: readonly { readonly score: number; readonly probability: number }[];
  /** The chance that the enemy's score kills all of its men. */
  readonly wipedOut?: number;
  /** The spaces to which its survivors may have to retreat if it loses. Which of them depends on who is left. */
  readonly retreats?: readonly string[];
  /** Whether its men have no way out together. Losers who have none are killed. */
  readonly isHemmedIn?: boolean;
}

/** What a player sees before moving, herding, attacking or firing. */
export type BorderRaidersPreview =
  | {
      readonly kind: 'move';
      readonly path: readonly string[];
      readonly cost: number;
      /** The fight in the last space, if nobody else joins it. */
      readonly fight: Readonly<Record<Player, Prospects>> | null;
      /** Present if enough raiders would then hold a field or a village to destroy it as their turn ends. */
      readonly destroys?: 'field' | 'village';
      /** Present if a drive brings this animal into Castle Grimmigen. */
      readonly takes?: string;
    }
  | { readonly kind: 'attack'; readonly fight: Readonly<Record<Player, Prospects>> }
  | { readonly kind: 'fire'; readonly probability: number; readonly targets: readonly string[] };

/** The types of Border Raiders, as its frames see them. */
export interface Raid {
  state: BorderRaidersState;
  action: BorderRaidersAction;
  view: BorderRaidersView;
  event: BorderRaidersEvent;
  preview: BorderRaidersPreview;
  code: BorderRaidersErrorCode;
  refusal: BorderRaidersRefusal;
  prompt: BorderRaidersPrompt;
  scenario: 'standard' | 'foray';
  metric: 'turns' | `${Player}Losses` | Prize | 'shortfall';
  ending: 'lands-plundered' | 'raid-repelled' | 'turn-limit' | 'resignation';
}

export type RaidReferee = Referee<Raid>;
export type RaidError = ErrorOf<Raid>;
