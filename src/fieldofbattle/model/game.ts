import type { Draft } from 'immer';
import type { ActionOf, ErrorOf, FrameOf } from '../../core/engine/game.js';
import type * as engine from '../../core/engine/procedures.js';
import type { FieldOfBattleErrorCode } from '../refusals.js';
import type { Survey } from '../survey.js';
import type { FieldOfBattleAction } from './actions.js';
import type { FieldOfBattleEvent } from './events.js';
import type { Frame } from './frames.js';
import type { FieldOfBattlePreview } from './previews.js';
import type { FieldOfBattleState, FieldOfBattleView } from './state.js';

export interface FieldOfBattle {
  state: FieldOfBattleState;
  action: FieldOfBattleAction;
  view: FieldOfBattleView;
  event: FieldOfBattleEvent;
  preview: FieldOfBattlePreview;
  code: FieldOfBattleErrorCode;
}

export type { Survey };
export type Refusal = ErrorOf<FieldOfBattle>;
export type GameDraft = Draft<FieldOfBattleState>;
export type Umpire = engine.Umpire<FieldOfBattle, Survey>;
export type Action<Type extends FieldOfBattleAction['type']> = ActionOf<FieldOfBattle, Type>;
export type Pending<Kind extends Frame['kind']> = FrameOf<FieldOfBattle, Kind>;

/** The rules of a type of action, in frames of one kind or of any. */
export type Order<
  Type extends FieldOfBattleAction['type'],
  Kind extends Frame['kind'] = Frame['kind'],
> = engine.Order<FieldOfBattle, Survey, Action<Type>, Pending<Kind>>;

export type Procedure<Kind extends Frame['kind']> = engine.Procedure<
  FieldOfBattle,
  Survey,
  Pending<Kind>
>;
