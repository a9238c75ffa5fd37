import type { Draft } from 'immer';
import type { ErrorOf } from '../../core/engine/game.js';
import type { Lookups } from '../lookups.js';
import type * as refusals from '../refusals.js';
import type { BattleAction } from './actions.js';
import type { BattleEvent } from './events.js';
import type { Ending, MetricName, ScenarioName } from './names.js';
import type { BattlePreview } from './previews.js';
import type { BattleState } from './state.js';
import type { BattleView } from './view.js';

/** The codes of Battle's own refusals. */
export type BattleErrorCode = ReturnType<(typeof refusals)[keyof typeof refusals]>['code'];

/** Battle's types, as its frames see them. */
export interface Battle {
  state: BattleState;
  action: BattleAction;
  view: BattleView;
  event: BattleEvent;
  preview: BattlePreview;
  code: BattleErrorCode;
  lookups: Lookups;
  scenario: ScenarioName;
  metric: MetricName;
  ending: Ending;
}

export type BattleDraft = Draft<BattleState>;
export type BattleError = ErrorOf<Battle>;
