import { heuristicOf, isSettingUp } from '../bots/index.js';
import { houseHooksIn } from '../core/house/hooks.js';
import { withProvenance } from '../odds/question.js';
import type { FullToolkit } from '../toolkit.js';
import { chooseInFieldOfBattle } from './bot/choose.js';
import { evaluateFieldOfBattle } from './bot/evaluation.js';
import type { FieldOfBattleAction } from './model/actions.js';
import type { FieldOfBattleHooks } from './model/house-hooks.js';
import type { FieldOfBattleView } from './model/state.js';
import { battleProvenance, fire, melee, rally } from './odds.js';
import { renderFieldOfBattle } from './picture/picture.js';
import { fieldOfBattle } from './ruleset.js';
import { scene } from './scene.js';
import { namesIn } from './words/names.js';

const heuristic = heuristicOf<FieldOfBattleView, FieldOfBattleAction>(
  (view, actions, random, ruleset) =>
    chooseInFieldOfBattle(view, actions, random, houseHooksIn<FieldOfBattleHooks>(ruleset, view)),
);

/** Field of Battle with its scene, picture, bots and odds. */
export const fieldOfBattleToolkit: FullToolkit<typeof fieldOfBattle> = {
  ruleset: fieldOfBattle,
  scene,
  pieceName: (view, id) => namesIn(view).piece(id),
  render: renderFieldOfBattle,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 10,
    depth: 1,
    evaluate: evaluateFieldOfBattle,
    defers: isSettingUp,
  },
  odds: withProvenance({ fire, melee, rally }, battleProvenance),
};
