import { defineRuleset } from '../core/engine/define-ruleset.js';
import type { RulesetOf } from '../core/engine/definition.js';
import { resignation } from '../core/engine/ending.js';
import { reportTime } from './clock.js';
import { advancePhase } from './combat/advance-phase.js';
import { combatPhase } from './combat/phase.js';
import { describe } from './describe.js';
import { goal } from './goal.js';
import { ANSWERS } from './house/asking.js';
import { determinize } from './knowledge/determinize.js';
import { isIrreversible, viewEvent } from './knowledge/events.js';
import { checkPreview } from './knowledge/previews.js';
import { view } from './knowledge/view.js';
import { Lookups } from './lookups.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { copyState } from './model/copy.js';
import { eventCodec } from './model/events.js';
import type { Battle } from './model/game.js';
import { PLAYERS } from './model/names.js';
import { stateCodec } from './model/state.js';
import { viewCodec } from './model/view.js';
import { makeRoom } from './movement/make-room.js';
import { movementPhase } from './movement/phase.js';
import { buyingStage } from './optional/buying-armies.js';
import { catalogue } from './optional/catalogue.js';
import { callStalemate } from './optional/stalemate.js';
import { terrainStage } from './optional/terrain-stage.js';
import { prompt } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { deploymentStage } from './setup/deployment.js';
import { opening } from './setup/opening.js';
import { optionsCodec, type BattleOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { violations } from './violations.js';

/** The rules of each kind of frame. Those with `actions` are the game's decisions. */
export const frames = {
  buying: buyingStage,
  terrain: terrainStage,
  deployment: deploymentStage,
  opening,
  movement: movementPhase,
  'make-room': makeRoom,
  combat: combatPhase,
  advance: advancePhase,
};

/** Battle: The Game of Strategy. Two factions, no dice, and a headquarters each to lose. */
export const battle: RulesetOf<Battle, BattleOptions> = defineRuleset<Battle, BattleOptions>({
  id: 'battle',
  title: 'Battle: The Game of Strategy',
  version: 1,
  scenarios,
  optionalRules: catalogue.info,
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  constants: ['rules', 'terrain'],
  copy: copyState,
  sequenceRule: '§3',

  setup,
  players: () => PLAYERS,
  lookups: (state) => new Lookups(state),
  frames,
  anytime: {
    actions: {
      resign: resignation(PLAYERS),
      'call-stalemate': callStalemate,
      'report-time': reportTime,
    },
  },

  houseHooks: {
    answers: ANSWERS,
    using: (hooksOf) => ({
      setup: (options) => setup(options, { hasHouseHooks: true }),
      lookups: (state) => new Lookups(state, hooksOf(state)),
      determinize: (seen, random) => determinize(seen, random, hooksOf(seen)),
      prompt: (seen) => prompt(seen, hooksOf(seen)),
      violations: (state) => violations(state, hooksOf(state)),
    }),
  },

  view,
  viewEvent,
  determinize,
  checkPreview,
  describe,
  prompt,
  goal,
  scene,
  isIrreversible,
  violations,
  metrics,
  provenance: (state) => state.rules.provenance,
});
