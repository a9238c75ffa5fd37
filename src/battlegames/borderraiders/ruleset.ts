import { defineRuleset } from '../../core/engine/define-ruleset.js';
import type { RulesetOf } from '../../core/engine/definition.js';
import { resignation } from '../../core/engine/ending.js';
import { describe } from './describe.js';
import { hit } from './fighting/archers.js';
import { casualties } from './fighting/casualties.js';
import { combatPhase } from './fighting/phase.js';
import { retreat } from './fighting/retreat.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { eventCodec } from './model/events.js';
import type { Raid } from './model/game.js';
import { PLAYERS } from './model/names.js';
import { stateCodec } from './model/state.js';
import { viewCodec } from './model/view.js';
import { movementPhase } from './movement/phase.js';
import { NAMES } from './naming.js';
import { goal, prompt } from './prompt.js';
import { scenarios } from './scenarios.js';
import { scene } from './scene.js';
import { deployment } from './setup/deployment.js';
import { optionsCodec, type BorderRaidersOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { determinize, view } from './view.js';
import { violations } from './violations.js';

/** Border Raiders, from Knights at War. Karl burns, sacks and rustles, and Conrad must stop him. */
export const borderRaiders: RulesetOf<Raid, BorderRaidersOptions> = defineRuleset<
  Raid,
  BorderRaidersOptions
>({
  id: 'border-raiders',
  title: 'Knights at War: Border Raiders',
  version: 1,
  sequenceRule: '§5',
  scenarios,
  setup,
  players: () => PLAYERS,
  frames: { deployment, movement: movementPhase, combat: combatPhase, casualties, retreat, hit },
  anytime: { actions: { resign: resignation(PLAYERS) } },
  constants: ['rules'],
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  view,
  determinize,
  describe,
  names: NAMES,
  prompt,
  goal,
  scene,
  violations,
  metrics,
  provenance: ({ rules }) => rules.provenance,
});
