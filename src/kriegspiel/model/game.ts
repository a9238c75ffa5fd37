import type { Draft } from 'immer';
import type { ActionOf, ErrorOf, FrameOf, PlainPreview } from '../../core/engine/game.js';
import type * as engine from '../../core/engine/procedures.js';
import type { KriegspielErrorCode } from '../refusals.js';
import type { Survey } from '../survey.js';
import type { KriegspielAction } from './actions.js';
import type { KriegspielEvent } from './events.js';
import type { Frame } from './frames.js';
import type { KriegspielPreview } from './previews.js';
import type { KriegspielState, KriegspielView } from './state.js';

export interface Kriegspiel {
  state: KriegspielState;
  action: KriegspielAction;
  view: KriegspielView;
  event: KriegspielEvent;
  preview: KriegspielPreview | PlainPreview;
  code: KriegspielErrorCode;
}

export type { Survey };
export type Refusal = ErrorOf<Kriegspiel>;
export type GameDraft = Draft<KriegspielState>;
export type Umpire = engine.Umpire<Kriegspiel, Survey>;
export type Action<Type extends KriegspielAction['type']> = ActionOf<Kriegspiel, Type>;
export type Pending<Kind extends Frame['kind']> = FrameOf<Kriegspiel, Kind>;

/** The rules of a type of action, in frames of one kind or of any. */
export type Order<
  Type extends KriegspielAction['type'],
  Kind extends Frame['kind'] = Frame['kind'],
> = engine.Order<Kriegspiel, Survey, Action<Type>, Pending<Kind>>;

export type Procedure<Kind extends Frame['kind']> = engine.Procedure<
  Kriegspiel,
  Survey,
  Pending<Kind>
>;
