import type { Draft } from 'immer';
import type { ErrorOf } from '../../core/engine/game.js';
import type { BattleHooks } from '../house/hooks.js';
import type { Lookups } from '../lookups.js';
import type { BattlePrompt } from '../prompt-messages.js';
import type { BattleErrorCode, BattleRefusal } from '../refusals.js';
import type { BattleAction } from './actions.js';
import type { BattleEvent } from './events.js';
import type { Ending, MetricName, ScenarioName } from './names.js';
import type { BattlePreview } from './previews.js';
import type { BattleState } from './state.js';
import type { BattleView } from './view.js';

/** Battle's types, as its frames see them. */
export interface Battle {
  state: BattleState;
  action: BattleAction;
  view: BattleView;
  event: BattleEvent;
  preview: BattlePreview;
  code: BattleErrorCode;
  refusal: BattleRefusal;
  prompt: BattlePrompt;
  lookups: Lookups;
  hooks: BattleHooks;
  scenario: ScenarioName;
  metric: MetricName;
  ending: Ending;
}

export type BattleDraft = Draft<BattleState>;
export type BattleError = ErrorOf<Battle>;
