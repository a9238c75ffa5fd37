import { heuristicOf } from '../../bots/index.js';
import { houseHooksIn } from '../../core/house/hooks.js';
import { withProvenance } from '../../odds/question.js';
import type { FullToolkit } from '../../toolkit.js';
import { DRAFTING, GROUP_PLANNING, isWorthTrying, needsPlan, standingIn } from '../bot/planning.js';
import type { Style } from '../bot/style.js';
import type { FieldOfBattleHooks } from '../model/house-hooks.js';
import { chooseInSeasonOfBattle } from './bot/choose.js';
import { fire, melee, rally } from '../odds.js';
import { namesIn } from '../words/names.js';
import type { SeasonOfBattleAction } from './model/actions.js';
import type { SeasonOfBattleView } from './model/state.js';
import { campaignProvenance, card, engagement } from './odds.js';
import { renderSeasonOfBattle } from './picture.js';
import { seasonOfBattle } from './ruleset.js';
import { scene } from './scene.js';
import { campaignNamesIn } from './words/names.js';

const botOf = (style?: Style) =>
  heuristicOf<SeasonOfBattleView, SeasonOfBattleAction>((view, actions, random, ruleset) => {
    const house = houseHooksIn<FieldOfBattleHooks>(ruleset, view);
    return chooseInSeasonOfBattle(view, actions, random, house, style);
  });

const heuristic = botOf();

/** Season of Battle with its scene, picture, bots and odds. */
export const seasonOfBattleToolkit: FullToolkit<typeof seasonOfBattle> = {
  ruleset: seasonOfBattle,
  scene,
  pieceName: (view, id) => (view.battle ? namesIn(view.battle) : campaignNamesIn(view)).piece(id),
  render: renderSeasonOfBattle,
  heuristic,
  // The guide judges only the battle in hand.
  standing: (state, player, ruleset) => ruleset.metrics(state)[`${player}NationalMorale`] ?? 0,
  guide: {
    bot: botOf(DRAFTING),
    iterations: 12,
    // A plan is one group's move, so it changes nothing outside the battle in hand.
    evaluate(state, player, ruleset) {
      const view = ruleset.view(state, player) as SeasonOfBattleView;
      const house = houseHooksIn<FieldOfBattleHooks>(ruleset, view);
      return view.battle ? standingIn(view.battle, player, house) : 0.5;
    },
    defers: ({ battle }) => !battle || !needsPlan(battle),
    planning: {
      ...GROUP_PLANNING,
      isWorthTrying: (action, { battle }) => !!battle && isWorthTrying(action, battle),
    },
  },
  odds: withProvenance({ card, engagement, fire, melee, rally }, campaignProvenance),
};
