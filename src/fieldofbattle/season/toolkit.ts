import { heuristicOf } from '../../bots/index.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import { withProvenance } from '../../odds/question.js';
import type { FullToolkit } from '../../toolkit.js';
import type { FieldOfBattleHooks } from '../model/house-hooks.js';
import { chooseInSeasonOfBattle } from './bot/choose.js';
import { fire, melee, rally } from '../odds.js';
import { namesIn } from '../words/names.js';
import { evaluateSeasonOfBattle } from './bot/evaluation.js';
import type { SeasonOfBattleAction } from './model/actions.js';
import type { SeasonOfBattleView } from './model/state.js';
import { campaignProvenance, card, engagement } from './odds.js';
import { renderSeasonOfBattle } from './picture.js';
import { seasonOfBattle } from './ruleset.js';
import { scene } from './scene.js';
import { campaignNamesIn } from './words/names.js';

const heuristic = heuristicOf<SeasonOfBattleView, SeasonOfBattleAction>(
  (view, actions, random, ruleset) =>
    chooseInSeasonOfBattle(view, actions, random, houseHooksIn<FieldOfBattleHooks>(ruleset, view)),
);

/** Season of Battle with its scene, picture, bots and odds. */
export const seasonOfBattleToolkit: FullToolkit<typeof seasonOfBattle> = {
  ruleset: seasonOfBattle,
  scene,
  pieceName: (view, id) => (view.battle ? namesIn(view.battle) : campaignNamesIn(view)).piece(id),
  render: renderSeasonOfBattle,
  heuristic,
  guide: {
    bot: heuristic,
    iterations: 6,
    depth: 1,
    evaluate: evaluateSeasonOfBattle,
    defers: ({ phase }) => phase !== 'battle' && phase !== 'aftermath',
  },
  odds: withProvenance({ card, engagement, fire, melee, rally }, campaignProvenance),
};
