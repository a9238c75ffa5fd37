import type { Draft } from 'immer';
import type { ActionOf, ErrorOf, FrameOf } from '../../../core/engine/game.js';
import type * as engine from '../../../core/engine/procedures.js';
import type { DieSize } from '../../../core/dice/ladder.js';
import type { ModifiedDie } from '../../arithmetic/fighters.js';
import type { FieldOfBattlePreview } from '../../model/previews.js';
import type { SeasonOfBattleErrorCode } from '../refusals.js';
import type { Survey } from '../survey.js';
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

/** What a player can learn of an action before taking it. */
export type SeasonOfBattlePreview = AttemptPreview | FieldOfBattlePreview;

export interface SeasonOfBattle {
  state: SeasonOfBattleState;
  action: SeasonOfBattleAction;
  view: SeasonOfBattleView;
  event: SeasonOfBattleEvent;
  preview: SeasonOfBattlePreview;
  code: SeasonOfBattleErrorCode;
}

export type { Survey };
export type Campaign = Omit<SeasonOfBattleState, 'rng'>;
export type Refusal = ErrorOf<SeasonOfBattle>;
export type GameDraft = Draft<SeasonOfBattleState>;
export type Umpire = engine.Umpire<SeasonOfBattle, Survey>;
export type Action<Type extends SeasonOfBattleAction['type']> = ActionOf<SeasonOfBattle, Type>;
export type Pending<Kind extends CampaignFrame['kind']> = FrameOf<SeasonOfBattle, Kind>;

export type Order<
  Type extends SeasonOfBattleAction['type'],
  Kind extends CampaignFrame['kind'] = CampaignFrame['kind'],
> = engine.Order<SeasonOfBattle, Survey, Action<Type>, Pending<Kind>>;

export type Procedure<Kind extends CampaignFrame['kind']> = engine.Procedure<
  SeasonOfBattle,
  Survey,
  Pending<Kind>
>;
