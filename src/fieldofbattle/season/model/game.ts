import type { Draft } from 'immer';
import type * as engine from '../../../core/engine/frames.js';
import type { ActionOf, ErrorOf, FrameOf as FrameIn } from '../../../core/engine/game.js';
import type { DieSize } from '../../../core/dice/ladder.js';
import type { ModifiedDie } from '../../arithmetic/fighters.js';
import type { FieldOfBattleHooks } from '../../model/house-hooks.js';
import type { Player } from '../../model/names.js';
import type { FieldOfBattlePreview } from '../../model/previews.js';
import type { SeasonOfBattleErrorCode, SeasonOfBattleRefusal } from '../refusals.js';
import type { Lookups } from '../lookups.js';
import type { SeasonOfBattlePrompt } from '../prompts/messages.js';
import type { SeasonOfBattleAction } from './actions.js';
import type { SeasonOfBattleEvent } from './events.js';
import type { CampaignFrame } from './frames.js';
import type { SeasonOfBattleState, SeasonOfBattleView } from './state.js';

/** A try for a campaign card, before any Up 1 is bought. */
export interface AttemptPreview extends ModifiedDie {
  readonly kind: 'attempt';
  /** For a Move card: success takes the engagement marker `to` an area, and failure leaves it in `from`. */
  readonly move?: { readonly from: string; readonly to: string };
  /** The chance of success against each Opposition Die that the enemy could choose. */
  readonly odds: readonly { readonly against: DieSize; readonly probability: number }[];
}

/** An Opposition Die `against` the enemy commander's `die`. */
export interface OppositionPreview {
  readonly kind: 'opposition';
  readonly die: DieSize;
  readonly against: DieSize;
  /** The chance that the enemy wins the card. */
  readonly probability: number;
}

/** What a player can learn of an action before taking it. */
export type SeasonOfBattlePreview = AttemptPreview | OppositionPreview | FieldOfBattlePreview;

export interface SeasonOfBattle {
  state: SeasonOfBattleState;
  action: SeasonOfBattleAction;
  view: SeasonOfBattleView;
  event: SeasonOfBattleEvent;
  preview: SeasonOfBattlePreview;
  code: SeasonOfBattleErrorCode;
  refusal: SeasonOfBattleRefusal;
  prompt: SeasonOfBattlePrompt;
  /** They reach the battles that are played. */
  hooks: FieldOfBattleHooks;
  lookups: Lookups;
  scenario: 'napoleonic' | 'english-civil-war';
  metric: 'turns' | 'battles' | 'margin' | `${Player}${'Victories' | 'NationalMorale' | 'Units'}`;
  ending: 'home-area' | 'national-morale' | 'army-destroyed' | 'turn-limit' | 'resignation';
}

type Kind = CampaignFrame['kind'];

export type Refusal = ErrorOf<SeasonOfBattle>;
export type GameDraft = Draft<SeasonOfBattleState>;
export type Referee = engine.Referee<SeasonOfBattle>;
export type Action<Type extends SeasonOfBattleAction['type']> = ActionOf<SeasonOfBattle, Type>;
export type FrameOf<K extends Kind> = FrameIn<SeasonOfBattle, K>;
export type FrameRules<K extends Kind> = engine.FrameRules<SeasonOfBattle, K>;

/** The rules of a type of action, in frames of one kind or of any. */
export type ActionRules<
  Type extends SeasonOfBattleAction['type'],
  K extends Kind = Kind,
> = engine.ActionRules<SeasonOfBattle, Action<Type>, FrameOf<K>>;
