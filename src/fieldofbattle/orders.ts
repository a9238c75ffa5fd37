import type { Draft } from 'immer';
import type { Menu } from '../core/engine/procedures.js';
import type { FieldOfBattleAction } from './model/actions.js';
import type { Frame } from './model/frames.js';
import type { Action, Order, Pending, Refusal, Survey, Umpire } from './model/game.js';
import type { Player } from './model/names.js';
import type { FieldOfBattlePreview } from './model/previews.js';

/** An order whose check, effect and preview all rest on one measurement: its plan. */
export interface PlannedOrder<
  Type extends FieldOfBattleAction['type'],
  Kind extends Frame['kind'],
  Plan,
> {
  candidates(survey: Survey, player: Player, frame: Pending<Kind>): Menu<Action<Type>>[];
  plan(survey: Survey, action: Action<Type>, frame: Pending<Kind>): Plan | Refusal;
  /** `survey`, and the units in `plan`, must not be asked anything after the first write. */
  carryOut(
    umpire: Umpire,
    action: Action<Type>,
    plan: Plan,
    survey: Survey,
    frame: Draft<Pending<Kind>>,
  ): void;
  preview?(survey: Survey, plan: Plan): FieldOfBattlePreview;
}

export const isRefusal = (answer: object): answer is Refusal => 'code' in answer;

export function planned<
  Type extends FieldOfBattleAction['type'],
  Kind extends Frame['kind'],
  Plan extends object,
>(order: PlannedOrder<Type, Kind, Plan>): Order<Type, Kind> {
  const planOf = (survey: Survey, action: Action<Type>) => {
    const { stack } = survey.state;
    return survey.recall(action, () =>
      order.plan(survey, action, stack[stack.length - 1] as Pending<Kind>),
    );
  };
  return {
    candidates: (survey, player, frame) => order.candidates(survey, player, frame),
    check(survey, action) {
      const plan = planOf(survey, action);
      return isRefusal(plan) ? plan : null;
    },
    effect: (umpire, action, survey, frame) =>
      order.carryOut(umpire, action, planOf(survey, action) as Plan, survey, frame),
    ...(order.preview && {
      preview: (survey, action) =>
        order.preview?.(survey, planOf(survey, action) as Plan) as FieldOfBattlePreview,
    }),
  };
}
