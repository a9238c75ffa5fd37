import { defineRuleset } from '../../core/engine/define-ruleset.js';
import type { RulesetOf } from '../../core/engine/definition.js';
import { describe } from './describe.js';
import { firstThrow } from './first-throw.js';
import { challengeDay } from './jousting/challenge-day.js';
import { joust } from './jousting/joust.js';
import { knockOutDay } from './jousting/knock-out-day.js';
import { openingJoust } from './jousting/opening-joust.js';
import { playersOf } from './knights.js';
import { determinize, view } from './knowledge.js';
import { melee } from './melee/phase.js';
import { metrics } from './metrics.js';
import { actionCodec } from './model/actions.js';
import { eventCodec } from './model/events.js';
import type { Tournament } from './model/game.js';
import { copyState, stateCodec } from './model/state.js';
import { viewCodec } from './model/view.js';
import { NAMES } from './naming.js';
import { catalogue } from './optional/catalogue.js';
import { courtesyJousts } from './optional/courtesy-joust.js';
import { goal, prompt } from './prompt.js';
import { resign } from './resignation.js';
import { scene } from './scene.js';
import { optionsCodec, type TournamentOptions } from './setup/options.js';
import { setup } from './setup/setup.js';
import { violations } from './violations.js';

/** Tournament, from Knights at War. Two days of jousts earn the prowess that decides a melee. */
export const tournament: RulesetOf<Tournament, TournamentOptions> = defineRuleset<
  Tournament,
  TournamentOptions
>({
  id: 'tournament',
  title: 'Knights at War: Tournament',
  version: 1,
  scenarios: {
    'two-players': { description: 'Two teams of four knights.', options: {} },
    'four-players': { description: 'Four teams of two knights.', options: { players: 4 } },
  },
  optionalRules: catalogue.info,
  codecs: {
    options: optionsCodec,
    state: stateCodec,
    action: actionCodec,
    view: viewCodec,
    event: eventCodec,
  },
  constants: ['rules'],
  copy: copyState,

  setup,
  players: playersOf,
  frames: {
    throw: firstThrow,
    joust,
    challenge: challengeDay,
    'knock-out': knockOutDay,
    'opening-joust': openingJoust,
    melee,
    courtesy: courtesyJousts,
  },
  anytime: { actions: { resign } },

  view,
  determinize,
  describe,
  names: NAMES,
  prompt,
  goal,
  scene,
  isIrreversible: ({ type }) => type === 'course-run' || type === 'resigned',
  violations,
  metrics,
  provenance: (state) => state.rules.provenance,
});
