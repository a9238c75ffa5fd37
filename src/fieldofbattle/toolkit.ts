import { houseHooksIn } from '../core/house/hooks.js';
import { withProvenance } from '../odds/question.js';
import type { FullToolkit } from '../toolkit.js';
import { botOf } from './bot/heuristic.js';
import { DRAFTING, GROUP_PLANNING, isWorthTrying, needsPlan, standingIn } from './bot/planning.js';
import type { FieldOfBattleHooks } from './model/house-hooks.js';
import type { FieldOfBattleView } from './model/state.js';
import { battleProvenance, fire, melee, rally } from './odds.js';
import { renderFieldOfBattle } from './picture/picture.js';
import { fieldOfBattle } from './ruleset.js';
import { scene } from './scene.js';
import { namesIn } from './words/names.js';

const heuristic = botOf();

/** Field of Battle with its scene, picture, bots and odds. */
export const fieldOfBattleToolkit: FullToolkit<typeof fieldOfBattle> = {
  ruleset: fieldOfBattle,
  scene,
  pieceName: (view, id) => namesIn(view).piece(id),
  render: renderFieldOfBattle,
  heuristic,
  guide: {
    bot: botOf(DRAFTING),
    iterations: 36,
    evaluate(state, player, ruleset) {
      const view = ruleset.view(state, player) as FieldOfBattleView;
      if (view.units.some(({ combatDie }) => combatDie === null)) return 0.5;
      return standingIn(view, player, houseHooksIn<FieldOfBattleHooks>(ruleset, view));
    },
    defers: (view) => !needsPlan(view),
    planning: { ...GROUP_PLANNING, isWorthTrying },
  },
  odds: withProvenance({ fire, melee, rally }, battleProvenance),
};
