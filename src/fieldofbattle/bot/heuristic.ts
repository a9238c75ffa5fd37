import { heuristicOf } from '../../bots/index.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import type { FieldOfBattleAction } from '../model/actions.js';
import type { FieldOfBattleHooks } from '../model/house-hooks.js';
import type { FieldOfBattleView } from '../model/state.js';
import { chooseInFieldOfBattle } from './choose.js';
import type { Style } from './style.js';

/** The heuristic, in its usual style or another. */
export const botOf = (style?: Style) =>
  heuristicOf<FieldOfBattleView, FieldOfBattleAction>((view, actions, random, ruleset) => {
    const house = houseHooksIn<FieldOfBattleHooks>(ruleset, view);
    return chooseInFieldOfBattle(view, actions, random, house, style);
  });
