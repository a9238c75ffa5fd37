import { defineRuleset } from '../../core/engine/define-ruleset.js';
import type { Definition, RulesetOf } from '../../core/engine/definition.js';
import { resignation } from '../../core/engine/ending.js';
import { isOpenDecision } from '../knowledge/view.js';
import { ANSWERS, NO_HOUSE_RULES } from '../model/house-hooks.js';
import { PLAYERS } from '../model/names.js';
import { checks } from './aftermath/checks.js';
import { commanderFate } from './aftermath/commander-fate.js';
import { discretion } from './aftermath/discretion.js';
import { shiftFront } from './aftermath/shift-front.js';
import { attempt, cardBid, opposition } from './cards/attempts.js';
import { plan } from './cards/plan.js';
import { drawOrder, endOfSeason, orderRoll, season } from './cards/seasons.js';
import { battleCard, campaignCards, heldBattle } from './cards/turning.js';
import { describe } from './describe.js';
import { battleUnder, takeField } from './engagement/battle.js';
import { entries, offBoard } from './engagement/off-board.js';
import { operationalInitiative } from './engagement/operational-initiative.js';
import { deploymentOrder, squares, squaresOrder, squaresRoll } from './engagement/positions.js';
import { report } from './engagement/report.js';
import { engagement, setUpRoll } from './engagement/set-up.js';
import { strength } from './engagement/strength.js';
import { battlefieldChoice, orientation, terrainClasses } from './engagement/terrain.js';
import { terrainWorks } from './engagement/works.js';
import { goal } from './goal.js';
import { violations } from './invariants/violations.js';
import { determinize, isIrreversible, view, viewEvent } from './knowledge.js';
import { lookupsOf } from './lookups.js';
import { metrics } from './metrics.js';
import { campaignActionCodec } from './model/actions.js';
import { campaignEventCodec } from './model/events.js';
import type { SeasonOfBattle } from './model/game.js';
import { campaignStateCodec, campaignViewCodec } from './model/state.js';
import { catalogue } from './optional.js';
import { prompt, waiting } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { campaignOptionsCodec, type SeasonOfBattleOptions } from './setup/options.js';
import { nationalMorale, rosters, surveying } from './setup/preparation.js';
import { setup } from './setup/setup.js';

const frames: Definition<SeasonOfBattle, SeasonOfBattleOptions>['frames'] = {
  survey: surveying,
  rosters,
  'national-morale': nationalMorale,
  season,
  'order-roll': orderRoll,
  'draw-order': drawOrder,
  'campaign-cards': campaignCards,
  'held-battle': heldBattle,
  attempt,
  'card-bid': cardBid,
  opposition,
  'battle-card': battleCard,
  plan,
  engagement,
  'set-up-roll': setUpRoll,
  'off-board': offBoard,
  'operational-initiative': operationalInitiative,
  battlefield: battlefieldChoice,
  orientation,
  'terrain-classes': terrainClasses,
  'terrain-works': terrainWorks,
  strength,
  'squares-roll': squaresRoll,
  'squares-order': squaresOrder,
  squares,
  'deployment-order': deploymentOrder,
  entries,
  'take-field': takeField,
  battle: battleUnder(() => NO_HOUSE_RULES),
  report,
  'commander-fate': commanderFate,
  discretion,
  checks,
  'shift-front': shiftFront,
  'end-of-season': endOfSeason,
};

/** Season of Battle: a campaign of linked Field of Battle games, one to a season. */
export const seasonOfBattle: RulesetOf<SeasonOfBattle, SeasonOfBattleOptions> = defineRuleset<
  SeasonOfBattle,
  SeasonOfBattleOptions
>({
  id: 'season-of-battle',
  title: 'Season of Battle',
  version: 1,
  scenarios,
  optionalRules: catalogue.info,
  codecs: {
    options: campaignOptionsCodec,
    state: campaignStateCodec,
    action: campaignActionCodec,
    view: campaignViewCodec,
    event: campaignEventCodec,
  },
  constants: ['rules'],
  sequenceRule: '§11.11',

  setup,
  players: () => PLAYERS,
  lookups: lookupsOf,
  frames,
  anytime: { actions: { resign: resignation(PLAYERS) } },
  houseHooks: {
    answers: ANSWERS,
    using: (hooksOf) => ({
      frames: { ...frames, battle: battleUnder(hooksOf) },
      prompt: (seen) => prompt(seen, hooksOf(seen)),
    }),
  },

  view,
  viewEvent,
  determinize,
  describe,
  names: { 'battle-set-up': 'battle set-up' },
  waiting,
  isOpenDecision: (seen) => seen.battle !== null && isOpenDecision(seen.battle),
  prompt,
  goal,
  scene,
  isIrreversible,
  violations,
  metrics,
  provenance: (state) => state.rules.provenance,
});
